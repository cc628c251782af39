import { useTable } from "../seat";
import type { Descriptor, PcView } from "../types";
export function Marks({ pc }: { pc: PcView }) {
  if (!pc.descriptors.length) return null;
  return (
    <ul class="marks">
      {pc.descriptors.map((each) => (
        <li key={each.name} data-kind={each.kind} data-mark={each.mark}>
          <Marked descriptor={each} pc={pc} />
        </li>
      ))}
    </ul>
  );
}

export function Marked(props: { descriptor: Descriptor; pc: Pick<PcView, "id" | "sheet"> }) {
  const { descriptor, pc } = props;
  const { name, kind, mark } = descriptor;
  const untouched = useTable().frame.glance?.never_came_up[pc.id]?.includes(name);
  const offLimits = mark === "ready" && pc.sheet?.off_limits?.includes(name);
  return (
    <>
      <span class="unseen">{kind} </span>
      <span class="name">{name}</span>{" "}
      <small class={mark === "ready" && !offLimits ? "unseen" : ""}>
        {offLimits ? "off limits" : mark}
      </small>
      {untouched && mark === "ready" && !offLimits && (
        <span class="untouched" role="img" aria-label="has never come up" />
      )}
    </>
  );
}
