// What is waiting under Notes. It must reach someone who is looking anywhere else.
import { useEffect } from "preact/hooks";
import { placeOf, recall, remember } from "../net/device";
import { useTable } from "../seat";
import { useSubjects } from "./LinesAndVeils";

export const whispersIn = (counts: Record<string, number> = {}) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** In a few words, or none. */
export function useUnread(reading: boolean) {
  const { frame, seated } = useTable();
  const [notes, veils] = [`whispers.${placeOf(seated)}`, `subjects.${placeOf(seated)}`];
  const count = whispersIn(frame.room.whispers);
  const { groups } = useSubjects(frame.role === "dealer");
  const subjects = groups.flatMap(({ kind, subjects }) => subjects.map((e) => kind + e.text));
  useEffect(() => {
    if (!reading) return;
    remember(notes, count);
    remember(veils, subjects);
  }, [reading, count, subjects.join()]);
  if (reading) return "";
  if (subjects.some((each) => !recall<string[]>(veils, []).includes(each)))
    return "New line or veil";
  return count > recall(notes, 0) ? "New secret note" : "";
}
