// A frame on the page's socket leaves out the offers of tools, so an open tool fetches them.

import type { ComponentChildren } from "preact";
import type { Tools } from "../types";
import { Problem } from "../ui";
import { AtTable, useTable } from "./context";
import { useFromTable } from "./useDocuments";

export function WithTools(props: {
  against?: string;
  idle?: boolean;
  /** Show the children before the offers have come. */
  eager?: boolean;
  children: ComponentChildren;
}) {
  const table = useTable();
  const { frame } = table;
  const path = `tools?against=${encodeURIComponent(props.against ?? "")}`;
  const { value, error } = useFromTable<Tools>(props.idle ? null : path, frame);
  if (!value && !props.eager) return <Problem>{error}</Problem>;
  const tools = value ?? { offers: [], blocked: [], past_tests: [] };
  // A frame that was polled for has them already.
  const [offers, blocked] = [
    union(frame.offers, tools.offers),
    union(frame.blocked, tools.blocked),
  ];
  return (
    <AtTable.Provider value={{ ...table, frame: { ...frame, ...tools, offers, blocked } }}>
      {props.children}
    </AtTable.Provider>
  );
}

const union = <T,>(some: T[], more: T[]) => [
  ...new Map([...some, ...more].map((each) => [JSON.stringify(each), each])).values(),
];
