import type { ComponentChildren } from "preact";

/** What every kind of button can be given. */
export type Looks = {
  look?: string;
  /** In small letters, under the label. */
  hint?: ComponentChildren;
  /** Ends the label for a screen reader, where several buttons look alike. */
  about?: string;
  children?: ComponentChildren;
};

/** One that is `blocked` or `busy` can still be reached, so that it can say why. */
export function Button(
  props: Looks & { onClick: () => unknown; busy?: boolean; blocked?: boolean; title?: string },
) {
  return (
    <button
      type="button"
      class={props.look}
      aria-disabled={props.busy || props.blocked}
      data-blocked={props.blocked ? "" : undefined}
      title={props.title}
      onClick={() => props.onClick()}
    >
      {props.children} {props.hint && <small>{props.hint}</small>}
      {props.about && <span class="unseen">{props.about}</span>}
    </button>
  );
}
