import { useEffect, useState } from "preact/hooks";
import { api, sentenceOf } from "../net/api";

/** Fetches again whenever `version` changes, and shows the old value meanwhile. */
export function useFetched<T>(path: string, token: string, version: unknown = 0) {
  const [value, setValue] = useState<T>();
  const [error, setError] = useState("");
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let wanted = true;
    api<T>("GET", path, token).then(
      (fetched) => {
        if (!wanted) return;
        setValue(fetched);
        setError("");
      },
      (failure) => wanted && setError(sentenceOf(failure)),
    );
    return () => {
      wanted = false;
    };
  }, [path, token, version, reloads]);
  return { value, error, setValue, reload: () => setReloads((count) => count + 1) };
}
