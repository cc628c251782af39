// What a table in play can do without. It is one file to fetch, the first time that any is wanted.
export { LedgerPage } from "./ledger/LedgerPage";
export { Notes } from "./room/Notes";
export { RulesPage } from "./rules/RulesPage";
export { DealerTools } from "./screens/DealerTools";
export { MySheet } from "./screens/MySheet";
export { AddPc } from "./sheet/AddPc";
export { EditSheet } from "./sheet/EditSheet";
export { PartForm } from "./story/PartForm";
export { Prepare } from "./story/Prepare";
export { StoryTab } from "./story/StoryTab";
