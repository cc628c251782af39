import { LIMITS, useTable } from "../seat";
import type { Character } from "../types";
import { Button, Fold, useFetched, useWriting } from "../ui";
import { characterOf, draftOf } from "./draft";
import { SheetFields } from "./SheetFields";
import { Wizard } from "./Wizard";

const EACH = LIMITS.BLANK_RESOURCE;
const BLANK = { name: "", will: EACH, grit: EACH, coin: EACH, luck: EACH };

export function AddPc() {
  const { frame } = useTable();
  const fields = useWriting("add-pc", draftOf(BLANK));
  const readyMade = (useFetched<Character[]>("ready-made", "").value ?? []).filter(
    (each) => !frame.posse.some((pc) => pc.name === each.name),
  );
  return (
    <Wizard
      form={fields}
      submit="Add to the posse"
      sends={{ do: "add_pc", character: characterOf(fields.values) }}
    >
      {readyMade.length > 0 && (
        <Fold title="Start from one of our ready-made PCs" holds="row">
          {readyMade.map((each) => (
            <Button
              key={each.name}
              hint={each.motivation}
              onClick={() => fields.change(draftOf(each))}
            >
              {each.name}
            </Button>
          ))}
        </Fold>
      )}
      <SheetFields fields={fields} resources rules />
    </Wizard>
  );
}
