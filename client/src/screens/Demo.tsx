import { useEffect, useState } from "preact/hooks";
import { Message } from "../front/Poster";
import { api } from "../net/api";
import { hostKey } from "../net/device";
import type { Frame, Seated } from "../types";
import { Problem, useJob } from "../ui/forms";
import { Table } from "./Table";

/** A throwaway game, with a player's screen and the Dealer's side by side. */
export function Demo() {
  const [seats, setSeats] = useState<Seated[]>();
  // A phone has room for one screen, so it shows that of whoever is to move.
  const [shown, setShown] = useState<"player" | "dealer">("player");
  const follow = (frame: Frame) => setShown(frame.turn.yours ? "player" : "dealer");
  const { run, error } = useJob();
  useEffect(() => {
    run(async () => setSeats(await api<Seated[]>("POST", "demo", hostKey())));
  }, []);
  const [dealer, player] = seats ?? [];
  if (!dealer || !player) {
    return (
      <Message title={error ? "The demo did not start" : "Shuffling…"}>
        <Problem>{error}</Problem>
      </Message>
    );
  }
  return (
    <main class="demo" data-shown={shown}>
      <div class="paper">
        <h1>Demo</h1>
        <p>
          As {player.name}, invoke <b>Folksy</b>, pick a card and play it. Then, as the Dealer,{" "}
          <b>proceed</b>. Nothing here is kept. <a href="./">Front page</a>
        </p>
        <button type="button" onClick={() => setShown(shown === "player" ? "dealer" : "player")}>
          {shown === "player" ? "Dealer's" : "Player's"} screen
        </button>
      </div>
      <section aria-label="The player's screen">
        <Table seated={player} pane onFrame={follow} />
      </section>
      <section aria-label="The Dealer's screen">
        <Table seated={dealer} pane />
      </section>
    </main>
  );
}
