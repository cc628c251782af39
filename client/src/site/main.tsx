// The page of the edition with no server.

import type { ComponentChildren } from "preact";
import { Edition } from "../front/edition";
import { Poster } from "../front/Poster";
import { App } from "../screens/App";
import { show } from "../show";
import { Button, Paper, Problem } from "../ui";
import { Keeping, SaveEverything } from "./Keeping";
import { type Start, takeFromTheOtherTab, useStart } from "./starting";

const WHAT_TO_TRY =
  "Check the connection, close other tabs, and reload. If it happens again, update this browser " +
  "or try another: an iPhone needs iOS 16.4 or later, and some fail on iOS 18.3.";
const FULL =
  "This browser has almost no room left for Texarkana, so new moves may not be saved. What is " +
  "here is safe. Free some space on this device, and reload.";

function Site() {
  const start = useStart();
  if (start.tab === "another") return <InAnotherTab />;
  if (start.failed !== undefined) return <Failed why={start.failed} />;
  if (!start.tab) return null;
  const additions = {
    licences: LICENCES,
    loading: !start.ready && <Loading start={start} />,
    keeping: (onChange: () => void) => <Keeping offline={start.offline} onChange={onChange} />,
  };
  return (
    <Edition.Provider value={additions}>
      <Problem>{start.full ? FULL : ""}</Problem>
      <App />
    </Edition.Provider>
  );
}

function Loading({ start: { fetched = 0, stuck } }: { start: Start }) {
  return (
    <div class="loading">
      <label>
        {fetched < 1 ? "Fetching the game…" : "Setting the table…"}
        <progress key={fetched < 1} value={fetched < 1 ? fetched : undefined} />
      </label>
      <Problem>{stuck ? `Texarkana is having trouble starting. ${WHAT_TO_TRY}` : ""}</Problem>
    </div>
  );
}

function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Edition.Provider value={{ licences: LICENCES }}>
      <Poster>
        <Paper title={title}>{children}</Paper>
      </Poster>
    </Edition.Provider>
  );
}

const InAnotherTab = () => (
  <Notice title="Texarkana is open in another tab">
    <p>Only one tab can have it at a time. Every move that was made there has been saved.</p>
    <Button look="primary" onClick={takeFromTheOtherTab}>
      Play here instead
    </Button>
  </Notice>
);

const Failed = ({ why }: { why: string }) => (
  <Notice title="Texarkana cannot run">
    <Problem>{why || `Every move that you saw made has been saved. ${WHAT_TO_TRY}`}</Problem>
    <Button look="primary" onClick={() => location.reload()}>
      Reload
    </Button>
    <SaveEverything />
  </Notice>
);

/** A browser soon forgets what a framed page stores, so nothing is made there. */
const Framed = () => (
  <Notice title="Ready to ride?">
    <p>Texarkana needs a tab of its own, so that your browser keeps your campaigns.</p>
    <a class="button primary" href={location.href} target="_blank" rel="noopener">
      Open Texarkana in its own tab
    </a>
  </Notice>
);

// Firefox asks the user, so it is asked for only once they have sat down to play.
addEventListener("hashchange", () => navigator.storage?.persist().catch(() => undefined), {
  once: true,
});
show(window.top === window ? <Site /> : <Framed />);
