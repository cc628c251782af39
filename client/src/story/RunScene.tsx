// The current scene on the Dealer's desk: its words first, and all that is prepared a tap away.

import { CareNote } from "../room/LinesAndVeils";
import { Do } from "../seat/Act";
import { useTable } from "../seat/context";
import { DialogButton } from "../ui/Dialog";
import { isolated } from "../ui/direction";
import { Cues } from "./Cues";
import { BothSides, Prose, Words } from "./Leaf";
import { Keywords } from "./Outcomes";
import { PartForm } from "./PartForm";
import { useStage } from "./Scene";
import { CastMember, SetTheScene, ShowSomething } from "./showing";

/** It folds away once the scene has had a test, to leave room for the next. */
export function ReadAloud() {
  const { frame, desk } = useTable();
  const narration = useStage(Boolean(frame.narration?.length))?.narration;
  const scene = desk?.scene;
  if (!desk?.scene_id || !scene || !(scene.html || scene.picture)) return null;
  return (
    <details class="paper aloud" key={desk.scene_id} open={frame.stage !== "result"}>
      <summary>Read aloud: {isolated(scene.title)}</summary>
      {frame.narration?.length && narration ? (
        <div class="narration">
          <Prose html={narration} />
        </div>
      ) : null}
      <Words leaf={scene} />
    </details>
  );
}

export function RunScene() {
  const { frame, desk } = useTable();
  if (!desk) return null;
  const { scene, scene_id: id, cast } = desk;
  return (
    <section class="paper stack run">
      <div class="spread">
        <h2>{scene.title || "No scene yet"}</h2>
        <div class="row">
          {id && (
            <DialogButton title={scene.title} label="Edit" look="quiet">
              <PartForm kind="scene" id={id} />
            </DialogButton>
          )}
          <DialogButton title="Show something" label="Show…">
            <ShowSomething />
          </DialogButton>
          <DialogButton
            title="Set the scene"
            label={id ? "Change scene" : "Set the scene"}
            look={id ? "" : "primary"}
          >
            <SetTheScene />
          </DialogButton>
        </div>
      </div>
      {frame.spotlight && (
        <div class="notice spread">
          <p>
            On the players' screens: <b>{isolated(frame.spotlight.title) || "a manifestation"}</b>
          </p>
          <Do command={{ do: "show" }} look="quiet">
            Back to the scene
          </Do>
        </div>
      )}
      {cast.length > 0 && (
        <ul class="row cast">
          {cast.map((each) => (
            <CastMember key={each.id} part={each} />
          ))}
        </ul>
      )}
      {frame.moment === "between_tests" && <Cues cues={desk.cues} />}
      <Keywords />
      <CareNote optional />
      <BothSides leaf={id ? { ...scene, html: "", picture: "" } : scene} />
    </section>
  );
}
