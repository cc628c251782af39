import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export type Bound<T> = { value: T; onChange: (value: T) => void };
export type Field<T> = Bound<T> & { label: string };
export type Option<T> = { value: T; label: ComponentChildren; hint?: string };

export const optionsOf = <T extends string>(values: readonly T[]) =>
  values.map((value) => ({ value, label: value }));

export function TextField(
  props: Field<string> & { rows?: number; placeholder?: string; first?: boolean },
) {
  const shared = {
    id: useId(),
    value: props.value,
    placeholder: props.placeholder,
    "data-first": props.first,
    dir: "auto" as const,
    onInput: (event: Event) => props.onChange((event.target as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={shared.id}>{props.label}</label>
      {props.rows ? (
        <textarea rows={props.rows} {...shared} />
      ) : (
        <input type="text" autocomplete="off" {...shared} />
      )}
    </div>
  );
}

export function FileField(props: { label: string; onChange: (file: File) => void }) {
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again after mending it is noticed.
    input.value = "";
    if (file) props.onChange(file);
  }
  return (
    <label class="button file">
      {props.label}
      <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

export function Stepper(props: Field<number> & { min: number; max: number }) {
  const { label, value, min, max, onChange } = props;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  // Written only when the value changes, so that a new frame cannot wipe a half-typed number.
  const show = () => {
    if (box.current && box.current.valueAsNumber !== value) box.current.value = String(value);
  };
  useLayoutEffect(show, [value]);
  const step = (by: number) => () => {
    const next = Math.min(max, Math.max(min, value + by));
    if (box.current) box.current.value = String(next);
    onChange(next);
  };
  function type(event: Event) {
    const typed = (event.target as HTMLInputElement).valueAsNumber;
    if (Number.isInteger(typed)) onChange(typed);
  }
  return (
    <div class="field stepper">
      <label for={id}>{label}</label>
      <span data-repeats>
        <button type="button" aria-label={`Less ${label}`} onClick={step(-1)} tabIndex={-1}>
          −
        </button>
        <input ref={box} id={id} type="number" min={min} max={max} onInput={type} />
        <button type="button" aria-label={`More ${label}`} onClick={step(1)} tabIndex={-1}>
          +
        </button>
      </span>
    </div>
  );
}

export function Toggle(props: Field<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      {props.label}
    </label>
  );
}

export function Select<T extends string>(props: Field<T> & { options: Option<T>[] }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {props.options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function PickOne<T>(props: Field<T> & { options: Option<T>[]; look?: string }) {
  return (
    <Picks {...props} type="radio" picked={(each) => each === props.value} pick={props.onChange} />
  );
}

export function PickMany<T>(props: Field<T[]> & { options: Option<T>[]; look?: string }) {
  const picked = (each: T) => props.value.includes(each);
  return (
    <Picks
      {...props}
      type="checkbox"
      picked={picked}
      pick={(each: T) => props.onChange(toggled(props.value, each))}
    />
  );
}

export const toggled = <T,>(list: T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

function Picks<T>(props: {
  label: string;
  type: "radio" | "checkbox";
  options: Option<T>[];
  look?: string;
  picked: (value: T) => boolean;
  pick: (value: T) => void;
}) {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div class={`picks ${props.look ?? ""}`}>
        {props.options.map(({ value, label, hint }) => (
          <label key={String(value)}>
            <input
              type={props.type}
              name={name}
              checked={props.picked(value)}
              onChange={() => props.pick(value)}
            />
            <span>{label}</span> {hint && <small>{hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
