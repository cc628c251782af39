import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { keepDraft, recallDraft } from "../../net/device";
import type { Command } from "../../types";
import { type Draft, type FormState, Move, type Shelf, Writing } from "./kinds";

/** Whose forms these are, a seat's or the front page's, and the only way that they reach a table. */
export const FormOwner = createContext({
  owner: "front",
  prompt: "",
  send: async (_command: Command, _prompt?: string) => {},
  /** Tells of a job that failed after its form was closed. */
  tellLate: (_sentence: string) => {},
});

/** A form that is closed on its way and opened again must be the same form, not a copy. */
const opened = new Map<string, unknown>();

function useKept<T extends object, F extends FormState<T>>(
  subject: string,
  open: (shelf: Shelf<T>) => F,
) {
  const key = `${useContext(FormOwner).owner} ${subject}`;
  const [, redraw] = useState({});
  const form = useMemo(() => {
    const earlier = opened.get(key) as F | undefined;
    if (earlier?.onItsWay) return earlier;
    return open({ recall: () => recallDraft<Draft<T>>(key), keep: (it) => keepDraft(key, it) });
  }, [key]);
  opened.set(key, form);
  form.redraw = () => redraw({});
  return form;
}

/** Each `subject` of a form has a draft of its own. */
export function useMove<T extends object>(name: string, blank: T, subject?: unknown, era?: string) {
  const { prompt } = useContext(FormOwner);
  const open = (shelf: Shelf<T>) => new Move(name, shelf, blank, prompt, era);
  return useKept(`${name} ${subject ?? ""}`, open);
}

export function useWriting<T extends object>(
  name: string,
  saved: T,
  subject?: unknown,
  long?: (keyof T)[],
) {
  const open = (shelf: Shelf<T>) => new Writing(name, shelf, saved, long);
  const form = useKept(`${name} ${subject ?? ""}`, open);
  useLayoutEffect(() => form.follow(saved));
  return form;
}
