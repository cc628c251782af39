import { ImportList } from "../seat/ImportList";
import type { Character } from "../types";
import { DialogButton } from "../ui/Dialog";
export function ImportPosseButton() {
  return (
    <DialogButton title="Import a posse">
      <ImportList<Character>
        list="posse"
        submit="Add them to the posse"
        sends={(characters) => ({ do: "add_posse", characters })}
      />
    </DialogButton>
  );
}
