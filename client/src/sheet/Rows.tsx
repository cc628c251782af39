import type { ComponentChildren } from "preact";
import { binder, TextField } from "../ui/forms";
import { type Keyed, keyed } from "./draft";

/** A list of named things that can be added to, changed and removed. */
export function Rows<T extends { name: string }>(props: {
  noun: string;
  blank: NoInfer<Required<Omit<T, "key" | "was">>>;
  value: Keyed<T>[];
  onChange: (rows: Keyed<T>[]) => void;
  children: (bind: ReturnType<typeof binder<Required<T>>>) => ComponentChildren;
}) {
  const { noun, value: rows, onChange } = props;
  return (
    <fieldset class="stack">
      <legend>{noun}s</legend>
      {rows.map((row, index) => {
        const edit = (changes: object) =>
          onChange(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
        return (
          <div key={row.key} class="row listed">
            <TextField
              label={`${noun} ${index + 1}`}
              value={row.name}
              onChange={(name) => edit({ name })}
            />
            {props.children(binder({ ...props.blank, ...row } as unknown as Required<T>, edit))}
            <button
              type="button"
              class="quiet"
              onClick={() => onChange(rows.filter((each) => each !== row))}
            >
              Remove<span class="unseen"> {`${noun} ${index + 1}`}</span>
            </button>
          </div>
        );
      })}
      <div>
        <button
          type="button"
          onClick={() => onChange([...rows, keyed(props.blank as unknown as T)])}
        >
          Add {noun === "Invocation" ? "an" : "a"} {noun}
        </button>
      </div>
    </fieldset>
  );
}
