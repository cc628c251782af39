import { Act } from "../seat/Act";
import { useTable } from "../seat/context";

/** What to move by hand. Each order stays until the Dealer ticks it off. */
export function Orders() {
  return useTable().frame.orders?.map(({ id, lines }) => (
    <div key={id} class="hint spread order">
      <p>{lines.join(" ")}</p>
      <Act like={{ do: "tick_off", order: id }}>Done</Act>
    </div>
  ));
}
