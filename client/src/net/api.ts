import { attempt } from "./attempts";
import { wire } from "./wire";

const PATIENCE_MS = 10_000;
const FILE_PATIENCE_MS = 120_000;

/** An error whose message is fit to show. */
export class Sentence extends Error {}

/** The server's own sentence, or ours when it could not be reached (status 0). */
export class ApiError extends Sentence {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Paths are relative, so the page also works under a proxy's sub-path. */
async function request<T>(
  method: string,
  path: string,
  token: string,
  body: unknown,
  read: (response: Response) => Promise<T>,
  id = "",
): Promise<T> {
  const isFile = body instanceof Blob;
  let refusal: ApiError;
  try {
    const response = await wire.fetch(`api/${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(id && { "idempotency-key": id }),
      },
      body: body === undefined || isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isFile || !QUICK.has(read) ? FILE_PATIENCE_MS : PATIENCE_MS),
    });
    noteEdition(response.headers.get("texarkana-page"));
    if (response.ok) return await read(response);
    refusal = new ApiError((await response.json()).error, response.status);
  } catch {
    throw new ApiError("The table cannot be reached. Is Texarkana still running?", 0);
  }
  throw refusal;
}

/** A failure that may well be gone in a moment. */
export const isBlip = (error: unknown) =>
  error instanceof ApiError && [0, 429, 503].includes(error.status);

let edition: string | null = null;

/** Every reply names the page that the server has now. The first names this one. */
export function noteEdition(served: string | null) {
  edition ??= served;
  if (served && served !== edition) dispatchEvent(new Event("upgraded"));
}

const readJson = (response: Response) => response.json();
const readRepeated = async (response: Response) => response.headers.has("texarkana-repeated");
const QUICK = new Set<unknown>([readJson, readRepeated]);

export const api = <T>(method: string, path: string, token = "", body?: unknown) =>
  request<T>(method, path, token, body, readJson);

/** True if the table had carried out a command with this id before. */
export const postCommand = (token: string, command: object) =>
  request("POST", "commands", token, command, readRepeated);

/** For a request that makes something, and must not make two. */
export const postOnce = <T>(path: string, token: string, body: unknown, method = "POST") =>
  attempt(JSON.stringify([path, token, body instanceof Blob ? body.size : body]), (id) =>
    request<T>(method, path, token, body, readJson, id),
  );

export function saveAs(name: string, file: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_PATIENCE_MS);
}

/** Saves the reply as a file, and returns any warning that came with it. */
export const download = (name: string, path: string, token: string, body?: unknown) =>
  request(body ? "POST" : "GET", path, token, body, async (response) => {
    const file = await response.blob();
    // An adventure is a zip only if it has pictures.
    saveAs(name.replace(/\*$/, file.type.split("/")[1] ?? ""), file);
    return decodeURIComponent(response.headers.get("texarkana-warning") ?? "");
  });

export const fetchBlob = (path: string, token: string) =>
  request("GET", path, token, undefined, (response) => response.blob());

export const sentenceOf = (error: unknown) =>
  error instanceof Sentence ? error.message : "Something went wrong on this page. Try again.";

export const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** It may be read once the connection is back, so it must not say that the table is gone. */
export const sentenceAfter = (what: string, error: unknown) =>
  error instanceof ApiError && !error.status
    ? `${what} got no answer. If it did nothing, try again.`
    : sentenceOf(error);

export const sentenceAfterTap = (error: unknown) => sentenceAfter("Your last tap", error);
