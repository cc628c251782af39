// The posse on the Dealer's desk: tap a PC to test them, a Flaw to tempt it, a chip to change it.

import { Adjust, PcTools } from "../posse/PcTools";
import { PcHeading } from "../posse/Posse";
import { Gated } from "../seat/Act";
import type { Like } from "../seat/context";
import { isTested, offered, useTable, whyNot } from "../seat/context";
import { Marked } from "../sheet/Marks";
import type { Descriptor, PcView } from "../types";
import { Chip, countsIn, titled } from "../ui/Chips";
import { DialogButton, useDialog } from "../ui/Dialog";
import { isolated } from "../ui/direction";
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
  const { show } = useDialog();
  const test = plainTest(pc);
  const testable = offered(frame, test) || whyNot(frame, test);
  return (
    <li class="pc" data-tested={isTested(frame, pc)}>
      <PcHeading pc={pc}>
        {testable ? (
          <Gated
            like={test}
            look="who"
            onClick={() => show(`Test ${pc.name}`, <TestForm who={pc.id} />)}
          >
            <span class="unseen">Test </span>
            {pc.name}
          </Gated>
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
  const { show } = useDialog();
  const { name, kind, mark } = descriptor;
  const like: Like =
    kind === "flaw"
      ? { do: "tempt", who: pc.name, flaw: name }
      : { do: "open", who: pc.name, invocation: name };
  const form =
    kind === "flaw" ? (
      <TemptForm pc={pc} flaw={name} />
    ) : (
      <TestForm who={pc.id} invocation={name} />
    );
  const label = <Marked descriptor={descriptor} pc={pc} />;
  return (
    <span data-kind={kind} data-mark={mark}>
      {offered(frame, like) || whyNot(frame, like) ? (
        <Gated like={like} onClick={() => show(`${isolated(name)}: ${isolated(pc.name)}`, form)}>
          {label}
        </Gated>
      ) : (
        <span>{label}</span>
      )}
    </span>
  );
}
