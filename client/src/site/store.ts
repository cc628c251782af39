// The data file in IndexedDB, as SQLite's pages by number. This layout is a released format.

const [PAGES, ABOUT] = ["pages", "about"];
const FULL =
  "That was not saved, because this browser has no more room for Texarkana. Nothing earlier is " +
  "lost. Free some space on this device, or use Save everything on the front page.";
const FAILED = "That was not saved, because the browser's store failed. Reload, and try again.";
const TAKEN =
  "That was not saved, because Texarkana has been used in another tab. Reload this one.";
const ROOM_FOR_AN_EVENING = 500_000;

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  private constructor(
    private db: IDBDatabase,
    /** How many saves the file has had. Any other count means that another tab has written. */
    private saves: number,
  ) {}

  static async open() {
    const db = await connect();
    const saves = await resultOf(db.transaction(ABOUT).objectStore(ABOUT).get("saves"));
    return new Store(db, saves ?? 0);
  }

  async whole() {
    const pages = (await this.begin("readonly")).objectStore(PAGES);
    return new Blob(await resultOf(pages.getAll()));
  }

  /** All or nothing. It returns why it could not, or "" once it is on the device's disk. */
  async save(numbers: number[], data: Uint8Array, count: number) {
    const size = data.length / numbers.length;
    let taken = false;
    const why = await this.change((pages, about) => {
      const saves = about.get("saves");
      saves.onsuccess = () => {
        taken = (saves.result ?? 0) !== this.saves;
        if (taken) about.transaction.abort();
      };
      about.put(this.saves + 1, "saves");
      for (const [place, number] of numbers.entries()) {
        pages.put(data.slice(place * size, (place + 1) * size), number);
      }
      pages.delete(IDBKeyRange.lowerBound(count, true));
    });
    if (!why) this.saves++;
    return taken ? TAKEN : why;
  }

  /** Browsers round and pad what they say of their room, so only trying tells. */
  async isFull() {
    const filler = new Uint8Array(ROOM_FOR_AN_EVENING).map(() => Math.random() * 256);
    const why = await this.change((_, about) => about.put(filler, "trial"));
    await this.change((_, about) => about.delete("trial"));
    return why === FULL;
  }

  private async change(write: (pages: IDBObjectStore, about: IDBObjectStore) => void) {
    try {
      const all = await this.begin("readwrite");
      await new Promise((resolve, reject) => {
        all.oncomplete = resolve;
        all.onabort = () => reject(all.error);
        write(all.objectStore(PAGES), all.objectStore(ABOUT));
      });
      return "";
    } catch (error) {
      return (error as DOMException | null)?.name === "QuotaExceededError" ? FULL : FAILED;
    }
  }

  /** Safari drops the connection of a tab that has been in the background. */
  private async begin(mode: IDBTransactionMode) {
    const begin = () => this.db.transaction([PAGES, ABOUT], mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      this.db = await connect();
      return begin();
    }
  }
}

function connect() {
  const request = indexedDB.open("texarkana", 1);
  request.onupgradeneeded = () => {
    for (const name of [PAGES, ABOUT]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}
