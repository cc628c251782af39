import { useContext, useState } from "preact/hooks";
import { Campaigns } from "../front/Campaigns";
import { HOW_TO_HOST, useDoor } from "../front/door";
import { Edition } from "../front/edition";
import { Hosting, OpenToPhones } from "../front/Hosting";
import { replaceHostKey } from "../front/hostKey";
import { DealACampaign, NewCampaign } from "../front/NewCampaign";
import { ChooseYourPc } from "../front/PlayAlone";
import { Poster } from "../front/Poster";
import { PracticeButtons } from "../front/Practice";
import { SeatButtons } from "../front/seats";
import { api } from "../net/api";
import { hostKey, seats, sitAt } from "../net/device";
import type { FrontDoor, Lobby } from "../types";
import { Confirm, DialogButton, FileJob, Form, Paper, Problem, TextField, useWriting } from "../ui";

export function FrontPage() {
  const { value: door, error, reload } = useDoor();
  const { keeping } = useContext(Edition);
  const [restores, setRestores] = useState(0);
  if (!door) {
    return (
      <Poster>
        <Problem>{error}</Problem>
      </Poster>
    );
  }
  const lostSeat = !door.host && namesASeat();
  return (
    <Poster>
      {door.may_create && <WaysIn door={door} />}
      <OwnSeats host={door.host} />
      {door.may_create && (
        <Paper title="Your campaigns">
          {door.host && <Campaigns key={restores} warned={door.reachable} />}
          <FileJob
            label="Import a campaign file"
            job={async (file) => sitAt(await api("POST", "import", hostKey(), file))}
          />
          {keeping?.(() => setRestores(restores + 1))}
          {door.host && door.reachable && (
            <>
              <WhoCanReach />
              <DialogButton title="Replace the host's link" look="quiet">
                <ReplaceHostLink onDone={reload} />
              </DialogButton>
            </>
          )}
        </Paper>
      )}
      {door.reachable && <JoinByCode host={door.may_create} lostSeat={lostSeat} />}
      {!door.may_create && (
        <section class="paper stack">
          <PracticeButtons />
        </section>
      )}
    </Poster>
  );
}

function WaysIn({ door }: { door: FrontDoor }) {
  return (
    <section class="paper stack" aria-label="Ways to play">
      <DialogButton
        title="Play alone"
        look="primary wide"
        hint="An evening with the automatic Dealer"
      >
        <ChooseYourPc />
      </DialogButton>
      {door.reachable && (
        <DialogButton title="New campaign" look="wide" hint="With friends, each on their own phone">
          <NewCampaign />
        </DialogButton>
      )}
      <DialogButton
        title="Play with real cards"
        look="wide"
        hint="You deal a printed deck, and this keeps the Ledger"
      >
        <DealACampaign cards="real" />
      </DialogButton>
      <PracticeButtons />
      {!door.reachable && <small>{HOW_TO_HOST}</small>}
    </section>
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

const ReplaceHostLink = ({ onDone }: { onDone: () => void }) => (
  <Confirm
    name="host-link"
    submit="Replace it"
    look="danger"
    onSubmit={() => replaceHostKey().then(onDone)}
  >
    <p>
      This browser stays the host, and every other stops being one. Texarkana prints the new link
      where it printed the first. Nobody is signed out of a seat.
    </p>
  </Confirm>
);

function OwnSeats({ host }: { host: boolean }) {
  // The host finds their own in the list of campaigns.
  const own = seats().filter((each) => !host || !(each.seat === "dealer" || each.automatic));
  if (!own.length) return null;
  return (
    <Paper title="Your seats">
      <SeatButtons seats={own} />
    </Paper>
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
    <Paper title={lostSeat ? "Get your seat back" : "Join a table"}>
      {(lostSeat || !host) && (
        <p>
          {lostSeat
            ? "This browser no longer has that seat. An iPhone forgets one after a week, and unless the campaign was deleted your PC is still there."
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
    </Paper>
  );
}
