// Keeps one seat's frame fresh: by WebSocket where that works, and by polling where it does not.

import type { Command, Frame } from "../types";
import { ApiError, api, noteEdition, postCommand, wait } from "./api";
import { attempt } from "./attempts";
import { type Patch, patched } from "./patch";
import { type Socket, wire } from "./wire";

export type Link = "connected" | "lost" | "signed_out";
type Answer = { id?: string; status?: number; error?: string; repeated?: boolean };
type Message = Answer & { patch?: Patch; edition?: string };

const SIGNED_OUT = 4401;
const TICK_MS = 1000;
// A socket can die without closing, so a quiet one is sent a heartbeat, and given up if unanswered.
const QUIET_TICKS = 5;
const ANSWER_TICKS = 3;
const RECONNECT_TICKS = 4;
const SEND_TRIES = 8;
// Even at three bytes a letter, a socket takes this. A whole posse can be longer.
const LONGEST_ON_A_SOCKET = 80_000;

export class Connection {
  private socket: Socket | undefined;
  /** What the socket's patches add up to. There is none until its first message. */
  private built: Frame | undefined;
  private polled = "";
  private shows = 0;
  private ticksDown = 0;
  private ticksQuiet = 0;
  private ticksUnanswered: number | undefined;
  private polling = false;
  private readonly awaited = new Map<string, (answer?: Message) => void>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly open = new AbortController();

  constructor(
    private readonly token: string,
    private readonly onFrame: (frame: Frame) => void,
    private readonly onLink: (link: Link) => void,
  ) {
    const wake = () => !document.hidden && (this.built ? this.say("") : this.poll());
    const { signal } = this.open;
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["online", "offline"]) addEventListener(event, wake, { signal });
    this.connect();
  }

  close() {
    this.open.abort();
    clearInterval(this.timer);
    this.hangUp();
  }

  /**
   * Resolves once the result is on screen. A retry has the same id, so nothing happens twice.
   * True if the user sent it again and it had arrived before: they may have meant a second one.
   */
  send(command: Command, prompt?: string) {
    const what = JSON.stringify([this.token, command, prompt]);
    return attempt(
      what,
      async (id, again) => (await this.deliver({ ...command, id, prompt })) && again,
    );
  }

  private async deliver(message: { id: string; prompt?: string }) {
    const text = JSON.stringify(message);
    if (this.built && text.length < LONGEST_ON_A_SOCKET) {
      const answer = await new Promise<Message | undefined>((resolve) => {
        this.awaited.set(message.id, resolve);
        this.say(text);
      });
      if (answer?.error) throw new ApiError(answer.error, answer.status ?? 0);
      if (answer) return Boolean(answer.repeated);
    }
    try {
      return await this.post(message);
    } finally {
      await this.refresh();
    }
  }

  private async post(message: object) {
    for (let tries = 1; ; tries++) {
      try {
        return await postCommand(this.token, message);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status || tries === SEND_TRIES) throw error;
        this.onLink("lost");
        await wait(TICK_MS);
      }
    }
  }

  private say(text: string) {
    this.ticksUnanswered ??= 0;
    this.socket?.send(text);
  }

  private connect() {
    this.hangUp();
    if (this.open.signal.aborted) return;
    this.socket = wire.connect("api/page", this.token, {
      hear: (text) => this.hear(JSON.parse(text)),
      closed: (code) => (code === SIGNED_OUT ? this.signOut() : this.hangUp()),
    });
  }

  private hear(message: Message) {
    if (message.edition) noteEdition(message.edition);
    if (message.patch) {
      this.built = patched(this.built as Frame, message.patch);
      this.polled = "";
      this.show(this.built);
    }
    this.awaited.get(message.id ?? "")?.(message);
    this.awaited.delete(message.id ?? "");
    this.ticksDown = this.ticksQuiet = 0;
    this.ticksUnanswered = this.awaited.size ? 0 : undefined;
    this.onLink("connected");
  }

  /** Commands that it left unanswered go again over HTTP. */
  private hangUp() {
    this.built = this.ticksUnanswered = undefined;
    for (const resolve of this.awaited.values()) resolve();
    this.awaited.clear();
    this.socket?.close();
    this.socket = undefined;
  }

  private tick() {
    if (!this.built) {
      if (++this.ticksDown % RECONNECT_TICKS === 0) this.connect();
      this.poll();
    } else if (this.ticksUnanswered === undefined) {
      if (++this.ticksQuiet >= QUIET_TICKS) this.say("");
    } else if (++this.ticksUnanswered >= ANSWER_TICKS) {
      this.connect();
      this.poll();
    }
  }

  private async poll() {
    if (this.polling) return;
    this.polling = true;
    await this.refresh();
    this.polling = false;
  }

  private async refresh() {
    if (this.built) return;
    const { shows } = this;
    try {
      const frame = await api<Frame>("GET", "frame?polling", this.token);
      // Whatever arrived meanwhile may be newer than this.
      if (this.shows !== shows || this.open.signal.aborted) return;
      this.onLink("connected");
      const text = JSON.stringify(frame);
      if (text !== this.polled) this.show(frame);
      this.polled = text;
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) this.signOut();
      else if (!this.open.signal.aborted && !this.built) this.onLink("lost");
    }
  }

  private show(frame: Frame) {
    this.shows++;
    this.onFrame(frame);
  }

  private signOut() {
    this.close();
    this.onLink("signed_out");
  }
}
