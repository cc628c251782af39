// Getting a player's attention: in another tab, in a pocket, or through a screen reader.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { latestEntry, useTable } from "./context";

/** Returns a ref for the line that says whose move it is. */
export function useAttention(pane: boolean) {
  const { frame } = useTable();
  const turn = useRef<HTMLParagraphElement>(null);
  const waitedFor =
    (frame.turn.yours && (frame.role === "player" || !frame.moment.startsWith("between"))) ||
    Boolean(frame.room.knocks?.length);

  useEffect(() => {
    if (pane) return;
    document.title = `${waitedFor ? "● Your move · " : ""}${frame.room.name} · Texarkana`;
    if (waitedFor && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(120);
      if (document.hidden) chime();
    }
    return () => {
      document.title = "Texarkana";
    };
  }, [waitedFor, frame.room.name]);

  // The button that was pressed has gone, so give the keyboard somewhere to go on from.
  useEffect(() => {
    if (document.activeElement === document.body) turn.current?.focus({ preventScroll: true });
  }, [frame.prompt]);
  return turn;
}

/** On a small screen a new step can begin out of sight: show the test, and then what to do. */
export function useMoveInView(turn: RefObject<HTMLElement | null>) {
  const { frame } = useTable();
  const concerned = frame.role === "dealer" || frame.test?.pc === frame.seat || frame.turn.yours;
  useLayoutEffect(() => {
    const table = turn.current?.closest(".table");
    if (!table || !concerned || document.activeElement?.matches("input[type=text], textarea"))
      return;
    const show = (selector: string) =>
      table.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    show(".coach, .stage h2");
    if (frame.turn.yours && !frame.moment.startsWith("between")) {
      show(".own .moves button.primary, .own .submit, .own .hand:has(button), .own .moves button");
    }
  }, [frame.test?.id, frame.moment, frame.turn.yours]);
}

function chime() {
  const audio = new AudioContext();
  const bell = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, 1);
  bell.connect(volume).connect(audio.destination);
  bell.onended = () => audio.close();
  bell.start();
  bell.stop(1);
}

/** Reads out what has just happened, and then whose move it is. */
export function Announcer() {
  const { frame } = useTable();
  const heard = useRef(latestEntry(frame));
  const [words, setWords] = useState("");
  useEffect(() => {
    const fresh = frame.log.lines.filter((line) => line.entry > heard.current);
    heard.current = latestEntry(frame);
    if (fresh.length) setWords([...fresh.map((line) => line.text), frame.turn.text].join(" "));
  }, [latestEntry(frame)]);
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {words}
    </p>
  );
}
