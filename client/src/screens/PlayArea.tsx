import { Foes } from "../desk/Foes";
import { PosseDesk } from "../desk/PosseDesk";
import { Log } from "../ledger/Log";
import { Posse } from "../posse/Posse";
import { Orders } from "../realCards/Orders";
import { AnotherPc } from "../room/AnotherPc";
import { pcWith, useTable } from "../seat";
import { Stage } from "../stage/Stage";
import { Recap } from "../story/Recap";
import { InTheSpotlight, Narration, TheScene, useStage } from "../story/Scene";
import { Signs } from "../story/Signs";
import { DealerArea } from "./DealerArea";
import { useFitted } from "./fitting";
import { PlayerArea } from "./PlayerArea";

export function PlayArea() {
  const { frame } = useTable();
  const dealer = frame.role === "dealer";
  const onDesk = dealer && frame.moment !== "between_sessions" && frame.settings.cards === "dealt";
  const centre = useFitted(frame.role === "spectator");
  return (
    <div class="play-area" data-moment={frame.moment}>
      <div class="centre stack" ref={centre}>
        <AnotherPc key={frame.seat} />
        {frame.hints.map((hint) => (
          <p key={hint} class="hint">
            {hint}
          </p>
        ))}
        {!dealer && <Orders />}
        <Recap />
        {dealer ? <DealerArea /> : <WhatTheTableSees />}
      </div>
      {onDesk ? <PosseDesk /> : <Posse />}
      <div class="aside stack">
        <Signs />
        <Log />
      </div>
    </div>
  );
}

function WhatTheTableSees() {
  const { frame } = useTable();
  const stage = useStage();
  // Someone who joins in mid-scene has a character to build before anything else.
  const building = pcWith(frame, frame.seat)?.draft;
  return (
    <>
      {building && <PlayerArea />}
      <Narration stage={stage} />
      <InTheSpotlight stage={stage} />
      <Stage />
      <Foes />
      <TheScene stage={stage} />
      {!building && <PlayerArea />}
    </>
  );
}
