import { SourceTag } from "../rules/Explain";
import { seatOf, useTable } from "../seat";
import { isOutside, readiness, usePlaybooks } from "../sheet/playbooks";
import type { Frame, PcView } from "../types";
import { dotted, Form, PickMany, useMove } from "../ui";

/** With dealt cards, the next thing to do is to get the players seated. */
export const awaitsPlayers = (frame: Frame) =>
  frame.settings.cards === "dealt" && !frame.posse.some((pc) => seatOf(frame, pc.id)?.online);

export function StartSession() {
  const { frame } = useTable();
  const form = useMove("start-session", { absent: [] as string[] }, frame.session);
  const { guide, ours } = usePlaybooks();
  const { absent } = form.values;
  const living = frame.posse.filter((pc) => !pc.dead);
  const made = living.filter((pc) => !pc.draft);
  const present = made.filter((pc) => !absent.includes(pc.id));
  const making = living.filter((pc) => pc.draft).map((pc) => pc.name);

  function hint(pc: PcView) {
    const away = frame.settings.cards === "dealt" && !seatOf(frame, pc.id)?.online;
    return dotted(readiness(guide, pc), away && "Not seated");
  }
  const tick = (ids: string[]) =>
    form.change({ absent: made.map((pc) => pc.id).filter((id) => !ids.includes(id)) });
  return (
    <Form
      form={form}
      submit={`Start session ${frame.session + 1}`}
      look={awaitsPlayers(frame) ? "" : "primary"}
      stayOpen
      sends={{ do: "start_session", present: present.map((pc) => pc.name) }}
    >
      <PickMany
        label="Who is here?"
        options={made.map((pc) => ({ value: pc.id, label: pc.name, hint: hint(pc) }))}
        value={present.map((pc) => pc.id)}
        onChange={tick}
      />
      {making.length > 0 && (
        <p>
          Still making a character: {making.join(", ")}. You can deal them in once they have
          finished.
        </p>
      )}
      {living.some((pc) => isOutside(guide, pc)) && (
        <small>
          {ours && <SourceTag source="House" />} The counts and the budget are from the playbooks,
          under Tools. They are only a guide.
        </small>
      )}
    </Form>
  );
}
