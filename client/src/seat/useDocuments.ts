import type { Contents } from "../types";
import { useFetched } from "../ui";
import { storyVersion, useTable } from "./context";

/** What the server has for this seat at a path. It is fetched again whenever `version` changes. */
export const useFromTable = <T>(path: string | null, version?: unknown) =>
  useFetched<T>(path, useTable().seated.token, version);

export type Doc<T> = { id: string; body: T; revision: string };

/** This seat's documents of one kind, fetched again when the frame says that they have changed. */
export function useDocuments<T>(kind: string, id?: string) {
  const { frame } = useTable();
  const path = id ? `documents/${kind}/${id}` : `documents/${kind}`;
  return useFromTable<Doc<T>[]>(path, frame.room.revisions?.[kind]);
}

/** For the Dealer: the title of every adventure, and of everything in them. */
export function useContents() {
  const { frame } = useTable();
  return useFromTable<Contents>("story/contents", storyVersion(frame)).value;
}

/** Those of one adventure, which is the one in play unless another is named. */
export function useParts(kind: string, adventure?: string) {
  const { path } = useTable().frame;
  const home = adventure ?? path?.adventure;
  return useContents()?.parts.filter((each) => each.kind === kind && each.adventure === home);
}
