import { Act, useTable, whyNot } from "../seat";
import type { PcView } from "../types";
import { Stakes } from "./Stage";

const HEADINGS = {
  characteristic: "Act on a Characteristic",
  flaw: "Fight a Flaw",
};

/** What can be invoked of one kind, under what it stands to win and lose here. */
export function Wagers(props: { pc: PcView; kind: keyof typeof HEADINGS; heading?: string }) {
  const { frame } = useTable();
  const { pc, kind } = props;
  const own = pc.descriptors.filter((each) => each.kind === kind);
  const stake = frame.stakes.find((each) => own.some(({ name }) => name === each.name));
  const barred = own.find((each) => each.mark === "ready");
  if (!own.length) return null;
  return (
    <div class="wager stack" data-kind={kind}>
      <h3>
        {props.heading ?? HEADINGS[kind]} <small>wagers {kind === "flaw" ? "Will" : "Luck"}</small>
      </h3>
      {stake && <Stakes stake={stake} />}
      {!stake && barred && <p>{whyNot(frame, { do: "invoke", name: barred.name })}</p>}
      <div class="row">
        {own.map(({ name, mark }) => (
          <Act key={name} like={{ do: "invoke", name }}>
            {frame.role === "dealer" ? `Invoke ${name}` : kind === "flaw" ? `Resist ${name}` : name}{" "}
            {mark === "ready" ? (
              <small class="cue">{pc.sheet?.cues?.[name]}</small>
            ) : (
              <small>{mark}</small>
            )}
          </Act>
        ))}
      </div>
    </div>
  );
}
