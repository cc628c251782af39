// From an empty page to a running game, in the one tab that may have it.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../net/device";
import { startWorker } from "./bridge";
import type { News } from "./messages";
import { keepForOffline, moveToANewerSite } from "./offline";

const LOCK = "texarkana";
const RELOAD_MS = 1000;
const STUCK_MS = 30_000;

export type Start = News & {
  tab?: "ours" | "another";
  stuck?: boolean;
  offline?: boolean;
};

export function useStart() {
  const [start, setStart] = useState<Start>({});
  useEffect(() => {
    begin((news) => setStart((was) => ({ ...was, ...news })));
  }, []);
  return start;
}

/** The other tab loses the lock, and stops. */
export async function takeFromTheOtherTab() {
  await navigator.locks.request(LOCK, { steal: true }, () => undefined);
  location.reload();
}

function begin(note: (news: Start) => void) {
  let worker: Worker | undefined;
  // After a reload, the page that was here before may take a moment to let go.
  const waiting = setTimeout(() => note({ tab: "another" }), RELOAD_MS);
  async function run() {
    clearTimeout(waiting);
    await moveToANewerSite();
    worker = startWorker(watched(note));
    note({ tab: "ours" });
    await new Promise(() => undefined);
  }
  // Without locks, the store still refuses a tab that has fallen behind.
  if (!navigator.locks) return run();
  navigator.locks.request(LOCK, run).catch((error) => {
    if (error.name !== "AbortError") return run();
    worker?.terminate();
    note({ tab: "another" });
  });
}

/** Notices a start that hangs, and one that took the whole tab down last time. */
function watched(note: (news: Start) => void) {
  const mark = (starting: boolean) => remember("starting", starting, "sessionStorage");
  note({ stuck: recall("starting", false, "sessionStorage") });
  mark(true);
  addEventListener("pagehide", () => mark(false));
  let timer = setTimeout(() => note({ stuck: true }), STUCK_MS);
  return (news: News) => {
    note(news);
    clearTimeout(timer);
    if (!news.ready) {
      timer = setTimeout(() => note({ stuck: true }), STUCK_MS);
      return;
    }
    mark(false);
    keepForOffline().then(
      () => note({ offline: true }),
      () => undefined,
    );
  };
}
