// A playbook's examples, to tap. What was taken from another playbook stays among them.
import { type Field, optionsOf, PickMany, PickOne, TextField } from "../ui";
import { type Keyed, keyed } from "./draft";
import type { Making, OneOf } from "./step";

export function OneExample(props: {
  making: Making;
  field: OneOf;
  noun: string;
  label: string;
  examples?: string[];
}) {
  const { making, field, examples = [] } = props;
  const [value, own = ""] = [making.draft[field], making.progress.own[field]];
  const others = value === own ? [] : [value, own].filter(Boolean);
  const options = optionsOf([...new Set([...examples, ...others])]);
  function type(text: string) {
    making.note({ own: { ...making.progress.own, [field]: text } });
    making.change({ [field]: text });
  }
  return (
    <div class="stack examples">
      <PickOne
        label={props.label}
        look="column"
        options={options}
        value={value}
        onChange={(text) => making.change({ [field]: text })}
      />
      <div data-in-use={own !== "" && value === own}>
        <TextField
          label={`Or your own ${props.noun}`}
          rows={field === "background" ? 2 : undefined}
          value={own}
          onChange={type}
        />
      </div>
    </div>
  );
}

export function ManyExamples<T extends { name: string }>(
  props: Field<Keyed<T>[]> & { look?: string; examples?: T[]; hint?: (thing: T) => string },
) {
  const { examples = [], value: taken } = props;
  const named = <U extends T>(things: U[], name: string) =>
    things.find((each) => each.name === name);
  const all = [...examples, ...taken.filter((each) => !named(examples, each.name))];
  if (!all.length) return null;
  return (
    <PickMany
      label={props.label}
      look={props.look ?? "column named"}
      options={all.map((each) => ({
        value: each.name,
        label: each.name,
        hint: props.hint?.(each),
      }))}
      value={taken.map((each) => each.name)}
      onChange={(names) =>
        props.onChange(
          all
            .filter((each) => names.includes(each.name))
            .map((each) => named(taken, each.name) ?? keyed(each)),
        )
      }
    />
  );
}
