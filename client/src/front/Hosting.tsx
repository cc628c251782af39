import { api } from "../net/api";
import { hostKey } from "../net/device";
import type { HostSettings, HostView } from "../types";
import { Button, Form, Problem, TextField, Toggle, useFetched, useJob, useWriting } from "../ui";
import { Internet } from "./Internet";

const OPEN = "Phones on this network can reach the table.";

/** It stays on from one week to the next, so the host sees it on the front page. */
export function OpenToPhones({ version }: { version: number }) {
  const { value: host } = useFetched<HostView>("host", hostKey(), version);
  return host?.lan ? <small>{OPEN}</small> : null;
}

/** The host's switches. Anyone else sees nothing. */
export function Hosting(props: { everything?: boolean; onChange?: () => void }) {
  const { value: host, reload } = useFetched<HostView>("host", hostKey());
  const saved = host?.settings.public_url ?? "";
  const form = useWriting("public-address", { public_url: saved });
  const { run, error } = useJob();
  if (!host) return null;

  async function put(path: string, body: unknown) {
    await api("PUT", `host/${path}`, hostKey(), body);
    reload();
    props.onChange?.();
  }
  const save = (changes: HostSettings) => put("settings", { ...host.settings, ...changes });
  return (
    <div class="stack">
      {host.lan && <p>{OPEN}</p>}
      <Button
        look={host.lan || saved ? "" : "primary"}
        onClick={() => run(() => put("lan", { on: !host.lan }))}
      >
        {host.lan ? "Close it to the network" : "Let phones join"}
      </Button>
      <Problem>{error}</Problem>
      <Internet onChange={props.onChange} />
      <details open={props.everything}>
        <summary class="address">Friends far away{saved && `: ${saved}`}</summary>
        <Form
          form={form}
          submit="Use this address"
          look=""
          stayOpen
          onSubmit={() => save(form.values)}
        >
          <p>
            If you have a proxy or a tunnel of your own, paste its address here. Invitations offer
            it first. Empty the box to stop using it.
          </p>
          <TextField label="Public address" {...form.bind("public_url")} />
        </Form>
      </details>
      {props.everything && (
        <Toggle
          label="Let anyone who can reach this page make a campaign"
          value={host.settings.anyone_creates ?? false}
          onChange={(on) => run(() => save({ anyone_creates: on }))}
        />
      )}
    </div>
  );
}
