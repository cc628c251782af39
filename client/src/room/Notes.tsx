// Private notes, and secret notes between the Dealer and one player.

import { useEffect, useRef, useState } from "preact/hooks";
import { postOnce, sentenceOf } from "../net/api";
import { type Doc, isAutomatic, useDocuments, useFromTable, useTable } from "../seat";
import type { Whisper } from "../types";
import { Form, MERGED, Paper, PickOne, Problem, TextField, useWriting } from "../ui";
import { LinesAndVeils } from "./LinesAndVeils";
import { whispersIn } from "./unread";

const SAVE_AFTER_MS = 600;
const RETRY_MS = 3000;

export function Notes() {
  const { value, error } = useDocuments<string>("notes");
  const { frame } = useTable();
  return (
    <div class="columns">
      {frame.room.reachable && !isAutomatic(frame) && <Whispers />}
      <Paper title="Private notes">
        {value ? <PrivateNotes saved={value[0]} /> : <Problem>{error}</Problem>}
      </Paper>
      <Paper title="Lines and veils">
        <LinesAndVeils />
      </Paper>
    </div>
  );
}

/** They save themselves. A save that another device beat is merged with that one, and sent again. */
function PrivateNotes({ saved }: { saved?: Doc<string> }) {
  const { call } = useTable();
  const form = useWriting("notes", { text: saved?.body ?? "" }, "", ["text"]);
  const [failure, setFailure] = useState<{ sentence: string }>();
  // One save for each revision, so that the next builds on it.
  const sentOver = useRef<string | null>(null);
  const revision = saved?.revision ?? "";

  async function save() {
    if (!form.changed || sentOver.current === revision) return;
    sentOver.current = revision;
    form.markSent();
    try {
      await call("PUT", "documents/notes/only", { body: form.values.text, revision });
      setFailure(undefined);
    } catch (error) {
      sentOver.current = null;
      setFailure({ sentence: sentenceOf(error) });
    }
  }
  const latestSave = useRef(save);
  latestSave.current = save;
  useEffect(() => () => void latestSave.current(), []);
  useEffect(() => {
    const timer = setTimeout(save, failure ? RETRY_MS : SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [form.values.text, revision, failure]);
  return (
    <>
      <TextField label="Only your seat can read these" rows={12} {...form.bind("text")} />
      <small>
        {form.changed ? "Saving…" : "Saved."} {form.wasMerged && MERGED}
      </small>
      <Problem>{(form.changed && failure?.sentence) || ""}</Problem>
    </>
  );
}

function Whispers() {
  const { frame, seated } = useTable();
  const dealer = frame.role === "dealer";
  const counts = frame.room.whispers;
  const threads =
    useFromTable<Record<string, Whisper[]>>("whispers", whispersIn(counts)).value ?? {};
  const [chosen, setChosen] = useState<string>();
  const pc = frame.posse.find((each) => each.id === (dealer ? chosen : frame.seat));
  const form = useWriting("whisper", { text: "" }, pc?.id);
  const unanswered = (id: string) => threads[id]?.length && !threads[id].at(-1)?.from_dealer;
  // The Dealer came here to read the note, so it is open. Once chosen, a thread never changes itself.
  const waiting = frame.posse.find((each) => unanswered(each.id))?.id;
  useEffect(() => setChosen((id) => id ?? waiting), [waiting]);
  return (
    <Paper title="Secret notes">
      {dealer && (
        <PickOne
          label="Between you and"
          options={frame.posse.map(({ id, name }) => ({
            value: id as string | undefined,
            label: name,
            hint: unanswered(id) ? "wrote last" : undefined,
          }))}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {pc && (
        <>
          <ol class="whispers stack">
            {threads[pc.id]?.map((each, index) => (
              <li
                key={`${each.at} ${index}`}
                class="written"
                data-own={each.from_dealer === dealer}
              >
                <b>{each.from_dealer ? "Dealer" : pc.name}:</b> {each.text}
              </li>
            ))}
          </ol>
          <Form
            form={form}
            submit="Pass the note"
            stayOpen
            onSubmit={() => postOnce("whispers", seated.token, { pc: pc.id, ...form.values })}
          >
            <TextField
              label={`To ${dealer ? pc.name : "the Dealer"}, and nobody else`}
              rows={2}
              {...form.bind("text")}
            />
          </Form>
        </>
      )}
    </Paper>
  );
}
