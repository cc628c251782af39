// The worker keeps what it fetches, so that a first visit need not fetch it again for offline use.
import { openCache } from "./cache";

const fromTheNetwork = fetch.bind(self);
const keeping: unknown[] = [];

/** Until then, the service worker would find a file missing and fetch it again. */
export const allIsKept = () => Promise.all(keeping);

/** Pyodide fetches its own files, so this takes the place of `fetch` itself. */
export function keepAndCount(onProgress: (fetched: number) => void) {
  const sizes = new Map(
    Object.entries(PYTHON.first).map(([name, size]) => [new URL(name, location.href).href, size]),
  );
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  let bytes = 0;
  const count = (more: number) => {
    bytes += more;
    onProgress(Math.min(1, bytes / total));
  };
  // Plain HTTP has no cache, and a private window may refuse one.
  const cache = Promise.resolve().then(openCache).catch(nothing);

  self.fetch = async (wanted) => {
    const { href } = new URL(String(wanted), location.href);
    const kept = await (await cache)?.match(href);
    if (kept) {
      count(sizes.get(href) ?? 0);
      return kept;
    }
    const response = await fromTheNetwork(href);
    if (!response.ok) throw new Error(`${href} answered ${response.status}`);
    keeping.push((await cache)?.put(href, response.clone()).catch(nothing));
    const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
    if (sizes.has(href)) response.clone().body?.pipeTo(counter).catch(nothing);
    return response;
  };
}

const nothing = () => undefined;

export const bytesOf = async (name: string) => (await fetch(name)).arrayBuffer();
