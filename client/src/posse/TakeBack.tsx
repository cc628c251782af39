import { Act, ActForm, pcWith, seatOf, useTable } from "../seat";
import { Confirm } from "../ui";

/** One tap, unless it would remove a PC. */
export function TakeBack({ label = "Take back" }: { label?: string }) {
  const { frame } = useTable();
  const button = { like: { do: "take_back" as const }, look: "quiet" };
  if (!frame.take_back_removes.length) return <Act {...button}>{label}</Act>;
  return (
    <ActForm {...button} title="Take back" label={label}>
      <Removing />
    </ActForm>
  );
}

function Removing() {
  const { frame } = useTable();
  const names = frame.take_back_removes.map((id) => pcWith(frame, id)?.name).join(" and ");
  const seated = frame.take_back_removes.some((id) => seatOf(frame, id)?.devices);
  if (!names) return <p>That is no longer the latest move.</p>;
  return (
    <Confirm name="take-back" submit="Remove them" look="danger" sends={{ do: "take_back" }}>
      <p>
        Your last move added {names}. Taking it back removes them with all that is on their sheet
        {seated && ", and signs their player out"}.
      </p>
    </Confirm>
  );
}
