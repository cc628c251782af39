// Starting an evening with the automatic Dealer: choose who to be.

import { useContext } from "preact/hooks";
import { postOnce } from "../net/api";
import { hostKey, sitAt } from "../net/device";
import { SourceTag } from "../rules/Explain";
import type { Character, Seated } from "../types";
import { Button, Form, Problem, TextField, useFetched, useJob, useWriting } from "../ui";
import { Edition } from "./edition";
import { About } from "./Join";

const LONGEST_FIRST_NAME = 40;

export function ChooseYourPc() {
  const { value: readyMade, error: unread } = useFetched<Character[]>("ready-made", "");
  const form = useWriting("own-pc", { own_pc: "" });
  const { run, busy, error } = useJob();
  const { loading } = useContext(Edition);
  async function begin(pc: string, who: object) {
    const name = `${pc.trim().slice(0, LONGEST_FIRST_NAME)}'s ride`;
    sitAt(await postOnce<Seated>("campaigns", hostKey(), { name, dealer: "automatic", ...who }));
  }
  if (unread) return <Problem>{unread}</Problem>;
  if (!readyMade) return <>{loading || <p role="status">Saddling up…</p>}</>;
  return (
    <div class="stack">
      <p>
        Who will you be? <SourceTag source="House" /> These PCs are ours, and not the book's.
      </p>
      <Problem>{error}</Problem>
      {readyMade.map((pc) => (
        <Button
          key={pc.name}
          look="profile"
          busy={busy}
          onClick={() => run(() => begin(pc.name, { posse: [pc] }))}
        >
          <b>{pc.name}</b> <About profile={pc} />
        </Button>
      ))}
      <Form
        form={form}
        submit="Make my own"
        look=""
        onSubmit={() => begin(form.values.own_pc, form.values)}
      >
        <TextField label="Or a PC of your own, called" {...form.bind("own_pc")} />
      </Form>
    </div>
  );
}
