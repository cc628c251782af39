// What the page and its worker say to each other. Each request or socket has a port of its own.

export type ToWorker =
  | { hostKey: string }
  | { method: string; path: string; headers: HeadersInit; body: Blob | string }
  | { socket: string };

export type Reply = [status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>];

export type News = {
  /** From 0 to 1, of what must be fetched before play. */
  fetched?: number;
  ready?: boolean;
  full?: boolean;
  /** A sentence, or "" when only the browser knows why. */
  failed?: string;
};
