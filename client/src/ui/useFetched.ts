import { useLayoutEffect, useState } from "preact/hooks";
import { api, isBlip, sentenceOf } from "../net/api";

const RETRY_MS = 2000;

/** Asks again whenever `keys` change, and shows the old answer meanwhile. A blip is retried.
 * With `everyMs` it goes on asking, until it is `refused`. */
export function useAnswer<T>(ask: (() => Promise<T>) | null, keys: unknown[], everyMs?: number) {
  const [answer, setAnswer] = useState<{ value?: T; error?: string; refused?: boolean }>({});
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  const setValue = (value: T) => setAnswer({ value });

  // The request goes out before the browser paints, and not a frame later.
  useLayoutEffect(() => {
    let wanted = true;
    let again: ReturnType<typeof setTimeout>;
    ask?.().then(
      (value) => {
        if (!wanted) return;
        setValue(value);
        if (everyMs) again = setTimeout(reload, everyMs);
      },
      (failure) => {
        if (!wanted) return;
        setAnswer(({ value }) => ({
          value,
          error: sentenceOf(failure),
          refused: !isBlip(failure),
        }));
        if (isBlip(failure)) again = setTimeout(reload, everyMs ?? RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(again);
    };
  }, [...keys, reloads]);

  return { error: "", ...answer, setValue, reload };
}

/** Without a path it fetches nothing. */
export const useFetched = <T>(path: string | null, token: string, version?: unknown) =>
  useAnswer(path === null ? null : () => api<T>("GET", path, token), [path, token, version]);
