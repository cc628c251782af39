const PATIENCE_MS = 10_000;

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
export async function api<T>(method: string, path: string, token = "", body?: unknown): Promise<T> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = await response.json();
  } catch {
    throw new ApiError("The table cannot be reached. Is Texarkana still running?", 0);
  }
  if (!response.ok) throw new ApiError((reply as { error: string }).error, response.status);
  return reply as T;
}

export const sentenceOf = (error: unknown) =>
  error instanceof Sentence ? error.message : "Something went wrong on this page. Try again.";

export const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
