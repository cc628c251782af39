import { api } from "../net/api";
import { forgetSeats, hostKey, placeOf, seats, sitAt } from "../net/device";
import type { Listing, SeatChoice, Seated, Warnings } from "../types";
import {
  Confirm,
  DialogButton,
  Fold,
  Form,
  JobButton,
  Problem,
  TextField,
  useDialog,
  useFetched,
  useWriting,
} from "../ui";
import { stillHeld } from "./seats";

/** If the automatic Dealer has the seat, the host takes it from them. */
export async function sitAsDealer(campaign: string) {
  const held = await stillHeld(`${campaign}.dealer`);
  sitAt(held ?? (await api<Seated>("POST", `campaigns/${campaign}/dealer`, hostKey())));
}

const sitAs = async (campaign: string, seat: string) =>
  sitAt(await api<Seated>("POST", `campaigns/${campaign}/seats`, hostKey(), { seat }));

/** The host's list of campaigns. */
export function Campaigns({ warned }: { warned: boolean }) {
  const { value: campaigns, reload } = useFetched<Listing[]>("campaigns", hostKey());
  const { show } = useDialog();
  async function resume({ id, name }: Listing) {
    const players = await api<SeatChoice[]>("GET", `campaigns/${id}/seats`, hostKey());
    const own = seats().find((each) => each.campaign === id && each.seat !== "dealer");
    if (!players[0]) return sitAsDealer(id);
    const held = own && (await stillHeld(placeOf(own)));
    if (held) return sitAt(held);
    if (players.length === 1) return sitAs(id, players[0].seat);
    show(
      name,
      <div class="stack">
        <p>The automatic Dealer deals this one. Who are you playing?</p>
        {players.map(({ seat, name, taken }) => (
          <JobButton
            key={seat}
            job={() => sitAs(id, seat)}
            hint={taken ? "This signs out the device in that seat" : "Free"}
          >
            {name}
          </JobButton>
        ))}
      </div>,
    );
  }
  return (
    <>
      {warned && campaigns && <Damage version={campaigns.length} />}
      {campaigns?.length === 0 && <p>They will be listed here.</p>}
      {campaigns?.map((each) => (
        <div key={each.id} class="row joined">
          <JobButton look="wide" job={() => resume(each)}>
            {each.name}{" "}
            <small>
              Resume. Last played {new Date(each.played_at * 1000).toLocaleDateString()}
              {each.imported_at && `. Imported ${moment(each.imported_at)}`}
            </small>
          </JobButton>
          <DialogButton title={each.name} label="Rename or delete" look="quiet">
            <Manage campaign={each} onChange={reload} />
          </DialogButton>
        </div>
      ))}
    </>
  );
}

const moment = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "short", timeStyle: "short" });

function Damage({ version }: { version: unknown }) {
  const { value } = useFetched<Warnings>("host/warnings", hostKey(), version);
  if (!value?.sentences.length) return null;
  return (
    <>
      {value.sentences.map((each) => (
        <Problem key={each}>{each}</Problem>
      ))}
      <p>Earlier backups are kept. The manual's page on hosting says how to put one back.</p>
    </>
  );
}

function Manage({ campaign, onChange }: { campaign: Listing; onChange: () => void }) {
  const form = useWriting("rename", { name: campaign.name }, campaign.id);
  const { name } = form.values;
  const path = `campaigns/${campaign.id}`;
  async function remove() {
    await api("DELETE", path, hostKey());
    forgetSeats((each) => each.campaign === campaign.id);
    onChange();
  }
  return (
    <>
      <Form
        form={form}
        submit="Rename"
        onSubmit={() => api("PATCH", path, hostKey(), { name }).then(onChange)}
      >
        <TextField label="Name" {...form.bind("name")} first />
      </Form>
      <Fold title="Delete this campaign">
        <Confirm name="delete-campaign" submit="Delete it for good" look="danger" onSubmit={remove}>
          <p>Its posse, Ledger and notes go with it. This cannot be undone here.</p>
          <p>
            Any backup or file that was made before now still holds all of it, private notes too.
          </p>
        </Confirm>
      </Fold>
    </>
  );
}
