import { useEffect, useState } from "preact/hooks";
import { Campaigns } from "../front/Campaigns";
import { Hosting, OpenToPhones } from "../front/Hosting";
import { replaceHostKey } from "../front/hostKey";
import { NewCampaign } from "../front/NewCampaign";
import { Poster } from "../front/Poster";
import { SeatButtons } from "../front/seats";
import { api, isBlip } from "../net/api";
import { hostKey, keepTemporary, placeOf, recall, remember, seats, sitAt } from "../net/device";
import type { Frame, FrontDoor, Lobby, Seated } from "../types";
import { DialogButton } from "../ui/Dialog";
import { FileJob, Form, JobButton, Problem, TextField, useMove, useWriting } from "../ui/forms";
import { useFetched } from "../ui/useFetched";

export function FrontPage() {
  const { value: door, error, reload } = useFetched<FrontDoor>("front-door", hostKey());
  if (!door) {
    return (
      <Poster>
        <Problem>{error}</Problem>
      </Poster>
    );
  }
  return (
    <Poster>
      <OwnSeats host={door.host} />
      {door.may_create && (
        <section class="paper stack">
          <h2>Deal a campaign</h2>
          {door.host && <Campaigns />}
          <DialogButton title="New campaign" look="primary">
            <NewCampaign />
          </DialogButton>
          <FileJob
            label="Import a campaign file"
            job={async (file) => sitAt(await api("POST", "import", hostKey(), file))}
          />
          {door.host && <WhoCanReach />}
          {door.host && (
            <DialogButton title="Replace the host's link" look="quiet">
              <ReplaceHostLink onDone={reload} />
            </DialogButton>
          )}
        </section>
      )}
      <JoinByCode host={door.may_create} lostSeat={!door.host && namesASeat()} />
      <TryIt demo={door.may_create} />
    </Poster>
  );
}

function WhoCanReach() {
  const [changes, setChanges] = useState(0);
  return (
    <>
      <DialogButton title="Who can reach this computer" look="quiet">
        <Hosting everything onChange={() => setChanges((count) => count + 1)} />
      </DialogButton>
      <OpenToPhones version={changes} />
    </>
  );
}

function ReplaceHostLink({ onDone }: { onDone: () => void }) {
  const form = useMove("host-link", {});
  return (
    <Form
      form={form}
      submit="Replace it"
      look="danger"
      onSubmit={() => replaceHostKey().then(onDone)}
    >
      <p>
        This browser stays the host, and every other stops being one. Texarkana prints the new link
        where it printed the first. Nobody is signed out of a seat.
      </p>
    </Form>
  );
}

function OwnSeats({ host }: { host: boolean }) {
  // The host finds their Dealer's seats in the list of campaigns.
  const own = seats().filter((each) => !host || each.seat !== "dealer");
  if (!own.length) return null;
  return (
    <section class="paper stack">
      <h2>Your seats</h2>
      <SeatButtons seats={own} />
    </section>
  );
}

/** If it does and the front page is shown, this browser no longer holds that seat. */
const namesASeat = () => location.hash.startsWith("#at=");

function JoinByCode({ host, lostSeat }: { host: boolean; lostSeat: boolean }) {
  const form = useWriting("code", { secret: "" });
  const { secret } = form.values;
  async function join() {
    location.hash = `join=${(await api<Lobby>("POST", "lobby", "", { secret })).invitation}`;
  }
  return (
    <section class="paper stack">
      <h2>{lostSeat ? "Get your seat back" : "Join a table"}</h2>
      {(lostSeat || !host) && (
        <p>
          {lostSeat
            ? "This browser has forgotten your seat, as an iPhone does after a week. Your PC is safe."
            : "New, or back after a while?"}{" "}
          Scan the Dealer's QR code with the Camera app, or type the code. Then tap your PC.
        </p>
      )}
      <Form form={form} submit="Join" look={host ? "" : "primary"} onSubmit={join}>
        <TextField label="The code on the Dealer's screen" {...form.bind("secret")} />
      </Form>
      {!host && (
        <small>To deal a campaign, open the link that Texarkana printed as it started.</small>
      )}
    </section>
  );
}

function useUnfinishedPractice() {
  const [unfinished, setUnfinished] = useState<Seated>();
  useEffect(() => {
    const seated = recall<Seated | null>("practice", null);
    if (!seated) return;
    api<Frame>("GET", "frame", seated.token).then(
      (frame) => {
        if (!frame.room.coach?.finished) setUnfinished(seated);
      },
      (failure) => isBlip(failure) || remember("practice", null),
    );
  }, []);
  return unfinished;
}

function TryIt({ demo }: { demo: boolean }) {
  const unfinished = useUnfinishedPractice();
  function practise(seated: Seated) {
    remember("practice", seated);
    keepTemporary([seated]);
    location.hash = `at=${placeOf(seated)}`;
  }
  const start = async () => practise(await api<Seated>("POST", "practice"));
  return (
    <section class="paper stack">
      <h2>New here?</h2>
      {unfinished && (
        <button type="button" class="wide" onClick={() => practise(unfinished)}>
          Continue the practice game <small>From where you left it</small>
        </button>
      )}
      <JobButton look="wide" job={start}>
        Play a practice game <small>Three scenes alone, with a scripted Dealer</small>
      </JobButton>
      {demo && (
        <a class="button wide" href="#demo">
          Open the demo <small>A player's screen and the Dealer's, side by side</small>
        </a>
      )}
    </section>
  );
}
