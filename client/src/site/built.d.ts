// The build writes these in. Each file's name changes with its content.

declare const WORKER: string;
/** `first` has the size of each file that play waits for. The others are fetched when needed. */
declare const PYTHON: {
  runtime: string;
  lock: object;
  stdlib: string;
  game: string;
  first: Record<string, number>;
  later: Record<string, string>;
  webp: string;
};
declare const SITE: { index: string; files: string[]; rare: string[] };
declare const LICENCES: string;
