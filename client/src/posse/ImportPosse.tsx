import { ImportList } from "../seat";
import type { Character } from "../types";
import { DialogButton } from "../ui";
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
