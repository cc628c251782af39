// The posse on the Dealer's desk: tap a PC to test them, a Flaw to tempt it, a chip to change it.

import { Adjust, PcTools } from "../posse/PcTools";
import { PcHeading } from "../posse/Posse";
import { ActForm, isTested, type Like, offered, useTable, whyNot } from "../seat";
import { Marked } from "../sheet/Marks";
import type { Descriptor, PcView } from "../types";
import { Chip, countsIn, DialogButton, isolated, titled } from "../ui";
import { TemptForm } from "./TemptForm";
import { plainTest, TestForm } from "./TestForm";

export function PosseDesk() {
  const { posse } = useTable().frame;
  const inOrder = [...posse.filter((pc) => pc.present), ...posse.filter((pc) => !pc.present)];
  return (
    <section class="posse on-desk" aria-label="The posse">
      <ul>
        {inOrder.map((pc) => (
          <OnDesk key={pc.id} pc={pc} />
        ))}
      </ul>
      <small>
        <span class="untouched" /> has never come up. Tap a name to test, a Flaw to tempt, a chip to
        change it.
      </small>
    </section>
  );
}

function OnDesk({ pc }: { pc: PcView }) {
  const { frame } = useTable();
  const test = plainTest(pc);
  const label = (
    <>
      <span class="unseen">Test </span>
      {pc.name}
    </>
  );
  const testable = offered(frame, test) || whyNot(frame, test);
  return (
    <li class="pc" data-tested={isTested(frame, pc)}>
      <PcHeading pc={pc}>
        {testable ? (
          <ActForm like={test} look="who" title={`Test ${pc.name}`} label={label}>
            <TestForm who={pc.id} />
          </ActForm>
        ) : (
          pc.name
        )}
      </PcHeading>
      <p class="chips">
        {countsIn(pc.standing).map((what) => (
          <DialogButton
            key={what}
            title={`${titled(what)}: ${pc.name}`}
            look="plain"
            label={
              <>
                <span class="unseen">{pc.name}: </span>
                <Chip what={what} count={pc.standing[what]} />
              </>
            }
          >
            {what === "will" ? <PcTools id={pc.id} /> : <Adjust pc={pc} what={what} />}
          </DialogButton>
        ))}
      </p>
      {pc.present && (
        <div class="marks">
          {pc.descriptors
            .filter((each) => each.kind !== "characteristic")
            .map((each) => (
              <Invokable key={each.name} pc={pc} descriptor={each} />
            ))}
        </div>
      )}
    </li>
  );
}

function Invokable({ pc, descriptor }: { pc: PcView; descriptor: Descriptor }) {
  const { frame } = useTable();
  const { name, kind, mark } = descriptor;
  const like: Like =
    kind === "flaw"
      ? { do: "tempt", who: pc.name, flaw: name }
      : { do: "open", who: pc.name, invocation: name };
  const label = <Marked descriptor={descriptor} pc={pc} />;
  return (
    <span data-kind={kind} data-mark={mark}>
      {offered(frame, like) || whyNot(frame, like) ? (
        <ActForm like={like} title={`${isolated(name)}: ${isolated(pc.name)}`} label={label}>
          {kind === "flaw" ? (
            <TemptForm pc={pc} flaw={name} />
          ) : (
            <TestForm who={pc.id} invocation={name} />
          )}
        </ActForm>
      ) : (
        <span>{label}</span>
      )}
    </span>
  );
}
