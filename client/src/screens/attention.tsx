// Getting a player's attention: in another tab, on a phone that was put down, or further down the page.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isAutomatic, isWaitedFor, useTable } from "../seat";
import { onceStill } from "../ui";
import { ringBell, unlockBellOnTaps } from "./bell";

const TYPING = "input[type=text], textarea";

/** Returns a ref for the line that says whose move it is. */
export function useAttention() {
  const { frame } = useTable();
  const turn = useRef<HTMLParagraphElement>(null);
  const { name, paused, knocks } = frame.room;
  // Someone who plays alone is never kept waiting.
  const alone = isAutomatic(frame) && frame.posse.length === 1;
  const waitedFor = (isWaitedFor(frame) && !alone) || Boolean(knocks?.length);

  useEffect(unlockBellOnTaps, []);
  useEffect(() => {
    const news = paused ? "■ Paused · " : waitedFor ? "● Your move · " : "";
    document.title = `${news}${name} · Texarkana`;
    if (waitedFor && !paused) nudge();
    return () => {
      document.title = "Texarkana";
    };
  }, [waitedFor, name, paused]);

  // The button that was pressed has gone, so give the keyboard somewhere to go on from.
  useEffect(() => {
    if (document.activeElement === document.body) turn.current?.focus({ preventScroll: true });
  }, [frame.prompt]);
  return turn;
}

/** An iPhone cannot vibrate, nor ring once the page is out of sight, so it rings while in sight. */
function nudge() {
  const canVibrate = "vibrate" in navigator;
  if (canVibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate(120);
  if (document.hidden || (!canVibrate && matchMedia("(pointer: coarse)").matches)) ringBell();
}

/** On a small screen a new step can begin out of sight: show the test, and then what to do. */
export function useMoveInView(turn: RefObject<HTMLElement | null>) {
  const { frame, desk } = useTable();
  const dealer = frame.role === "dealer";
  const concerned = dealer || frame.test?.pc === frame.seat || frame.turn.yours;
  // A book keeps its reader's place.
  const follows = !isAutomatic(frame);
  // A Dealer with real cards has a finger on the grid, and leaves it only for words to read aloud.
  const onTheGrid = dealer && frame.settings.cards === "real";
  const outcomes = desk?.waiting.map((each) => each.title).join() ?? "";
  const show = (...selectors: string[]) =>
    onceStill(() => {
      if (document.activeElement?.matches(TYPING)) return;
      const table = turn.current?.closest(".table");
      for (const each of selectors)
        table?.querySelector(each)?.scrollIntoView({ block: "nearest" });
    });
  useLayoutEffect(() => {
    if (follows) return show("header");
  }, [frame.scene, !dealer && frame.spotlight?.title, frame.narration?.join(), outcomes]);
  useLayoutEffect(() => {
    const move =
      ".own .moves button.primary, .own .submit, .own .hand:has(button), .own .moves button";
    if (follows && concerned && !onTheGrid)
      return show("header", ...(isWaitedFor(frame) ? [move] : []));
  }, [frame.test?.id, frame.moment, frame.turn.yours]);
}
