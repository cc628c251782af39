// The service worker. It holds one version of the site whole, and serves it with no network.
import { openCache } from "./cache";

type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(reply: Promise<Response>): void };
const service = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  oninstall(event: Extendable): void;
  onactivate(event: Extendable): void;
  onmessage(event: Extendable & MessageEvent): void;
  onfetch(event: Fetching): void;
};

const address = (name: string) => new URL(name, location.href).href;
const OURS = new Set(SITE.files.map(address));

async function fetchWhatIsMissing() {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map((each) => each.url));
  const needed = SITE.files.filter((each) => !SITE.rare.includes(each)).map(address);
  await cache.addAll(needed.filter((each) => !kept.has(each)));
}

async function keptOrFetched(wanted: string) {
  const cache = await openCache();
  const kept = await cache.match(wanted);
  if (kept) return kept;
  const reply = await fetch(wanted);
  if (reply.ok) cache.put(wanted, reply.clone()).catch(() => undefined);
  return reply;
}

async function dropOlderFiles() {
  const cache = await openCache();
  for (const each of await cache.keys()) if (!OURS.has(each.url)) await cache.delete(each);
  await service.clients.claim();
}

service.oninstall = (event) => event.waitUntil(fetchWhatIsMissing());
service.onactivate = (event) => event.waitUntil(dropOlderFiles());
service.onmessage = (event) =>
  event.waitUntil(
    event.data === "take over"
      ? service.skipWaiting()
      : fetchWhatIsMissing().then(() => event.ports[0]?.postMessage("whole")),
  );

service.onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const wanted = origin + pathname;
  // The page is written into this script, so that it always names this version's files.
  if ([".", "index.html"].map(address).includes(wanted)) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(Promise.resolve(new Response(SITE.index, { headers })));
  } else if (OURS.has(wanted)) {
    event.respondWith(keptOrFetched(wanted));
  }
};
