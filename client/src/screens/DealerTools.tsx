// The Dealer's tools that concern the whole table.

import { ImportPosseButton } from "../posse/ImportPosse";
import { PcTools } from "../posse/PcTools";
import { ToolForm } from "../posse/ToolForm";
import { Seats } from "../room/Seats";
import { Explain } from "../rules/Explain";
import { TableRules } from "../rules/TableRules";
import { ActForm, BOUNDS, useTable } from "../seat";
import { CardList } from "../sheet/CardList";
import { AddPcButton } from "../sheet/editing";
import { PlaybooksFile } from "../sheet/PlaybooksFile";
import { DialogButton, Paper, Stepper } from "../ui";

export function DealerTools() {
  const { frame } = useTable();
  const real = frame.settings.cards === "real";
  return (
    <div class="columns">
      <div class="stack">
        <Paper title="General tools">
          <p>Change one PC's chips, cards, marks, status or sheet:</p>
          <div class="row">
            {frame.posse.map((pc) => (
              <DialogButton key={pc.id} title={pc.name}>
                <PcTools id={pc.id} />
              </DialogButton>
            ))}
          </div>
          {frame.moment !== "between_sessions" && <p>Or the Woe and the deck:</p>}
          <div class="row">
            <ActForm like={{ do: "adjust_woe" }} title="Change Woe">
              <ToolForm start={{ do: "adjust_woe", amount: 1 }} submit="Change it">
                {(bind) => (
                  <>
                    {real && <p>This records Woe that you move by hand.</p>}
                    <Stepper label="Change" {...BOUNDS.change} {...bind("amount")} />
                  </>
                )}
              </ToolForm>
            </ActForm>
            <ActForm like={{ do: "turn_over" }} title="Flip cards">
              <ToolForm start={{ do: "turn_over", count: 1 }} submit="Flip them">
                {(bind) => <Stepper label="Cards" {...BOUNDS.turnedOver} {...bind("count")} />}
              </ToolForm>
            </ActForm>
            <ActForm
              like={{ do: "reshuffle" }}
              title="Shuffle the discards back in"
              label="Reshuffle"
            >
              <ToolForm start={{ do: "reshuffle" }} submit="Shuffle" />
            </ActForm>
          </div>
          <Explain topic="tools" />
        </Paper>
        <Paper title="This table">
          <div class="row">
            <AddPcButton />
            <ImportPosseButton />
            <DialogButton title="How this table plays">
              <TableRules />
            </DialogButton>
            <DialogButton title="The playbooks">
              <PlaybooksFile />
            </DialogButton>
            <DialogButton title="The card list">
              <CardList />
            </DialogButton>
          </div>
        </Paper>
      </div>
      {frame.room.reachable && <Seats />}
    </div>
  );
}
