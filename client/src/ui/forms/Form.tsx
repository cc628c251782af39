import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Sentence } from "../../net/api";
import type { Command } from "../../types";
import { Button } from "../Button";
import { titled } from "../Chips";
import { useDialog } from "../Dialog";
import { FormOwner, useMove } from "./hooks";
import { Problem, useJob } from "./jobs";
import type { FormState } from "./kinds";
import { apartFrom, inWords } from "./merge";

export type Choice = {
  label: ComponentChildren;
  hint?: string;
  look?: string;
  sends?: Command | Command[];
};

type Props = {
  submit?: ComponentChildren;
  look?: string;
  sends?: Command;
  /** In place of those three, for a form with several buttons. */
  choices?: Choice[];
  onSubmit?: (choice: number) => Promise<unknown>;
  stayOpen?: boolean;
  /** Controls that share the row of the buttons, and send nothing. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
};

/** A move with nothing to fill in. */
export const Confirm = (props: Props & { name: string }) => (
  <Form form={useMove(props.name, {})} {...props} />
);

/**
 * A button runs `onSubmit`, and then gives the table what it `sends`. A refusal is shown beside it,
 * and all that was typed stays. Success closes the dialog.
 */
export function Form<T extends object>(props: Props & { form: FormState<T> }) {
  const { form, submit: label, look = "primary", sends } = props;
  const { prompt, send } = useContext(FormOwner);
  const { run, busy, error, setError } = useJob();
  const { close } = useDialog();
  const choices = props.choices ?? [{ label, look, sends }];
  const overtaken = (form.prompt ?? prompt) !== prompt && choices.some((each) => each.sends);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (form.onItsWay) return;
    const fields = event.currentTarget as HTMLFormElement;
    const choice = Number(event.submitter?.dataset.choice ?? 0);
    run(async () => {
      requireNumbers(fields);
      const waiting = fields.querySelector<HTMLElement>("[data-waiting]")?.dataset.waiting;
      if (waiting) throw new Sentence(waiting);
      await form.deliver(async () => {
        await props.onSubmit?.(choice);
        for (const each of [choices[choice]?.sends ?? []].flat()) await send(each, form.prompt);
      });
      if (!props.stayOpen) close();
    });
  }
  function answerTheTableAsItIs() {
    form.prompt = prompt;
    setError("");
    form.redraw();
  }
  return (
    <form
      class="stack"
      data-form={form.name}
      onSubmit={submit}
      onInput={() => setError("")}
      onKeyDown={holdEnter}
      noValidate
    >
      {form.restored && form.changed && !form.onItsWay && (
        <Notice text="This is as you left it." onClick={() => form.discard(form.values)}>
          Start again
        </Notice>
      )}
      {props.children}
      <div class="submit">
        {form.wiped && (
          <Notice text="The form was emptied." onClick={() => form.change(form.wiped ?? {})}>
            Bring it back
          </Notice>
        )}
        {form.wasMerged && <p role="status">{MERGED}</p>}
        <Clashes form={form} />
        {overtaken && !form.onItsWay && (
          <Notice text="Play has moved on since you opened this." onClick={answerTheTableAsItIs}>
            It still applies
          </Notice>
        )}
        {form.onItsWay && !busy && <p role="status">You sent this, and it is still on its way.</p>}
        <Problem>{error}</Problem>
        <div class="row moves">
          {props.beside}
          {choices.map(({ label, hint, look }, index) => (
            <button
              key={index}
              type="submit"
              class={look}
              data-choice={index}
              aria-disabled={busy || form.onItsWay}
            >
              {label} {hint && <small>{hint}</small>}
            </button>
          ))}
        </div>
      </div>
    </form>
  );
}

export const MERGED = "This was changed elsewhere meanwhile. Both changes are here.";

const Notice = (props: { text: string; onClick: () => void; children: string }) => (
  <p class="notice spread">
    <span role="status">{props.text}</span>
    <Button look="quiet" onClick={props.onClick}>
      {props.children}
    </Button>
  </p>
);

function Clashes<T extends object>({ form }: { form: FormState<T> }) {
  return (Object.keys(form.clashes) as (keyof T & string)[]).map((key) => (
    <div key={key} class="hint stack clash" data-waiting="First choose which version to keep.">
      <p role="status">{titled(key.replace("_", " "))}: this was also changed elsewhere.</p>
      {[form.values, form.clashes].map((version, theirs, both) => (
        <Button
          key={theirs}
          hint={inWords(apartFrom(both[1 - theirs]?.[key], version[key])) || "(without it)"}
          onClick={() => form.change({ [key]: version[key] } as T)}
        >
          {theirs ? "Take theirs" : "Keep mine"}
        </Button>
      ))}
    </div>
  ));
}

/** Enter sends a form only from its one and only field. Elsewhere there is more to fill in. */
function holdEnter(event: KeyboardEvent) {
  const fields = (event.currentTarget as Element).querySelectorAll("input, select, textarea");
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && fields.length > 1) {
    event.preventDefault();
  }
}

/** An emptied box still has its old number behind it, which must not be sent. */
function requireNumbers(form: HTMLFormElement) {
  for (const box of form.querySelectorAll<HTMLInputElement>("input[type=number]")) {
    if (!Number.isInteger(box.valueAsNumber)) {
      throw new Sentence(`${box.labels?.[0]?.textContent} needs a whole number.`);
    }
    if (box.validity.rangeOverflow || box.validity.rangeUnderflow) {
      throw new Sentence(`${box.labels?.[0]?.textContent} must be from ${box.min} to ${box.max}.`);
    }
  }
}
