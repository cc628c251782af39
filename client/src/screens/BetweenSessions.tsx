import { KeepItSafe } from "../ledger/Downloads";
import { EpilogueButton } from "../ledger/Epilogue";
import { ImportPosseButton } from "../posse/ImportPosse";
import { awaitsPlayers, StartSession } from "../posse/StartSession";
import { InviteButton } from "../room/Invite";
import { Explain } from "../rules/Explain";
import { TableRules } from "../rules/TableRules";
import { ActForm, offered, useTable } from "../seat";
import { AddPcButton } from "../sheet/editing";
import { Confirm, DialogButton, Fold, Paper } from "../ui";

export function BetweenSessions() {
  const { frame } = useTable();
  const dealt = frame.settings.cards === "dealt";
  const awaited = awaitsPlayers(frame);
  return (
    <>
      <KeepItSafe />
      {frame.ended ? (
        <Paper title="Epilogues">
          <p>What became of each of them? Players can write their own, and you can write any.</p>
          <div class="row">
            {frame.posse.map((pc) => (
              <EpilogueButton key={pc.id} id={pc.id} />
            ))}
          </div>
          <Fold title="The story is not over after all">
            <StartSession />
          </Fold>
        </Paper>
      ) : (
        <Fold
          title="Gather the posse"
          look="paper gather"
          holds="stack"
          open={!frame.session || !offered(frame, { do: "start_session" })}
        >
          <p>Add PCs yourself{dealt && ", or invite the players to pick or make their own"}.</p>
          <div class="row">
            {dealt && <InviteButton look={awaited ? "primary" : ""} />}
            <AddPcButton />
            <ImportPosseButton />
            <DialogButton title="How this table plays">
              <TableRules />
            </DialogButton>
          </div>
        </Fold>
      )}
      {!frame.ended && offered(frame, { do: "start_session" }) && (
        <Paper title={`Session ${frame.session + 1}`}>
          <StartSession />
          <Explain topic="sessions" />
        </Paper>
      )}
      <div class="row">
        <ActForm like={{ do: "end_campaign" }} look="quiet" optional title="End the campaign">
          <Confirm
            name="end-campaign"
            submit="End it, and go to the epilogues"
            sends={{ do: "end_campaign" }}
          >
            <p>The Ledger stays, and you can still start another session later.</p>
          </Confirm>
        </ActForm>
      </div>
    </>
  );
}
