import { useTable } from "../seat/context";
import { LIMITS } from "../seat/limits";
import type { Character } from "../types";
import { useWriting } from "../ui/forms";
import { useFetched } from "../ui/useFetched";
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
        <details>
          <summary>Start from one of our ready-made PCs</summary>
          <div class="row">
            {readyMade.map((each) => (
              <button key={each.name} type="button" onClick={() => fields.change(draftOf(each))}>
                {each.name} <small>{each.motivation}</small>
              </button>
            ))}
          </div>
        </details>
      )}
      <SheetFields fields={fields} resources rules />
    </Wizard>
  );
}
