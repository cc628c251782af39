import { api } from "../net/api";
import { forgetSeats, hostKey, sitAt } from "../net/device";
import type { HostView, Listing, Seated, Warnings } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form, JobButton, Problem, TextField, useMove, useWriting } from "../ui/forms";
import { useFetched } from "../ui/useFetched";
import { stillHeld } from "./seats";

async function resume(campaign: string) {
  const held = await stillHeld(`${campaign}.dealer`);
  sitAt(held ?? (await api<Seated>("POST", `campaigns/${campaign}/dealer`, hostKey())));
}

/** The host's list of campaigns. */
export function Campaigns() {
  const { value: host, reload } = useFetched<HostView>("host", hostKey());
  return (
    <>
      {host && <Damage version={host.campaigns.length} />}
      {host?.campaigns.map((each) => (
        <div key={each.id} class="row joined">
          <JobButton look="wide" job={() => resume(each.id)}>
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
  const deleting = useMove("delete-campaign", {});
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
      <details>
        <summary>Delete this campaign</summary>
        <Form form={deleting} submit="Delete it for good" look="danger" onSubmit={remove}>
          <p>Its posse, Ledger and notes go with it. This cannot be undone here.</p>
          <p>
            Backups made before now still hold all of it, private notes too, until they are deleted
            from the data folder. So do any files that were downloaded.
          </p>
        </Form>
      </details>
    </>
  );
}
