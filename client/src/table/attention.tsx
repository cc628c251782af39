// Getting a player's attention: in another tab, in a pocket, or through a screen reader.
import { useEffect, useRef, useState } from "preact/hooks";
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
