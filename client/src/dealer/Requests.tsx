import { Act } from "../table/Act";
import { useTable } from "../table/context";

/** What players have asked for, and what the Dealer has asked of them. */
export function Requests() {
  const { posse } = useTable().frame;
  return (
    <>
      {posse
        .filter((pc) => pc.asking !== null)
        .map((pc) => (
          <div key={pc.id} class="hint spread">
            <p>
              <b>{pc.name}</b> asks for a test. {pc.asking}
            </p>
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
              <b>{pc.name}</b> is choosing cards to {pc.demand?.action}.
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
