// Opening a test. What was tapped to get here is its subject, and never changes.

import { Explain } from "../rules/Explain";
import { offersOf, pcWith, useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { toolsPath, WithTools } from "../seat/WithTools";
import type { Command, PcView, PreparedTest, Tools } from "../types";
import { isolated } from "../ui/direction";
import { Form } from "../ui/Form";
import { optionsOf, PickMany, Stepper, TextField, Toggle } from "../ui/fields";
import { Emblem } from "../ui/suits";
import type { FormState } from "../ui/useForm";
import type { Violence } from "./FoeFields";
import { FoeFields } from "./FoeFields";
import { Secrets, TraitsField, TrumpsField, useTestForm } from "./termFields";

/** The offer to test this PC, with no Invocation and no fight. */
export const plainTest = (pc: PcView) =>
  ({ do: "open", who: pc.name, invocation: undefined, violence: undefined }) as const;

/** With no `who`, there is a button for each PC, and one for a round. */
export type Subject = {
  who?: string;
  invocation?: string;
  foe?: string;
  prepared?: PreparedTest;
  round?: boolean;
};

function startingValues({ foe, prepared }: Subject) {
  const against = foe ?? prepared?.against ?? "";
  return {
    trumps: prepared?.trumps ?? [],
    difficulty: prepared?.difficulty ?? (against ? null : 0),
    woe: 0,
    horror: prepared?.horror ?? false,
    against,
    violence: (foe ? "free_for_all" : "") as Violence,
    /** Null for the one that is proposed. */
    weapon: null as string | null,
    attempt: prepared?.attempt ?? "",
    stakes: prepared?.stakes ?? "",
    modifier: 0,
    burns: false,
    traits: [] as string[],
    leftOut: [] as string[],
  };
}

export type TestValues = ReturnType<typeof startingValues>;

export function TestForm(subject: Subject) {
  const form = useTestForm("test", startingValues(subject), JSON.stringify(subject));
  const { violence, against } = form.values;
  return (
    <WithTools against={against} idle={!violence} eager>
      <Fields subject={subject} form={form} />
    </WithTools>
  );
}

function Fields({ subject, form }: { subject: Subject; form: FormState<TestValues> }) {
  const { frame, send, call } = useTable();
  const { values, bind, change } = form;
  const { violence, weapon, burns, traits, leftOut, ...terms } = values;
  const pc = pcWith(frame, subject.who);
  const able = frame.posse.filter((each) => each.able);
  const everyone = able.map((each) => each.name);
  const together = everyone.filter((name) => !leftOut.includes(name));
  const attackBy = (who: string, offers = frame.offers) =>
    offersOf({ ...frame, offers }, "open").find(
      (each) =>
        each.who === who && each.against === terms.against && each.violence?.kind === violence,
    )?.violence;
  const proposal = (who: string) => attackBy(who)?.weapon;

  const proposesTrumps = Boolean(violence || subject.invocation);

  function forOne({ name: who }: PcView): Command {
    const single = {
      do: "open" as const,
      who,
      ...terms,
      trumps: proposesTrumps && !terms.trumps.length ? undefined : terms.trumps,
      burns,
      traits,
      invocation: subject.invocation,
    };
    if (!violence) return single;
    return { ...single, violence: { kind: violence, weapon: weapon ?? proposal(who) } };
  }

  const choices = (subject.round ? [] : pc ? [pc] : able).map((each) => ({
    command: forOne(each),
    look: pc ? "primary" : "",
    label: pc ? (
      `Open the test for ${each.name}`
    ) : (
      <>
        {each.name}{" "}
        {violence && (
          <small>{attackBy(each.name) ? (proposal(each.name) ?? "Unarmed") : "…"}</small>
        )}
      </>
    ),
  }));
  if (!pc && !violence && (subject.round || (!burns && everyone.length > 1))) {
    const command: Command = { do: "open_round", who: together, ...terms };
    const label = subject.round ? `Open the round for ${together.length}` : "Everyone at once";
    choices.push({ command, look: subject.round ? "primary" : "", label });
  }

  async function open(choice: number) {
    const command = choices[choice]?.command;
    // A quick tap can come before the proposal, and must not leave the PC unarmed.
    if (command?.do === "open" && command.violence && !attackBy(command.who)) {
      const { offers } = await call<Tools>("GET", toolsPath(terms.against));
      command.violence.weapon ??= attackBy(command.who, [...frame.offers, ...offers])?.weapon;
    }
    if (command) await send(command);
  }

  const plain = !subject.foe && !subject.prepared?.trumps?.length;
  return (
    <Form form={form} choices={choices} onSubmit={open}>
      {subject.round && (
        <PickMany
          label="Who"
          options={optionsOf(everyone)}
          value={together}
          onChange={(names) =>
            change({ leftOut: everyone.filter((name) => !names.includes(name)) })
          }
        />
      )}
      {pc?.asking && <p class="hint">They ask: {isolated(pc.asking)}</p>}
      {!pc &&
        !subject.round &&
        able
          .filter((each) => each.asking)
          .map((each) => (
            <p key={each.id} class="hint">
              A test for {isolated(each.name)} answers their request: <i>{each.asking}</i>
            </p>
          ))}
      {subject.prepared && <Prepared test={subject.prepared} />}
      {plain && !proposesTrumps && <TrumpsField {...bind("trumps")} />}
      <FoeFields
        form={form}
        pc={pc}
        fixed={!plain}
        peaceful={!pc && !subject.foe}
        proposed={pc && proposal(pc.name)}
      />
      <Secrets form={form} rated={Boolean(values.against)} invocation={subject.invocation} />
      <details>
        <summary>Stakes, Traits and rarer terms</summary>
        <div class="stack">
          <TextField label="The attempt" placeholder={pc?.asking ?? ""} {...bind("attempt")} />
          <TextField label="What failure costs" {...bind("stakes")} />
          {(!plain || proposesTrumps) && <TrumpsField {...bind("trumps")} />}
          <div class="row">
            <Stepper label="Modifier" {...BOUNDS.modifier} {...bind("modifier")} />
            {!subject.round && <Toggle label="The action burns a card" {...bind("burns")} />}
          </div>
          {pc && <TraitsField pc={pc} {...bind("traits")} />}
          <Explain topic={violence ? "violence" : subject.round ? "rounds" : "opening"} />
        </div>
      </details>
    </Form>
  );
}

export function Prepared({ test }: { test: PreparedTest }) {
  return (
    <p>
      {test.trumps?.map((suit) => (
        <b key={suit}>
          <Emblem suit={suit} /> {suit}{" "}
        </b>
      ))}
      {test.against && `against ${isolated(test.against)}. `}
      {test.stakes && `If it fails: ${isolated(test.stakes)}`}
    </p>
  );
}
