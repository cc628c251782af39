// What a part at the table has to work with: the frame, and the ways to act on it.
export * from "./Act";
export * from "./context";
export * from "./ImportList";
export * from "./limits";
export * from "./useDocuments";
export * from "./WithTools";
export * from "./WordsForm";
