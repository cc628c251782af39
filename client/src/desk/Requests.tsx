import { Act, ActForm, seatOf, useTable } from "../seat";
import { readiness, usePlaybooks } from "../sheet/playbooks";
import type { PcView } from "../types";
import { isolated } from "../ui";
import { plainTest, TestForm } from "./TestForm";

/** Those `aboutTheTest` must be seen before it is decided. The rest can wait below its buttons. */
export function Questions({ aboutTheTest = false }) {
  const { questions = [] } = useTable().frame;
  const these = questions.filter(({ kind }) => ["trait", "help"].includes(kind) === aboutTheTest);
  return these.reverse().map(({ text, replies }) => (
    <div key={text} class="hint spread">
      <p>{text}</p>
      <div class="row">
        {replies.map(({ label, command }, no) => (
          <Act key={label} like={command} look={no ? "quiet" : ""}>
            {label}
          </Act>
        ))}
      </div>
    </div>
  ));
}

/** All that waits on the Dealer's word, apart from the test itself. */
export function Requests() {
  const { frame } = useTable();
  const { posse } = frame;
  const latecomers = posse.filter((pc) => !pc.dealt_in && !pc.dead && seatOf(frame, pc.id)?.online);
  return (
    <>
      <Questions />
      {latecomers.map((pc) => (
        <div key={pc.id} class="hint spread">
          <p>
            <b>{isolated(pc.name)}</b> is {pc.draft ? "still making a character" : "here"}, and has
            not been dealt in. <Readiness pc={pc} />
          </p>
          <Act like={{ do: "arrive", who: pc.name }} optional>
            Deal in {pc.name}
          </Act>
        </div>
      ))}
      {posse
        .filter((pc) => pc.asking !== null)
        .map((pc) => (
          <div key={pc.id} class="hint spread">
            <p>
              <b>{isolated(pc.name)}</b> asks for a test. <i>{pc.asking}</i>
            </p>
            {frame.settings.cards === "dealt" && (
              <ActForm like={plainTest(pc)} optional title={`Test ${pc.name}`} label="Set it up">
                <TestForm who={pc.id} />
              </ActForm>
            )}
            <Act like={{ do: "drop_ask", who: pc.name }} look="quiet">
              No test needed
            </Act>
          </div>
        ))}
      {posse
        .filter((pc) => pc.demand)
        .map((pc) => (
          <div key={pc.id} class="hint spread">
            <p>
              <b>{isolated(pc.name)}</b> is choosing cards to {pc.demand?.action}.
            </p>
            <div class="row">
              <Act like={{ do: "end_demand", who: pc.name, at_random: true }} look="quiet" optional>
                Pick them at random
              </Act>
              <Act like={{ do: "end_demand", who: pc.name, at_random: undefined }} look="quiet">
                Let it go
              </Act>
            </div>
          </div>
        ))}
    </>
  );
}

/** Apart, so that the playbooks are fetched only when someone is late. */
const Readiness = ({ pc }: { pc: PcView }) => <small>{readiness(usePlaybooks().guide, pc)}</small>;
