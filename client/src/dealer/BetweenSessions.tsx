import { useState } from "preact/hooks";
import { EpilogueButton } from "../ledger/Epilogue";
import { InviteButton } from "../room/Invite";
import { AddPcButton } from "../sheet/AddPc";
import { ActForm } from "../table/Act";
import { offered, useTable } from "../table/context";
import type { Frame } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Explain } from "../ui/Explain";
import { Form } from "../ui/Form";
import { PickMany } from "../ui/fields";
import { ImportPosseButton } from "./ImportList";
import { TableRules } from "./TableRules";

/** With dealt cards, the next thing to do is to get the players seated. */
const awaitsPlayers = ({ settings, posse, room }: Frame) =>
  settings.cards === "dealt" &&
  !room.seats?.some(({ seat, online }) => online && posse.some((pc) => pc.id === seat));

export function BetweenSessions() {
  const { frame } = useTable();
  const awaited = awaitsPlayers(frame);
  return (
    <>
      {frame.ended ? (
        <section class="paper stack">
          <h2>Epilogues</h2>
          <p>What became of each of them? Players can write their own, and you can write any.</p>
          <div class="row">
            {frame.posse.map((pc) => (
              <EpilogueButton key={pc.id} id={pc.id} />
            ))}
          </div>
          <details>
            <summary>The story is not over after all</summary>
            <StartSession />
          </details>
        </section>
      ) : (
        <section class="paper stack">
          <h2>Gather the posse</h2>
          <p>Add PCs yourself, or invite the players to pick or make their own.</p>
          <div class="row">
            {frame.settings.cards === "dealt" && <InviteButton look={awaited ? "primary" : ""} />}
            <AddPcButton />
            <ImportPosseButton />
            <DialogButton title="How this table plays">
              <TableRules />
            </DialogButton>
          </div>
        </section>
      )}
      {!frame.ended && offered(frame, { do: "start_session" }) && (
        <section class="paper stack">
          <h2>Session {frame.session + 1}</h2>
          <StartSession />
          <Explain topic="sessions" />
        </section>
      )}
      <div class="row">
        <ActForm
          like={{ do: "end_campaign" }}
          look="quiet"
          optional
          title="End the campaign"
          form={<EndCampaign />}
        >
          End the campaign
        </ActForm>
      </div>
    </>
  );
}

function StartSession() {
  const { frame, send } = useTable();
  // Absentees are what is remembered, so that a PC who joins meanwhile counts as present.
  const [absent, setAbsent] = useState<string[]>([]);
  const living = frame.posse.filter((pc) => !pc.standing.statuses.includes("Dead"));
  const present = living.filter((pc) => !absent.includes(pc.id));
  return (
    <Form
      submit={`Start session ${frame.session + 1}`}
      look={awaitsPlayers(frame) ? "" : "primary"}
      stayOpen
      onSubmit={() => send({ do: "start_session", present: present.map((pc) => pc.name) })}
    >
      <PickMany
        label="Who is here?"
        options={living.map((pc) => ({ value: pc.id, label: pc.name }))}
        value={present.map((pc) => pc.id)}
        onChange={(ids) => setAbsent(living.map((pc) => pc.id).filter((id) => !ids.includes(id)))}
      />
    </Form>
  );
}

function EndCampaign() {
  const { send } = useTable();
  return (
    <Form submit="End it, and go to the epilogues" onSubmit={() => send({ do: "end_campaign" })}>
      <p>The Ledger stays, and you can still start another session later.</p>
    </Form>
  );
}
