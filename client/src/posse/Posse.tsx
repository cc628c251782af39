import type { ComponentChildren } from "preact";
import { isTested, seatOf, useTable } from "../seat";
import { Marks } from "../sheet/Marks";
import type { PcView } from "../types";
import { Chips, DialogButton, dotted } from "../ui";
import { PcTools } from "./PcTools";
import { PublicSheet } from "./PublicSheet";

export function Posse() {
  const { frame } = useTable();
  const others = frame.posse.filter((pc) => pc.id !== frame.seat);
  // With real cards, the Dealer's grid is the posse.
  const inGrid =
    frame.role === "dealer" && frame.settings.cards === "real" && frame.moment === "between_tests";
  const shown = inGrid ? others.filter((pc) => !pc.present) : others;
  if (!shown.length) return null;
  return (
    <section class="posse">
      <h2>{inGrid ? "Not at the table" : "The posse"}</h2>
      <ul>
        {shown.map((pc) => (
          <li key={pc.id} class="pc" data-tested={isTested(frame, pc)}>
            <PcHeading pc={pc} />
            <Chips standing={pc.standing} />
            <Marks pc={pc} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PcHeading({ pc, children }: { pc: PcView; children?: ComponentChildren }) {
  const { frame } = useTable();
  const seat = seatOf(frame, pc.id);
  const dealer = frame.role === "dealer";
  const notes = dotted(
    ...pc.standing.statuses,
    frame.moment !== "between_sessions" && !pc.present && !pc.dead && "Absent",
    seat?.devices && !seat.online && pc.present && "Offline",
    seat && !seat.devices && pc.present && frame.settings.cards === "dealt" && "No player",
    pc.demand && "Choosing cards",
    frame.glance?.waited_longest.includes(pc.id) && "Waited longest",
  );
  return (
    <div>
      <div class="spread">
        <h3>
          {children ?? pc.worn_name} {notes && <small>{notes}</small>}
        </h3>
        <DialogButton
          title={pc.name}
          look="quiet"
          label={dealer ? "Tools" : "Sheet"}
          about={`for ${pc.name}`}
        >
          {dealer ? <PcTools id={pc.id} /> : <PublicSheet id={pc.id} />}
        </DialogButton>
      </div>
      {dealer && pc.sheet?.motivation && <small class="motive">{pc.sheet.motivation}</small>}
    </div>
  );
}
