import type { Frame } from "./generated/types";

export type * from "./generated/types";
export type Command = Frame["offers"][number];
export type CommandNamed<Do> = Extract<Command, { do: Do }>;
