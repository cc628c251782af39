import { useLayoutEffect, useState } from "preact/hooks";
import { api, isBlip, sentenceOf } from "../net/api";

const RETRY_MS = 2000;

/** Fetches again whenever `version` changes, and shows the old value meanwhile. A blip is retried.
 * Without a path it fetches nothing. */
export function useFetched<T>(
  path: string | null,
  token: string,
  version: unknown = 0,
  get = (path: string) => api<T>("GET", path, token),
) {
  const [value, setValue] = useState<T>();
  const [error, setError] = useState("");
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  // The request goes out before the browser paints, and not a frame later.
  useLayoutEffect(() => {
    if (path === null) return;
    let wanted = true;
    let retry: ReturnType<typeof setTimeout>;
    get(path).then(
      (fetched) => {
        if (!wanted) return;
        setValue(fetched);
        setError("");
      },
      (failure) => {
        if (!wanted) return;
        setError(sentenceOf(failure));
        if (isBlip(failure)) retry = setTimeout(reload, RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [path, token, version, reloads]);
  return { value, error, setValue, reload };
}
