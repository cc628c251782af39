// Puts the worker in the network's place.
import { newId } from "../net/attempts";
import { rememberUntilClosed } from "../net/device";
import { wire } from "../net/wire";
import type { FrontDoor } from "../types";
import type { News, Reply, ToWorker } from "./messages";

// So that the front page need not wait for Python.
const DOOR: FrontDoor = { host: true, may_create: true, reachable: false };

export function startWorker(onNews: (news: News) => void) {
  // The key is never stored, since a host such as itch.io shares its storage among games.
  const hostKey = newId();
  rememberUntilClosed("host", hostKey);
  const worker = new Worker(WORKER, { type: "module" });
  worker.onmessage = ({ data }) => onNews(data);
  worker.onerror = () => onNews({ failed: "" });
  function send(message: ToWorker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(message, [port2]);
    return port1;
  }
  send({ hostKey });

  wire.fetch = async (path, { method = "GET", headers = {}, body }) => {
    if (path === "api/front-door") return new Response(JSON.stringify(DOOR));
    const port = send({ method, path, headers, body: (body ?? "") as Blob | string });
    const [status, named, content] = await new Promise<Reply>((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
    port.close();
    return new Response(content, { status, headers: named });
  };
  wire.connect = (socket, first, listener) => {
    const port = send({ socket });
    port.onmessage = ({ data }) =>
      typeof data === "string" ? listener.hear(data) : listener.closed(data);
    port.postMessage(first);
    return {
      send: (text) => port.postMessage(text),
      close() {
        port.onmessage = null;
        port.postMessage(null);
      },
    };
  };
  return worker;
}
