import { TellForm } from "../stage/Tellings";
import type { Ledger, LedgerWager, Telling } from "../types";
import { DialogButton, isolated } from "../ui";

/** A wager's story or consequence: as written, or waiting for its teller. */
export function Written(props: { ledger: Ledger; wager: LedgerWager; part: Telling["part"] }) {
  const { wager, part } = props;
  const text = wager[part] ?? "";
  // A lost Flaw that has a consequence is told once, as that.
  if (part === "story" && wager.consequence !== null && !text) return null;
  const name = props.ledger.posse.find((pc) => pc.id === wager.pc)?.name;
  const cue =
    part === "story" ? `Tell ${wager.cue}.` : `What did ${wager.wager.name} cost ${name}?`;
  return (
    <div class="entry">
      <div class="spread">
        <h3>
          {isolated(name)}: {isolated(wager.wager.name)} <small>{wager.verdict}</small>
        </h3>
        {wager.may_write && (
          <DialogButton
            title="Write it in the Ledger"
            label={text ? "Rewrite" : `Write the ${part}`}
            look="quiet"
          >
            <TellForm test={wager.test} part={part} cue={cue} text={text} />
          </DialogButton>
        )}
      </div>
      {text && <p class="written">{text}</p>}
      {!text && part === "consequence" && <i>The Dealer owes this consequence.</i>}
    </div>
  );
}
