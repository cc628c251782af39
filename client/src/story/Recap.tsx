// What happened last time, and something to take home.

import { useTable } from "../seat/context";
import { WordsForm } from "../seat/WordsForm";
import { DialogButton } from "../ui/Dialog";
import { Keepsake } from "./Keepsake";

export function Recap() {
  const { frame } = useTable();
  const { recap, role } = frame;
  const over = frame.moment === "between_sessions" && frame.session > 0;
  return (
    <>
      {over && role === "player" && (
        <div class="hint spread">
          <p>One file, to read while the Dealer's computer is off.</p>
          <Keepsake look="primary" />
        </div>
      )}
      {recap.length > 0 && (
        <details class="paper recap" open={frame.stage === "recap" && (over || role !== "dealer")}>
          <summary>When we last saw the posse</summary>
          <ul>
            {recap.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {role === "dealer" && (
            <DialogButton title="Write your own recap" look="quiet">
              <WordsForm
                name="recap"
                label="Everyone will read this. Empty it to go back to ours"
                rows={10}
                saved={recap.join("\n")}
                submit="Use this recap"
                sends={(text) => ({ do: "recap", text })}
              />
            </DialogButton>
          )}
        </details>
      )}
    </>
  );
}
