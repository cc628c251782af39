// A tap or a key does only what was meant. These guard every control, so no screen has to.
const CONTROLS = "button, a, summary, .picks input, .toggle, .file";
const DOUBLE_TAP_MS = 400;
const STILL_MS = 700;

let lastTouch = Number.NEGATIVE_INFINITY;

let lastPress = Number.NEGATIVE_INFINITY;
const ANSWER_MS = 5000;

/** Whether what has just come is likely the answer to a button pressed here. It says so once. */
export function justTapped() {
  const recent = performance.now() - lastPress < ANSWER_MS;
  lastPress = Number.NEGATIVE_INFINITY;
  return recent;
}

let pending: ReturnType<typeof setTimeout> | undefined;

/**
 * Runs `move` once the last tap is well over, and not at all if another comes first: that finger has
 * found its place. It replaces any move that is still waiting, and returns the way to call it off.
 */
export function onceStill(move: () => void) {
  clearTimeout(pending);
  const touch = lastTouch;
  const left = touch + STILL_MS - performance.now();
  if (left <= 0) return move();
  const timer = setTimeout(() => lastTouch === touch && move(), left);
  pending = timer;
  return () => clearTimeout(timer);
}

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
    if (control?.matches("button:not([aria-pressed])")) lastPress = performance.now();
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
  addEventListener("pointerdown", () => (lastTouch = performance.now()), true);
  addEventListener("keydown", pressed, true);
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
