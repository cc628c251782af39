import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, CommandNamed, Desk, Frame, PcView, Seated } from "../types";
import { same } from "../ui";

export interface TableContext {
  frame: Frame;
  seated: Seated;
  /** The current scene with all that is prepared in it. Only the Dealer has it. */
  desk?: Desk;
  /** True while a tap's answer is slow in coming. */
  busy: boolean;
  /** For a tap: tied to the prompt on screen, with any refusal shown as a toast. */
  act: (command: Command, repeats?: "repeats") => void;
  call: <T>(method: string, path: string, body?: unknown) => Promise<T>;
  toast: (sentence: string) => void;
}

export const AtTable = createContext({} as TableContext);
export const useTable = () => useContext(AtTable);

/** Enough of a command to pick it out. A field given as undefined must be absent. */
export type Like = Command | ({ do: Command["do"] } & Record<string, unknown>);

const matches = (command: Command, like: Like) =>
  command.do === like.do &&
  Object.entries(like).every(([field, value]) => same(command[field as keyof Command], value));

export const offered = (frame: Frame, like: Like) =>
  frame.offers.find((offer) => matches(offer, like));

export const offersOf = <Do extends Command["do"]>(frame: Frame, name: Do) =>
  frame.offers.filter((offer) => offer.do === name) as CommandNamed<Do>[];

/** The offers of one command, and after them those that are not allowed now. */
export const proposed = <Do extends Command["do"]>(frame: Frame, name: Do) =>
  [...frame.offers, ...frame.blocked.map((each) => each.command)].filter(
    (command) => command.do === name,
  ) as CommandNamed<Do>[];

export const whyNot = (frame: Frame, like: Like) =>
  frame.blocked.find((each) => matches(each.command, like))?.reason;

export const pcWith = (frame: Frame, id: string | null | undefined) =>
  frame.posse.find((pc) => pc.id === id);

/** A dialog keeps the PC that it was opened with, whose name or chips may have changed since. */
export const useLatest = (pc: PcView) => pcWith(useTable().frame, pc.id) ?? pc;

/** The devices in a seat, and whether any is at the table now. */
export const seatOf = (frame: Frame, id: string | null) =>
  frame.room.seats?.find((each) => each.seat === id);

/** The test in progress. `frame.test` also holds the latest one to finish. */
export const openTest = (frame: Frame) => (frame.test?.step ? frame.test : null);

/** While a round is being chosen, nobody is singled out. */
export const isTested = (frame: Frame, pc: PcView) =>
  openTest(frame)?.pc === pc.id && frame.moment !== "round";

/** Between tests the move is always the Dealer's, but nobody is being kept waiting. */
export const isWaitedFor = ({ turn, role, moment }: Frame) =>
  turn.yours && (role === "player" || !moment.startsWith("between"));

export const isAutomatic = (frame: Frame) => frame.settings.dealer === "automatic";

/** With no person dealing, any player can invite people and lift the safety card. */
export const keepsTheDoor = (frame: Frame) =>
  frame.role === "dealer" || (frame.role === "player" && isAutomatic(frame));

export const latestEntry = (frame: Frame) => frame.log.lines.at(-1)?.entry ?? 0;

/** It changes whenever anything that this seat may read of the adventure does. */
export function storyVersion({ room, scene, passages }: Frame) {
  const kinds = ["story", "cover", "force", "scenes", "npcs", "handouts", "card_list"];
  return [scene, passages, ...kinds.map((kind) => room.revisions?.[kind])].join();
}
