// Runs the Python package, and passes it what the page sends. server/browser/ is the other side.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { allIsKept, bytesOf, keepAndCount } from "./fetching";
import type { News, ToWorker } from "./messages";
import { decode } from "./pictures";
import { Store } from "./store";

const FORBIDDEN =
  "This browser will not let Texarkana keep anything, so a game could not be saved. Allow this " +
  "site to store data, or leave the private window, and reload.";
const NOT_FETCHED =
  "This needs a part of Texarkana that has not been fetched yet. Go online, reload, and try again.";

const UNPACK = `
import io, lzma, sys, zipfile
def unpack(archive):
    zipfile.ZipFile(io.BytesIO(lzma.decompress(archive.to_bytes()))).extractall()
    sys.path_importer_cache.clear()
unpack`;

const tell = (news: News) => postMessage(news);
class Said extends Error {}

let bridge: Promise<PyProxy>;

self.onmessage = async ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  try {
    if ("hostKey" in data) bridge = start(data.hostKey);
    const tables = await bridge;
    if (port && "socket" in data) connect(tables, data.socket, port);
    if (port && "path" in data) {
      const body = await new Blob([data.body]).arrayBuffer();
      const reply = await tables.request(
        data.method,
        data.path,
        JSON.stringify(data.headers),
        body,
      );
      port.postMessage(reply.toJs());
      reply.destroy();
    }
  } catch (error) {
    console.error(error);
    tell({ failed: error instanceof Said ? error.message : "" });
  }
};

function connect(tables: PyProxy, path: string, port: MessagePort) {
  const socket = tables.connect(path, (said: string | number) => port.postMessage(said));
  port.onmessage = ({ data }) => {
    if (data !== null) return socket.hear(data);
    socket.close();
    socket.destroy();
    port.close();
  };
}

async function start(hostKey: string) {
  keepAndCount((fetched) => tell({ fetched }));
  const store = await Store.open().catch(() => Promise.reject(new Said(FORBIDDEN)));
  const [python, game, full] = await Promise.all([boot(), bytesOf(PYTHON.game), store.isFull()]);
  unpack(python, game);
  const installed = new Set<string>();
  const worker = {
    load: async () => (await store.whole()).arrayBuffer(),
    save: (numbers: PyProxy, pages: PyProxy, count: number) =>
      store.save(numbers.toJs(), pages.toJs(), count),
    decode: (picture: PyProxy) => decode(picture.toJs()),
    async install(module: string) {
      const name = PYTHON.later[module];
      if (!name || installed.has(name)) throw new Error(`There is no ${module} to install.`);
      const archive = await bytesOf(name).catch(() => undefined);
      if (!archive) return NOT_FETCHED;
      unpack(python, archive);
      installed.add(name);
      return "";
    },
  };
  python.runPython("import gc; gc.disable()"); // until the package has been imported
  const { start } = python.pyimport("texarkana.server.browser.bridge");
  const started = await start(worker, hostKey, "/data");
  if (typeof started === "string") throw new Said(started);
  await allIsKept();
  tell({ ready: true, full });
  return started as PyProxy;
}

async function boot() {
  const indexURL = new URL(PYTHON.runtime, location.href).href;
  const load: typeof loadPyodide = (await import(`${indexURL}pyodide.mjs`)).loadPyodide;
  return load({
    indexURL,
    stdLibURL: new URL(PYTHON.stdlib, location.href).href,
    lockFileContents: JSON.stringify(PYTHON.lock),
    packageBaseUrl: indexURL,
  });
}

function unpack(python: PyodideAPI, archive: ArrayBuffer) {
  python.runPython(UNPACK)(archive);
}
