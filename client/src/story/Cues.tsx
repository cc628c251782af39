// A scene's options on the desk: a tap each while they are open, and folded away while not.

import { NpcNumbers } from "../desk/NpcNumbers";
import { TemptForm } from "../desk/TemptForm";
import { Prepared, TestForm } from "../desk/TestForm";
import { Settle } from "../realCards/RealCardsGrid";
import { Do, offersOf, useParts, useTable } from "../seat";
import type { Cue, Follow, PreparedTest } from "../types";
import { DialogButton, dotted, Fold, isolated, signed } from "../ui";
import { PartNotes } from "./PartNotes";

export function Cues({ cues }: { cues: Cue[] }) {
  const fitting = cues.filter((each) => !each.temptation || each.temptation.flaws?.length);
  const closed = fitting.filter((each) => each.closed);
  const list = (some: Cue[]) => (
    <div class="cues">
      {some.map((cue) => cue.test && <Test key={cue.key} cue={cue} test={cue.test} />)}
      {some.map((cue) => cue.temptation && <Temptation key={cue.key} cue={cue} />)}
      {some.map((cue) => cue.follow && <Choice key={cue.key} cue={cue} follow={cue.follow} />)}
    </div>
  );
  return (
    <>
      {list(fitting.filter((each) => !each.closed))}
      {closed.length > 0 && <Fold title={`Closed or used (${closed.length})`}>{list(closed)}</Fold>}
    </>
  );
}

function Choice({ cue, follow }: { cue: Cue; follow: Follow }) {
  const present = useTable().frame.posse.filter((pc) => pc.present);
  const by = (who = "") => ({ ...follow, who, chips: follow.chips?.map((e) => ({ ...e, who })) });
  const hint = dotted(cue.closed, cue.does);
  if (!follow.chips?.length || present.length === 1) {
    return (
      <Do command={by(present[0]?.name)} look="choice" hint={hint}>
        {cue.label}
      </Do>
    );
  }
  return (
    <DialogButton title={cue.label} look="choice" hint={hint}>
      <p>Who does it? ({cue.does})</p>
      <div class="row">
        {present.map((pc) => (
          <Do key={pc.id} command={by(pc.name)}>
            {pc.name}
          </Do>
        ))}
      </div>
    </DialogButton>
  );
}

function Test({ cue, test }: { cue: Cue; test: PreparedTest }) {
  const { frame } = useTable();
  const manner = [cue.closed, test.forced && "Comes at once", test.everyone && "everyone"];
  if (test.foes?.length) {
    const foes = test.foes.slice(0, Math.max(1, frame.posse.filter((pc) => pc.able).length));
    return (
      <Do
        command={{ do: "begin_fight", foes, option: cue.key }}
        hint={dotted(...manner, `Brings on ${foes.join(", ")}`)}
      >
        {cue.label}
      </Do>
    );
  }
  const terms = [
    ...manner,
    test.trumps?.join(", "),
    typeof test.difficulty === "number" && `Difficulty ${signed(test.difficulty)}`,
    cue.modifier && `Modifier ${signed(cue.modifier)}`,
    test.against,
    test.horror && "horror",
  ];
  return (
    <DialogButton title={cue.label} hint={dotted(...terms)}>
      {frame.settings.cards === "real" ? (
        <AtARealTable cue={cue} test={test} />
      ) : (
        <TestForm prepared={test} option={cue.key} modifier={cue.modifier} />
      )}
    </DialogButton>
  );
}

/** The Dealer runs it by hand, so needs the NPC's ratings in view. */
function AtARealTable({ cue, test }: { cue: Cue; test: PreparedTest }) {
  const { frame } = useTable();
  const npc = useParts("npc")?.find((each) => each.title === test.against);
  const terms = (
    <>
      <Prepared test={test} />
      <p>
        {[
          typeof test.difficulty === "number"
            ? `Difficulty ${signed(test.difficulty)}.`
            : npc &&
              "The Difficulty is their rating below in the first trump suit, or 0 if none is listed.",
          cue.modifier ? ` Modifier ${signed(cue.modifier)}.` : "",
          test.horror && " Horror.",
        ]}
      </p>
      {Object.keys(test.flaws ?? {}).length > 0 && (
        <p>It touches these Flaws: {Object.keys(test.flaws ?? {}).join(", ")}.</p>
      )}
      {npc && <NpcNumbers id={npc.id} />}
    </>
  );
  return (
    <>
      {terms}
      <p>Who tries it?</p>
      <div class="row">
        {frame.posse
          .filter((pc) => pc.able)
          .map((pc) => (
            <DialogButton key={pc.id} title={`${cue.label}: ${pc.name}`} label={pc.name}>
              {terms}
              <Settle pc={pc} cue={cue} />
            </DialogButton>
          ))}
      </div>
      {npc && <PartNotes kind="npc" id={npc.id} wordsOnly />}
    </>
  );
}

/** Only the Flaws that the Dealer is offered now, so none that is used, overcome or off limits. */
function Temptation({ cue }: { cue: Cue }) {
  const { frame } = useTable();
  const aimed = frame.posse.find((each) => each.name === cue.temptation?.who);
  return offersOf(frame, "tempt").map(({ who, flaw }) => {
    const pc = frame.posse.find((each) => each.name === who);
    if (!pc || !cue.temptation?.flaws?.includes(flaw) || (aimed && aimed !== pc)) return null;
    const descriptor = pc.descriptors.find((each) => each.name === flaw);
    return (
      <DialogButton
        key={`${who} ${flaw}`}
        title={`${isolated(flaw)}: ${isolated(who)}`}
        look="lure"
        label={`Tempt ${isolated(who)}: ${isolated(flaw)}`}
        hint={dotted(cue.closed, cue.label)}
      >
        {frame.settings.cards === "real" ? (
          <Settle pc={pc} descriptor={descriptor} cue={cue} />
        ) : (
          <TemptForm pc={pc} flaw={flaw} cue={cue} />
        )}
      </DialogButton>
    );
  });
}
