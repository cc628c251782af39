import type { ComponentChildren } from "preact";
import { Button } from "../Button";
import type { Field } from "./fields";

/** A list that can be added to, changed and removed from. */
export function Rows<T extends object>(
  props: Field<T[]> & {
    noun: string;
    /** Gives the row that is added. */
    add: () => T;
    children: (row: T, edit: (changes: Partial<T>) => void, index: number) => ComponentChildren;
  },
) {
  const { noun, value: rows } = props;
  const put = (index: number, ...row: T[]) =>
    props.onChange([...rows.slice(0, index), ...row, ...rows.slice(index + 1)]);
  return (
    <fieldset class="stack">
      <legend>{props.label}</legend>
      {rows.map((row, index) => (
        <div key={"key" in row ? row.key : index} class="row listed">
          {props.children(row, (changes) => put(index, { ...row, ...changes }), index)}
          <Button look="quiet" about={`${noun} ${index + 1}`} onClick={() => put(index)}>
            Remove
          </Button>
        </div>
      ))}
      <div>
        <Button onClick={() => put(rows.length, props.add())}>
          Add {noun === "Invocation" ? "an" : "a"} {noun}
        </Button>
      </div>
    </fieldset>
  );
}
