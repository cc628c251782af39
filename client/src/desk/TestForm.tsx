// Opening a test. What was tapped to get here is its subject, and never changes.

import { Explain } from "../rules/Explain";
import { BOUNDS, offersOf, openTest, pcWith, useTable, WithTools } from "../seat";
import type { Command, PcView, PreparedTest } from "../types";
import {
  type Choice,
  Fold,
  Form,
  type FormState,
  isolated,
  optionsOf,
  PickMany,
  Problem,
  Stepper,
  Suit,
  TextField,
  Toggle,
} from "../ui";
import { FoeFields } from "./FoeFields";
import { Secrets, TraitsField, TrumpsField, useTestForm } from "./termFields";
import { type Subject, startingValues, type TestValues } from "./testValues";

/** The offer to test this PC, with no Invocation and no fight. */
export const plainTest = (pc: PcView) =>
  ({ do: "open", who: pc.name, invocation: undefined, violence: undefined }) as const;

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
  const { frame } = useTable();
  const { values, bind, change } = form;
  const { violence, weapon, burns, traits, leftOut, ...terms } = values;
  const pc = pcWith(frame, subject.who);
  const able = frame.posse.filter((each) => each.able);
  const everyone = able.map((each) => each.name);
  const together = everyone.filter((name) => !leftOut.includes(name));
  const attackBy = (who: string) =>
    offersOf(frame, "open").find(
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
      option: subject.option,
    };
    if (!violence) return single;
    return { ...single, violence: { kind: violence, weapon: weapon ?? proposal(who) } };
  }

  // A fight waits for the weapon that is proposed, so that a quick tap leaves nobody unarmed.
  const ready = (pc ? [pc] : able).filter((each) => !violence || attackBy(each.name));
  const choices: Choice[] = (subject.round ? [] : ready).map((each) => ({
    sends: forOne(each),
    look: pc ? "primary" : "",
    label: pc ? `Open the test for ${each.name}` : each.name,
    hint: !pc && violence ? (proposal(each.name) ?? "Unarmed") : "",
  }));
  if (!pc && !violence && (subject.round || (!burns && everyone.length > 1))) {
    const sends: Command = { do: "open_round", who: together, ...terms, option: subject.option };
    const label = subject.round
      ? `Open the round for ${together.length}`
      : leftOut.length
        ? `These ${together.length} at once`
        : "Everyone at once";
    choices.push({ sends, look: subject.round ? "primary" : "", label });
  }

  const whoTogether = (
    <PickMany
      label="Who"
      options={optionsOf(everyone)}
      value={together}
      onChange={(names) => change({ leftOut: everyone.filter((name) => !names.includes(name)) })}
    />
  );
  const plain = !subject.foe && !subject.prepared?.trumps?.length;
  return (
    <Form form={form} choices={choices}>
      {subject.foe && !frame.foes?.some((each) => each.name === subject.foe && !each.down) && (
        <Problem>{`${subject.foe} is no longer in the fight.`}</Problem>
      )}
      {openTest(frame) && <p class="hint">Another test is open, so this must wait.</p>}
      {subject.round && whoTogether}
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
      {violence && able.some((each) => !each.standing.grit && !attackBy(each.name)) && (
        <p class="hint">A PC with no Grit fights once you have said that they keep going.</p>
      )}
      <Secrets form={form} rated={Boolean(values.against)} invocation={subject.invocation} />
      {subject.prepared && everyone.length > 2 && (
        <Fold title="Only some of them at once">{whoTogether}</Fold>
      )}
      <Fold title="Stakes, Traits and rarer terms" holds="stack">
        <TextField label="The attempt" placeholder={pc?.asking ?? ""} {...bind("attempt")} />
        <TextField label="What failure costs" {...bind("stakes")} />
        {(!plain || proposesTrumps) && <TrumpsField {...bind("trumps")} />}
        <div class="row">
          <Stepper label="Modifier" {...BOUNDS.modifier} {...bind("modifier")} />
          {!subject.round && <Toggle label="The action burns a card" {...bind("burns")} />}
        </div>
        {pc && <TraitsField pc={pc} {...bind("traits")} />}
        <Explain topic={violence ? "violence" : subject.round ? "rounds" : "opening"} />
      </Fold>
    </Form>
  );
}

export function Prepared({ test }: { test: PreparedTest }) {
  return (
    <p>
      {test.trumps?.map((suit) => (
        <b key={suit}>
          <Suit suit={suit} />{" "}
        </b>
      ))}
      {test.against && `against ${isolated(test.against)}. `}
      {test.stakes && `If it fails: ${isolated(test.stakes)}`}
    </p>
  );
}
