// What the Dealer does to a session as a whole.

import { Explain } from "../rules/Explain";
import { ActForm, LIMITS, useTable } from "../seat";
import { Form, isolated, type Option, PickOne, useMove } from "../ui";

type Reward = "grit" | "will";
const REWARDS: Option<Reward | undefined>[] = [
  { value: undefined, label: "No" },
  { value: "grit", label: `Yes: ${LIMITS.MOTIVATION_REWARDS.grit} Grit` },
  { value: "will", label: `Yes: ${LIMITS.MOTIVATION_REWARDS.will} Will` },
];

export const EndSessionButton = () => (
  <ActForm
    like={{ do: "end_session" }}
    look="quiet"
    title={`End session ${useTable().frame.session}`}
    label="End the session"
  >
    <EndSession />
  </ActForm>
);

function EndSession() {
  const { frame } = useTable();
  const form = useMove(
    "end-session",
    { chosen: {} as Record<string, Reward | undefined> },
    frame.session,
    String(frame.session),
  );
  const { chosen } = form.values;
  const played = frame.posse.filter((pc) => pc.dealt_in && !pc.dead);
  const rewards = Object.fromEntries(
    played.flatMap(({ id, name }) => (chosen[id] ? [[name, chosen[id]]] : [])),
  );
  return (
    <Form form={form} submit="End the session" sends={{ do: "end_session", rewards }}>
      <p>
        Ask the table: was each of them driven by their Motivation? The player picks the reward.
        Grit stops at {LIMITS.MAX_GRIT}, and Will at {LIMITS.MAX_WILL}.
      </p>
      {played.map((pc) => (
        <div key={pc.id}>
          <PickOne
            label={`${isolated(pc.name)}: ${isolated(pc.sheet?.motivation ?? "no Motivation written")} (Grit ${pc.standing.grit}, Will ${pc.standing.will})`}
            options={REWARDS}
            value={chosen[pc.id]}
            onChange={(reward) => form.change({ chosen: { ...chosen, [pc.id]: reward } })}
          />
          {pc.driven.length > 0 && (
            <i>They marked: {pc.driven.map((each) => isolated(each) || "a moment").join("; ")}</i>
          )}
        </div>
      ))}
      <Explain topic="sessions" />
    </Form>
  );
}
