import { DealerArea } from "../dealer/DealerArea";
import { PlayerArea } from "../player/PlayerArea";
import { Coach } from "../room/Coach";
import { useTable } from "./context";
import { Log } from "./Log";
import { Posse } from "./Posse";
import { Stage } from "./Stage";

export function PlayArea() {
  const { frame } = useTable();
  return (
    <div class="play-area">
      <div class="centre stack">
        <Coach />
        {frame.hints.map((hint) => (
          <p key={hint} class="hint">
            {hint}
          </p>
        ))}
        <Recap />
        {frame.role === "dealer" && <DealerArea />}
        {frame.role === "player" && <PlayerArea />}
        {frame.role === "spectator" && <Stage />}
      </div>
      <Posse />
      <Log />
    </div>
  );
}

function Recap() {
  const { recap } = useTable().frame;
  if (!recap.length) return null;
  return (
    <details class="paper recap" open>
      <summary>When we last saw the posse</summary>
      <ul>
        {recap.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
