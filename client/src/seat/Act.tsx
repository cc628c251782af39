// Buttons for commands. The server says what is allowed, so the page holds no rule.

import type { ComponentChildren } from "preact";
import type { Command } from "../types";
import { useDialog } from "../ui/Dialog";
import { type Like, offered, useTable, whyNot } from "./context";

type Props = {
  like: Like;
  look?: string;
  /** When the command is not allowed, hide the button and do not grey it out. */
  optional?: boolean;
  children: ComponentChildren;
};

/** A tap in a dialog closes it, since it would hide what the tap did. */
function useTap() {
  const { act } = useTable();
  const { close } = useDialog();
  return (command?: Command) => () => {
    if (command) act(command);
    close();
  };
}

export const Act = (props: Props) => (
  <Gated {...props} onClick={useTap()(offered(useTable().frame, props.like))} />
);

/** For a command that the server proposed whole, or that names a part of the adventure. */
export function Do(props: { command: Command; look?: string; children: ComponentChildren }) {
  const [{ busy }, tap] = [useTable(), useTap()];
  return (
    <button type="button" class={props.look} aria-disabled={busy} onClick={tap(props.command)}>
      {props.children}
    </button>
  );
}

/** Opens the form for a command that needs more than a tap. */
export function ActForm(
  props: Omit<Props, "children"> & {
    title: string;
    label?: ComponentChildren;
    children: ComponentChildren;
  },
) {
  const { show } = useDialog();
  return (
    <Gated {...props} onClick={() => show(props.title, props.children)}>
      {props.label ?? props.title}
    </Gated>
  );
}

export function Gated(props: Props & { onClick: (event: MouseEvent) => void }) {
  const { frame, busy, toast } = useTable();
  const allowed = offered(frame, props.like);
  const reason = allowed ? undefined : whyNot(frame, props.like);
  if (!allowed && (!reason || props.optional)) return null;
  return (
    <button
      type="button"
      class={props.look}
      aria-disabled={busy || !allowed}
      data-blocked={reason ? "" : undefined}
      title={reason}
      onClick={(event) => (reason ? toast(reason) : busy || props.onClick(event))}
    >
      {props.children}
    </button>
  );
}
