// The ways into the forms for a sheet.
import { DialogButton, later } from "../ui";

export const EditSheet = later("EditSheet");
const AddPc = later("AddPc");

export const AddPcButton = () => (
  <DialogButton title="Add a PC">
    <AddPc />
  </DialogButton>
);
