// Who holds each seat, with links to hand out and devices to sign out.

import { useState } from "preact/hooks";
import { useDoor } from "../front/door";
import { Hosting } from "../front/Hosting";
import { replaceHostKey } from "../front/hostKey";
import { api } from "../net/api";
import { hostKey } from "../net/device";
import { isAutomatic, pcWith, useTable } from "../seat";
import type { FrontDoor, SeatStatus, SharedLink } from "../types";
import { Confirm, DialogButton, JobButton, Paper, Problem, Share, useAnswer } from "../ui";
import { InviteButton, ONLY_HERE } from "./Invite";

export function Seats() {
  const { frame } = useTable();
  return (
    <Paper title="Seats" beside={frame.role === "dealer" && <InviteButton />}>
      <p>Every new device is announced to the whole table, so nobody can quietly look at a hand.</p>
      <ul class="stack">
        {frame.room.seats
          ?.filter(({ seat }) => seat !== "dealer" || !isAutomatic(frame))
          .map((each) => (
            <Seat key={each.seat} status={each} />
          ))}
      </ul>
    </Paper>
  );
}

function Seat({ status }: { status: SeatStatus }) {
  const { frame } = useTable();
  const { seat, devices, online } = status;
  const name = pcWith(frame, seat)?.name ?? (seat === "dealer" ? "The Dealer" : "Spectators");
  const notice = frame.room.notices?.find((each) => each.seat === seat);
  const own = seat === frame.seat;
  return (
    <li class="entry spread">
      <div>
        <h3>
          {name}{" "}
          <small>
            {devices ? (online ? "Here" : "Offline") : "Free"}
            {devices > 1 && `, ${devices} devices`}
          </small>
        </h3>
        {notice && (
          <small>
            {notice.text} {new Date(notice.at * 1000).toLocaleString()}
          </small>
        )}
      </div>
      {(own || frame.role === "dealer") && (
        <div class="row">
          <DialogButton
            title={`A link for ${name}`}
            label={own ? "Link for another device" : "Make a link"}
          >
            <SeatLink seat={seat} />
          </DialogButton>
          {devices > (own ? 1 : 0) && (
            <DialogButton
              title={`Sign out ${name}`}
              label={own ? "Sign out the others" : "Sign out"}
              look="quiet"
            >
              <SignOut seat={seat} />
            </DialogButton>
          )}
        </div>
      )}
    </li>
  );
}

function SignOut({ seat }: { seat: string }) {
  const { call } = useTable();
  const { value: door } = useDoor();
  async function signOut() {
    // The key goes first, or another browser could use it to sit down again in between.
    if (seat === "dealer" && (await api<FrontDoor>("GET", "front-door", hostKey())).host) {
      await replaceHostKey();
    }
    await call("POST", "sign-out", { seat });
  }
  // Where anyone can start a campaign, the host is somebody else, and can always come back in.
  if (seat === "dealer" && door && !door.may_create) return <p>{OPEN_THE_HOSTS_LINK}</p>;
  return (
    <Confirm name="sign-out" submit="Sign them out" look="danger" onSubmit={signOut}>
      <p>
        Every other device, link and script for this seat stops working.
        {seat !== "dealer" && seat !== "spectator" && " The PC is not touched."}
      </p>
      {seat === "dealer" && door?.host && <p>{HOST_LINK_ENDS}</p>}
    </Confirm>
  );
}

const HOST_LINK_ENDS =
  "The host's link is replaced too, so no other browser can come back in with it. This one stays " +
  "the host, and Texarkana prints the new link.";
const OPEN_THE_HOSTS_LINK =
  "A browser that has the host's link could come straight back in. So first open the link that " +
  "Texarkana printed, in this browser. Signing out the others then replaces that link too.";

function SeatLink({ seat }: { seat: string }) {
  const { frame, call } = useTable();
  const make = (keep_earlier: boolean) =>
    call<SharedLink[]>("POST", "links", { seat, keep_earlier });
  const made = useAnswer(() => make(true), []);
  const [cancelled, setCancelled] = useState(false);
  const ways = made.value ?? [];
  async function cancel() {
    made.setValue(await make(false));
    setCancelled(true);
  }
  return (
    <>
      <p>
        This link works once.{" "}
        {pcWith(frame, seat) && "Using it signs out any device that is already in the seat."}
      </p>
      <Share ways={ways} />
      <p role="status">
        {cancelled
          ? "Earlier links are cancelled, and this is a new one."
          : "Any unused link that was made earlier still works."}
      </p>
      <JobButton look="quiet" job={cancel}>
        Cancel earlier links
      </JobButton>
      <Problem>{made.error}</Problem>
      {ways[0] && !ways[0].qr && (
        <>
          <p>{ONLY_HERE}</p>
          <Hosting onChange={() => made.reload()} />
        </>
      )}
    </>
  );
}
