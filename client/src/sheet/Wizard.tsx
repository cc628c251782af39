// Making a character in a few short steps. It writes the same draft as the whole form.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SourceTag } from "../rules/Explain";
import { useTable } from "../seat";
import type { Command } from "../types";
import { Button, Form, type FormState, Problem, TextField } from "../ui";
import type { Draft } from "./draft";
import { LastLook } from "./LastLook";
import { CHARACTERISTICS, FLAWS } from "./personalitySteps";
import { EDGES, GEAR, MONIKER, NUMBERS, PAST } from "./playbookSteps";
import { departures, usePlaybooks } from "./playbooks";
import { type Making, ownWords, type Progress, type Step } from "./step";

const CHOICES = [MONIKER, PAST, CHARACTERISTICS, FLAWS, NUMBERS, GEAR, EDGES];
const LAST: Omit<Step, "surprise"> = {
  title: "A last look",
  help: "Once you have played, a change that affects play needs the Dealer.",
  Body: LastLook,
  status: ({ guide, draft }) => departures(guide, draft).join("; "),
};
const STEPS = [...CHOICES, LAST];

export function Wizard(props: {
  form: FormState<Draft>;
  submit: string;
  sends: Command;
  /** The fields of the whole form. */
  children: ComponentChildren;
}) {
  const { form } = props;
  const { call } = useTable();
  const { guide, ours, error } = usePlaybooks();
  const { progress } = form.values;
  const { step: at, wholeForm } = progress;
  const note = (changes: Partial<Progress>) =>
    form.change({ progress: { ...form.values.progress, ...changes } });
  const furthest = useRef(at);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("dialog")?.scrollTo(0, 0);
  }, [at, wholeForm, Boolean(guide)]);

  function goTheOtherWay() {
    note({
      wholeForm: !wholeForm,
      own: { ...progress.own, ...(guide && ownWords(guide, form.values)) },
    });
  }
  const otherWay = (
    <Button look="quiet" onClick={goTheOtherWay}>
      {wholeForm ? "Build it step by step" : "Use the whole form"}
    </Button>
  );
  if (wholeForm) {
    return (
      <Form key="whole" form={form} submit={props.submit} sends={props.sends}>
        <div>{otherWay}</div>
        {props.children}
      </Form>
    );
  }
  if (!guide) return <Problem>{error}</Problem>;

  const making: Making = {
    guide,
    book: guide.playbooks.find((each) => each.moniker === form.values.moniker) ?? { moniker: "" },
    draft: form.values,
    change: form.change,
    progress,
    note,
  };
  const [step, choice] = [STEPS[at] ?? LAST, CHOICES[at]];
  function go(step: number) {
    furthest.current = Math.max(step, at, furthest.current);
    note({ step });
  }
  // What the table would refuse is said at the step where it was typed.
  async function next() {
    // After Back, the fault may lie at a later step, which must still be in reach.
    if (at >= furthest.current) await call("POST", "commands/check", props.sends);
    go(at + 1);
  }
  return (
    <Form
      key={at}
      form={form}
      look="primary onward"
      {...(choice
        ? { submit: "Next", stayOpen: true, onSubmit: next }
        : { submit: props.submit, sends: props.sends })}
      beside={
        <>
          <small class="to-do" role="status">
            {step.status(making)}
          </small>
          {at > 0 && <Button onClick={() => go(at - 1)}>Back</Button>}
          {choice && (
            <button type="button" data-repeats onClick={() => choice.surprise(making)}>
              Surprise me
            </button>
          )}
        </>
      }
    >
      <div class="wizard stack">
        <header>
          <p class="trail">
            <small>
              Step {at + 1} of {STEPS.length}
            </small>
            {STEPS.map(({ title }, index) => (
              <i key={title} data-reached={index <= at} />
            ))}
            {ours && at === 0 && <SourceTag source="House" />}
          </p>
          <h3 ref={heading} tabIndex={-1}>
            {step.title}
          </h3>
          <p>{step.help}</p>
        </header>
        {at === 0 && props.sends.do === "add_pc" && (
          <TextField label="Name" {...form.bind("name")} />
        )}
        <step.Body {...making} />
        <footer class="spread">
          <small>
            {ours && <SourceTag source="House" />}{" "}
            {ours
              ? "Our playbooks, and not the book's."
              : `Your table's playbooks${guide.title && `: ${guide.title}`}`}
          </small>
          {otherWay}
        </footer>
      </div>
    </Form>
  );
}
