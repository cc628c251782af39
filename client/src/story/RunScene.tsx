// The current scene on the Dealer's desk: its words first, and all that is prepared a tap away.

import { CareNote } from "../room/LinesAndVeils";
import { Do, useTable } from "../seat";
import { DialogButton, Fold, isolated, later } from "../ui";
import { Cues } from "./Cues";
import { BothSides, Words } from "./Leaf";
import { Keywords } from "./Outcomes";
import { Narration, useStage } from "./Scene";
import { CastMember, SetTheScene, ShowSomething } from "./showing";

const PartForm = later("PartForm");

/** The scene folds away once it has had a test, to leave room. What has just happened does not. */
export function ReadAloud() {
  const { frame, desk } = useTable();
  const stage = useStage(Boolean(frame.narration?.length));
  const scene = desk?.scene_id && desk.scene;
  return (
    <>
      <Narration stage={stage} />
      {scene && (scene.html || scene.picture) && (
        <Fold
          title={`Read aloud: ${isolated(scene.title)}`}
          look="paper aloud"
          key={desk.scene_id}
          open={frame.stage !== "result"}
        >
          <Words leaf={scene} />
        </Fold>
      )}
      <Keywords />
    </>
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
            On show to the players: <b>{isolated(frame.spotlight.title) || "a manifestation"}</b>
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
      <CareNote optional />
      <BothSides leaf={id ? { ...scene, html: "", picture: "" } : scene} />
    </section>
  );
}
