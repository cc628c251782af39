// The current scene on the Dealer's desk: all that is prepared in it is a tap away.

import { NpcNumbers } from "../desk/NpcNumbers";
import { TemptForm } from "../desk/TemptForm";
import { Prepared, TestForm } from "../desk/TestForm";
import { Settle } from "../realCards/RealCardsGrid";
import { CareNote } from "../room/LinesAndVeils";
import { Do } from "../seat/Act";
import { offersOf, useTable } from "../seat/context";
import { useContents } from "../seat/useDocuments";
import type { PreparedTest, Temptation } from "../types";
import { signed } from "../ui/Chips";
import { DialogButton } from "../ui/Dialog";
import { isolated } from "../ui/direction";
import { BothSides } from "./Leaf";
import { PartForm } from "./PartForm";
import { PartNotes } from "./PartNotes";
import { CastMember, SetTheScene, ShowSomething } from "./showing";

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
      {frame.moment === "between_tests" && (
        <div class="cues">
          <Tests tests={desk.tests} />
          <Temptations temptations={desk.temptations} />
        </div>
      )}
      <CareNote optional />
      <BothSides leaf={scene} />
    </section>
  );
}

function Tests({ tests }: { tests: PreparedTest[] }) {
  const { frame } = useTable();
  return tests.map((test) => {
    const attempt = test.attempt || "A test";
    const difficulty =
      typeof test.difficulty === "number" && `Difficulty ${signed(test.difficulty)}`;
    const terms = [test.trumps?.join(", "), difficulty, test.against, test.horror && "horror"];
    const label = (
      <>
        {attempt} <small>{terms.filter(Boolean).join(" · ")}</small>
      </>
    );
    return (
      <DialogButton key={JSON.stringify(test)} title={attempt} label={label}>
        {frame.settings.cards === "real" ? (
          <AtARealTable test={test} />
        ) : (
          <TestForm prepared={test} />
        )}
      </DialogButton>
    );
  });
}

/** The Dealer runs it by hand, so needs the NPC's ratings in view. */
function AtARealTable({ test }: { test: PreparedTest }) {
  const { frame } = useTable();
  const npc = useContents()?.find((each) => each.kind === "npc" && each.title === test.against);
  const terms = (
    <>
      <Prepared test={test} />
      <p>
        {[
          typeof test.difficulty === "number"
            ? `Difficulty ${signed(test.difficulty)}.`
            : npc && "The Difficulty is their rating in the first trump, or 0.",
          test.horror && " Horror.",
        ]}
      </p>
      {npc && <NpcNumbers id={npc.id} />}
    </>
  );
  return (
    <>
      {terms}
      <div class="row">
        {frame.posse
          .filter((pc) => pc.able)
          .map((pc) => (
            <DialogButton
              key={pc.id}
              title={`${test.attempt || "A test"}: ${pc.name}`}
              label={pc.name}
            >
              {terms}
              <Settle pc={pc} prepared={test} />
            </DialogButton>
          ))}
      </div>
      {npc && <PartNotes kind="npc" id={npc.id} wordsOnly />}
    </>
  );
}

/** Only the Flaws that the Dealer is offered now, so none that is used, overcome or off limits. */
function Temptations({ temptations }: { temptations: Temptation[] }) {
  const { frame } = useTable();
  return temptations.flatMap(({ flaws = [], lure = "" }) =>
    offersOf(frame, "tempt").map(({ who, flaw }) => {
      const pc = frame.posse.find((each) => each.name === who);
      if (!pc || !flaws.includes(flaw)) return null;
      const descriptor = pc.descriptors.find((each) => each.name === flaw);
      return (
        <DialogButton
          key={`${who} ${flaw} ${lure}`}
          title={`${isolated(flaw)}: ${isolated(who)}`}
          look="lure"
          label={
            <>
              Tempt {isolated(who)}: {isolated(flaw)} <small>{lure}</small>
            </>
          }
        >
          {frame.settings.cards === "real" ? (
            <Settle pc={pc} descriptor={descriptor} lure={lure} />
          ) : (
            <TemptForm pc={pc} flaw={flaw} lure={lure} />
          )}
        </DialogButton>
      );
    }),
  );
}
