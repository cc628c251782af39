// Between sessions: the loose ends, and dealing the next evening from them.

import { useState } from "preact/hooks";
import { postOnce } from "../net/api";
import { newId } from "../net/attempts";
import { CareNote } from "../room/LinesAndVeils";
import { latestEntry, useFromTable, useTable } from "../seat";
import type { EveningPart, EveningRequest, LooseEnd } from "../types";
import { Button, Confirm, DialogButton, Fold, isolated, Problem, useAnswer } from "../ui";
import { PartForm } from "./PartForm";

/** They fold away once the next evening is `ready`, so that it has the page. */
export function LooseEnds({ adventure, ready }: { adventure: string; ready: boolean }) {
  const { frame } = useTable();
  const ends = useFromTable<LooseEnd[]>("loose-ends", latestEntry(frame)).value ?? [];
  const sceneFrom = ({ who, what, text, flaw }: LooseEnd) => ({
    notes: `${who}. ${what}: ${text}`,
    temptations: flaw ? [{ flaws: [flaw], who }] : [],
  });
  return (
    <Fold title="Loose ends" look="paper loose-ends" open={!ready}>
      <div class="spread">
        <p>Let us deal an evening from these, or tap one to start a scene of your own.</p>
        <DealButton look="primary" />
      </div>
      {[...new Set(ends.map((each) => each.who))].map((who) => (
        <div key={who}>
          <h3>{isolated(who)}</h3>
          <div class="cues">
            {ends
              .filter((each) => each.who === who)
              .map((each, index) => (
                <DialogButton
                  key={index}
                  title="Add a scene"
                  label={
                    <>
                      <small>{each.what}</small> {each.text}
                    </>
                  }
                >
                  <PartForm kind="scene" adventure={adventure} start={sceneFrom(each)} />
                </DialogButton>
              ))}
          </div>
        </div>
      ))}
    </Fold>
  );
}

export const DealButton = ({ look }: { look?: string }) => (
  <DialogButton title="Deal the next evening" look={look}>
    <Deal />
  </DialogButton>
);

function Deal() {
  const { call, seated } = useTable();
  const [how, setHow] = useState<EveningRequest>({});
  const { value: parts, error } = useAnswer(
    () => call<EveningPart[]>("POST", "evening", { seed: newId(), ...how }),
    [how],
  );
  const dealt = parts?.map((each) => each.dealt);
  const deal = (anew: EveningRequest) => setHow({ parts: dealt, ...anew });
  if (!parts) return error ? <Problem>{error}</Problem> : <p role="status">Dealing…</p>;
  return (
    <Confirm
      name="deal-evening"
      submit="Add this evening"
      onSubmit={() => postOnce("evening/accept", seated.token, { parts: dealt })}
      beside={
        <Button look="quiet" onClick={() => deal({ reckoning: true })}>
          Deal the reckoning instead
        </Button>
      }
    >
      <CareNote />
      <Problem>{error}</Problem>
      {parts.map(({ title, about, content_note }, again) => (
        <div key={again} class="listed">
          <div class="spread">
            <h3>
              {title} <small>{again ? "A trail scene" : "The trouble"}</small>
            </h3>
            <Button look="quiet" about={`in place of ${title}`} onClick={() => deal({ again })}>
              Deal again
            </Button>
          </div>
          <p>{again ? `For ${about}.` : about}</p>
          <p class="content-note">Content note: {content_note}</p>
        </div>
      ))}
    </Confirm>
  );
}
