import { HOW_TO_HOST } from "../front/door";
import { Hosting } from "../front/Hosting";
import { seatOf, useFromTable, useTable } from "../seat";
import type { Invitation } from "../types";
import { DialogButton, Fold, JobButton, Problem, Share } from "../ui";
import { Knocks } from "./Arrivals";

export const InviteButton = ({ look }: { look?: string }) =>
  useTable().frame.room.reachable ? (
    <DialogButton title="Invite the players" look={look}>
      <Invite />
    </DialogButton>
  ) : (
    <p class="hint">{HOW_TO_HOST}</p>
  );

export const ONLY_HERE =
  "So far this link works only on the computer that runs Texarkana. For a QR code that a phone can use, the host presses “Let phones join”.";

function Invite() {
  const { frame, call } = useTable();
  const { value, error, reload, setValue } = useFromTable<Invitation>("invitation");
  if (!value) return <Problem>{error}</Problem>;
  const first = value.ways[0];
  const home = value.ways.find((way) => !way.public);
  // It comes first while it is the next thing to do.
  const hosting = <Hosting onChange={reload} />;
  const seatedNames = frame.posse.filter((pc) => seatOf(frame, pc.id)?.online).map((pc) => pc.name);
  return (
    <>
      <div class="stack" aria-live="polite">
        <Knocks />
        {seatedNames.length > 0 && <p>At the table: {seatedNames.join(", ")}.</p>}
      </div>
      {!first?.qr && <p>{ONLY_HERE}</p>}
      {!first?.qr && hosting}
      {first?.qr && (
        <p class="centred">
          Scan with the Camera app. The scanner in an iPhone's Control Centre forgets the seat.
        </p>
      )}
      <Share key={first?.address} ways={value.ways} />
      <p class="centred address">
        Or open <b>{first?.address}</b> and type <b class="code">{value.code}</b>
      </p>
      {first?.public && home && (
        <p class="centred">
          In the room, <b>{home.address}</b> works too.
        </p>
      )}
      {first?.qr && hosting}
      <Fold title="Someone lost their seat?">
        <p>
          An iPhone forgets it after a week away, and so does any phone when the address changes.
          They scan again and tap their own PC, and you let them in. Nothing is lost.
        </p>
      </Fold>
      <NobodyArriving />
      <JobButton look="quiet" job={async () => setValue(await call("POST", "invitation"))}>
        Replace this invitation with a new one
      </JobButton>
    </>
  );
}

function NobodyArriving() {
  return (
    <Fold title="Nobody is arriving?">
      <ul class="bullets">
        <li>Phones must be on the same Wi-Fi as this computer, and not on mobile data or a VPN.</li>
        <li>
          Guest Wi-Fi keeps devices apart. Use the main network, or put everyone on one phone's
          hotspot.
        </li>
        <li>
          Windows 11 marks even home Wi-Fi as Public, which keeps phones out. In Settings, open
          Network & internet, Wi-Fi, then your network's properties, and choose Private network.
        </li>
        <li>
          If you cancelled Windows' firewall question, search the Start menu for “Allow an app
          through Windows Firewall”. Press Change settings, and tick each Python and its Private
          box.
        </li>
        <li>
          On macOS, open System Settings, Network, Firewall, Options, and allow incoming connections
          for Python.
        </li>
      </ul>
    </Fold>
  );
}
