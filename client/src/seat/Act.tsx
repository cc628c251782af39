// Buttons for commands. The server says what is allowed, so the page holds no rule.

import type { ComponentChildren } from "preact";
import type { Command } from "../types";
import { Button, type Looks, useDialog } from "../ui";
import { type Like, offered, useTable, whyNot } from "./context";

type Props = Looks & {
  like: Like;
  /** When the command is not allowed, hide the button and do not grey it out. */
  optional?: boolean;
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
export function Do(props: Looks & { command: Command }) {
  return <Button {...props} busy={useTable().busy} onClick={useTap()(props.command)} />;
}

/** Opens the form for a command that needs more than a tap. */
export function ActForm(props: Props & { title: string; label?: ComponentChildren }) {
  const { show } = useDialog();
  return (
    <Gated {...props} onClick={() => show(props.title, props.children)}>
      {props.label ?? props.title}
    </Gated>
  );
}

export function Gated(props: Props & { onClick: () => void }) {
  const { frame, busy, toast } = useTable();
  const allowed = offered(frame, props.like);
  const reason = allowed ? undefined : whyNot(frame, props.like);
  if (!allowed && (!reason || props.optional)) return null;
  const tap = () => (reason ? toast(reason) : busy || props.onClick());
  return <Button {...props} busy={busy} blocked={!allowed} title={reason} onClick={tap} />;
}
