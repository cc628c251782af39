import { KeepItSafe } from "../ledger/Downloads";
import { EpilogueButton } from "../ledger/Epilogue";
import { ImportPosseButton } from "../posse/ImportPosse";
import { awaitsPlayers, StartSession } from "../posse/StartSession";
import { InviteButton } from "../room/Invite";
import { Explain } from "../rules/Explain";
import { TableRules } from "../rules/TableRules";
import { ActForm } from "../seat/Act";
import { offered, useTable } from "../seat/context";
import { AddPcButton } from "../sheet/editing";
import { DialogButton } from "../ui/Dialog";
import { Form, useMove } from "../ui/forms";

export function BetweenSessions() {
  const { frame } = useTable();
  const dealt = frame.settings.cards === "dealt";
  const awaited = awaitsPlayers(frame);
  return (
    <>
      <KeepItSafe />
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
        <details
          class="paper gather"
          open={!frame.session || !offered(frame, { do: "start_session" })}
        >
          <summary>Gather the posse</summary>
          <p>Add PCs yourself{dealt && ", or invite the players to pick or make their own"}.</p>
          <div class="row">
            {dealt && <InviteButton look={awaited ? "primary" : ""} />}
            <AddPcButton />
            <ImportPosseButton />
            <DialogButton title="How this table plays">
              <TableRules />
            </DialogButton>
          </div>
        </details>
      )}
      {!frame.ended && offered(frame, { do: "start_session" }) && (
        <section class="paper stack">
          <h2>Session {frame.session + 1}</h2>
          <StartSession />
          <Explain topic="sessions" />
        </section>
      )}
      <div class="row">
        <ActForm like={{ do: "end_campaign" }} look="quiet" optional title="End the campaign">
          <EndCampaign />
        </ActForm>
      </div>
    </>
  );
}

function EndCampaign() {
  const form = useMove("end-campaign", {});
  return (
    <Form form={form} submit="End it, and go to the epilogues" sends={{ do: "end_campaign" }}>
      <p>The Ledger stays, and you can still start another session later.</p>
    </Form>
  );
}
