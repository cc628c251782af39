import type { Heading } from "../types";
import { useFetched } from "../ui/useFetched";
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

/** For the Dealer: the title of everything in the adventure. */
export function useContents() {
  const { frame } = useTable();
  return useFromTable<Heading[]>("story/contents", storyVersion(frame)).value;
}
