import { Act, Do, useTable } from "../seat";

/** What to move by hand. Each order stays until it is ticked off, so the latest comes first. */
export function Orders() {
  const { orders = [], role } = useTable().frame;
  return (
    <>
      {[...orders].reverse().map(({ id, lines }) => (
        <div key={id} class="hint spread order">
          <p>{lines.join(" ")}</p>
          <Act like={{ do: "tick_off", order: id }}>Done</Act>
        </div>
      ))}
      {role === "dealer" && orders.length > 1 && (
        <Do command={{ do: "tick_off" }} look="quiet">
          All of these are done
        </Do>
      )}
    </>
  );
}
