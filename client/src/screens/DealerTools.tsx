// The Dealer's tools that concern the whole table.

import { ImportPosseButton } from "../posse/ImportPosse";
import { PcTools } from "../posse/PcTools";
import { ToolForm } from "../posse/ToolForm";
import { Seats } from "../room/Seats";
import { Explain } from "../rules/Explain";
import { TableRules } from "../rules/TableRules";
import { ActForm } from "../seat/Act";
import { useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { CardList } from "../sheet/CardList";
import { AddPcButton } from "../sheet/editing";
import { PlaybooksFile } from "../sheet/PlaybooksFile";
import { DialogButton } from "../ui/Dialog";
import { Stepper, useMove } from "../ui/forms";

export function DealerTools() {
  const { frame } = useTable();
  return (
    <div class="columns">
      <div class="stack">
        <section class="paper stack">
          <h2>General tools</h2>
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
              <AdjustWoe />
            </ActForm>
            <ActForm like={{ do: "turn_over" }} title="Flip cards">
              <TurnOver />
            </ActForm>
            <ActForm
              like={{ do: "reshuffle" }}
              title="Shuffle the discards back in"
              label="Reshuffle"
            >
              <Reshuffle />
            </ActForm>
          </div>
          <Explain topic="tools" />
        </section>
        <section class="paper stack">
          <h2>This table</h2>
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
        </section>
      </div>
      {frame.room.reachable && <Seats />}
    </div>
  );
}

function AdjustWoe() {
  const real = useTable().frame.settings.cards === "real";
  const form = useMove("adjust-woe", { amount: 1, reason: "" });
  return (
    <ToolForm form={form} submit="Change it" command={{ do: "adjust_woe", ...form.values }}>
      {real && <p>This records Woe that you move by hand.</p>}
      <Stepper label="Change" {...BOUNDS.change} {...form.bind("amount")} />
    </ToolForm>
  );
}

function TurnOver() {
  const form = useMove("turn-over", { count: 1, reason: "" });
  return (
    <ToolForm form={form} submit="Flip them" command={{ do: "turn_over", ...form.values }}>
      <Stepper label="Cards" {...BOUNDS.turnedOver} {...form.bind("count")} />
    </ToolForm>
  );
}

function Reshuffle() {
  const form = useMove("reshuffle", { reason: "" });
  return <ToolForm form={form} submit="Shuffle" command={{ do: "reshuffle", ...form.values }} />;
}
