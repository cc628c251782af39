// What the table has been shown: the scene, and whatever stands in front of it.

import { openTest, pcWith, storyVersion, useFromTable, useTable } from "../seat";
import type { StageView } from "../types";
import { CardBack } from "../ui";
import { Prose, Words } from "./Leaf";

export function useStage(wanted = true) {
  const { frame } = useTable();
  const version = `${storyVersion(frame)} ${frame.spotlight?.kind} ${frame.spotlight?.title} ${frame.narration}`;
  return useFromTable<StageView>(wanted ? "story/stage" : null, version).value;
}

export function Narration({ stage }: { stage?: StageView }) {
  if (!useTable().frame.narration?.length || !stage?.narration) return null;
  return (
    <section class="paper leaf" data-kind="narration">
      <Prose html={stage.narration} />
    </section>
  );
}

export function InTheSpotlight({ stage }: { stage?: StageView }) {
  const { spotlight } = useTable().frame;
  if (!spotlight) return null;
  if (spotlight.kind === "sign") {
    return (
      <section class="sign" key={spotlight.title}>
        <p>{spotlight.title || "The Malignant Force makes itself felt."}</p>
      </section>
    );
  }
  return (
    <section class="paper leaf" data-kind={spotlight.kind}>
      <div>
        <h2>{spotlight.title}</h2>
        {stage?.spotlight?.title === spotlight.title && <Words leaf={stage.spotlight} />}
      </div>
    </section>
  );
}

export function TheScene({ stage }: { stage?: StageView }) {
  const { frame } = useTable();
  if (!stage || frame.spotlight || openTest(frame)) return null;
  const { scene } = stage;
  if (scene.title || scene.html) {
    return (
      <section class="paper leaf" data-kind="scene">
        <div>
          {scene.title && <h2>{scene.title}</h2>}
          <Words leaf={scene} />
        </div>
      </section>
    );
  }
  if (
    frame.moment === "between_sessions" ||
    frame.test ||
    pcWith(frame, frame.seat)?.present === false
  )
    return null;
  return (
    <section class="stage empty">
      <CardBack />
      <p>Say what you do. When something is at risk, the Dealer will call for a test.</p>
    </section>
  );
}
