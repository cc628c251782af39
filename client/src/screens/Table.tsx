// One seat's live connection, and the context that everything at the table reads.

import { useEffect, useRef, useState } from "preact/hooks";
import { Message } from "../front/Poster";
import { News } from "../ledger/News";
import { api, sentenceAfterTap } from "../net/api";
import { wasCutOff } from "../net/attempts";
import { Connection, type Link } from "../net/connection";
import { forgetSeats, keepSeat, placeOf } from "../net/device";
import { Paused } from "../room/Safety";
import { AtTable, isAutomatic, storyVersion, type TableContext } from "../seat";
import type { Command, Desk, Frame, Seated } from "../types";
import { Dialogs, FormOwner, Problem, useFetched } from "../ui";
import { DialogBanner, Screen } from "./Screen";

const TOAST_MS = 7000;
const TAPPED = "button:focus:not(:focus-visible)";
const SLOW_MS = 200;
const NOT_TWICE = "That had reached the table the first time, so it was not done twice.";
const CUT_OFF = "Your last move before the reload went unanswered. See if it is in the log.";

export function Table({ seated }: { seated: Seated }) {
  const [frame, setFrame] = useState<Frame>();
  const [link, setLink] = useState<Link>("connected");
  const [busy, setBusy] = useState(false);
  const [toast, setToast] = useState<{ sentence: string }>();
  const connection = useRef<Connection | null>(null);
  const underWay = useRef(new Set<string>());

  useEffect(() => {
    function show(next: Frame) {
      // Taking a button off the page while it has the focus costs a whole layout.
      if (underWay.current.size) document.querySelector<HTMLElement>(TAPPED)?.blur();
      setFrame(next);
    }
    if (wasCutOff(seated.token)) setToast({ sentence: CUT_OFF });
    connection.current = new Connection(seated.token, show, setLink);
    return () => connection.current?.close();
  }, []);
  useEffect(() => {
    if (link === "signed_out") forgetSeats((each) => each.token === seated.token);
  }, [link]);
  useEffect(() => {
    if (frame?.room.kind !== "campaign") return;
    const automatic = isAutomatic(frame);
    keepSeat({ ...seated, name: frame.name, campaign_name: frame.room.name, automatic });
  }, [frame?.name, frame?.room.name, frame?.settings.dealer]);
  useEffect(() => {
    // A phone with no signal is put down, and its owner must still learn of a tap that failed.
    if (link === "lost") return;
    const timer = setTimeout(() => setToast(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast, link]);

  const words = frame?.posse.map((pc) => pc.present && pc.descriptors.map((each) => each.name));
  const { value: desk } = useFetched<Desk>(
    frame?.role === "dealer" ? "story/desk" : null,
    seated.token,
    frame && `${storyVersion(frame)} ${words} ${JSON.stringify(frame.path)}`,
  );

  if (link === "signed_out") {
    return (
      <Message title="This device was signed out">
        <p>
          Either its seat was given up or taken, or the campaign was deleted. To sit down again,
          scan the table's invitation or ask for a link.
        </p>
      </Message>
    );
  }
  if (!frame) {
    return <Message title={link === "lost" ? "Trying to reach the table…" : "Taking your seat…"} />;
  }

  const say = (sentence: string) => setToast({ sentence });
  async function send(command: Command, prompt?: string) {
    setToast(undefined);
    if (await connection.current?.send(command, prompt)) say(NOT_TWICE);
  }
  async function act(command: Command, repeats?: "repeats") {
    const text = JSON.stringify(command);
    if (!repeats && (busy || underWay.current.has(text))) return;
    underWay.current.add(text);
    // Most answers come sooner, and drawing the table again meanwhile would only delay them.
    const slow = setTimeout(() => setBusy(true), SLOW_MS);
    await send(command, frame?.prompt).catch((error) => say(sentenceAfterTap(error)));
    clearTimeout(slow);
    underWay.current.delete(text);
    setBusy(false);
  }
  const context: TableContext = {
    frame,
    seated,
    desk,
    busy,
    act,
    call: (method, path, body) => api(method, path, seated.token, body),
    toast: say,
  };
  const lost = link === "lost" && "The connection is lost. Trying again…";
  const alert = [lost, toast?.sentence].filter(Boolean).join(" ");
  return (
    <AtTable.Provider value={context}>
      <FormOwner.Provider
        value={{ owner: placeOf(seated), prompt: frame.prompt, send, tellLate: say }}
      >
        <Dialogs banner={<DialogBanner alert={alert} />}>
          <Screen />
          {/* Outside the screen, since older browsers pin it to a query container if it is in one. */}
          <div class="toast">
            <News />
            <Problem>{alert}</Problem>
          </div>
        </Dialogs>
        <Paused />
      </FormOwner.Provider>
    </AtTable.Provider>
  );
}
