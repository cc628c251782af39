// A tap or a key does only what was meant. These guard every control, so no screen has to.
const CONTROLS = "button, a, summary, .picks input, .toggle, .file";
const DOUBLE_TAP_MS = 400;

let covered: { x: number; y: number } | null = null;

/** Covers the spot that was just tapped. A dialog lies over the page's cover, so has its own. */
export function cover(spot = covered) {
  covered = spot;
  for (const each of document.querySelectorAll<HTMLElement>(".cover")) {
    each.style.cssText = spot ? `display: block; translate: ${spot.x}px ${spot.y}px` : "";
  }
}

export function guardAgainstDoubleTaps() {
  document.body.append(Object.assign(document.createElement("div"), { className: "cover" }));
  let uncover: ReturnType<typeof setTimeout>;
  function tapped(event: MouseEvent) {
    const control = (event.target as Element).closest(CONTROLS);
    // A key's click has no detail. A stepper is meant to be tapped again and again.
    if (!control || !event.detail || control.closest("[data-repeats]")) return;
    if (event.detail > 1) return swallow(event);
    cover({ x: event.clientX, y: event.clientY });
    clearTimeout(uncover);
    uncover = setTimeout(() => cover(null), DOUBLE_TAP_MS);
  }
  function pressed(event: KeyboardEvent) {
    const heldDown = event.repeat && ["Enter", " "].includes(event.key);
    if (heldDown && !(event.target as Element).matches("textarea, input[type=text]"))
      swallow(event);
  }
  addEventListener("click", tapped, true);
  addEventListener("keydown", pressed, true);
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
