// Subjects that the table leaves out or keeps off stage. Nothing records who added one.
import { useState } from "preact/hooks";
import { type Doc, keepsTheDoor, useFromTable, useTable } from "../seat";
import type { Subject } from "../types";
import { DialogButton, Form, JobButton, Problem, TextField, useWriting } from "../ui";

const TITLE = "Lines and veils";
const KINDS = [
  { kind: "line", heading: "Left out", label: "Leave it out", name: "A line" },
  { kind: "veil", heading: "Off stage", label: "Keep it off stage", name: "A veil" },
] as const;

export function useSubjects(wanted = true) {
  const version = useTable().frame.room.revisions?.lines_and_veils;
  const path = wanted && version ? "documents/lines_and_veils" : null;
  const { value, error } = useFromTable<Doc<Subject[]>[]>(path, version);
  const of = (kind: Subject["kind"]) => value?.[0]?.body.filter((each) => each.kind === kind) ?? [];
  const groups = KINDS.map((each) => ({ ...each, subjects: of(each.kind) }));
  return { groups: groups.filter((each) => each.subjects.length), error };
}

export function LinesAndVeils() {
  const { frame, call } = useTable();
  const { groups, error: unread } = useSubjects();
  const form = useWriting("line-or-veil", { text: "" });
  const [removed, setRemoved] = useState<Subject>();
  const remove = (subject: Subject) =>
    call("POST", "lines-and-veils/remove", subject).then(() => setRemoved(subject));
  return (
    <>
      <p>
        Name anything that would spoil the game for you. The whole table can read the list, and
        nothing records who added what.
      </p>
      {groups.map(({ kind, heading, subjects }) => (
        <div key={kind}>
          <h3>{heading}</h3>
          <ul>
            {subjects.map((subject) => (
              <li key={subject.text} class="spread listed">
                <bdi>{subject.text}</bdi>
                {keepsTheDoor(frame) && (
                  <JobButton look="quiet" about={subject.text} job={() => remove(subject)}>
                    Remove
                  </JobButton>
                )}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {removed && (
        <div class="notice spread">
          <p role="status">
            <bdi>{removed.text}</bdi> was removed.
          </p>
          <JobButton
            look="quiet"
            job={() => call("POST", "lines-and-veils", removed).then(() => setRemoved(undefined))}
          >
            Put it back
          </JobButton>
        </div>
      )}
      <Problem>{unread}</Problem>
      <Form
        form={form}
        choices={KINDS.map(({ label, name }) => ({ label, hint: name }))}
        stayOpen
        onSubmit={(choice) =>
          call("POST", "lines-and-veils", { kind: KINDS[choice]?.kind, ...form.values })
        }
      >
        <TextField label="A subject" {...form.bind("text")} />
      </Form>
    </>
  );
}

export const LinesAndVeilsButton = ({ look }: { look?: string }) => (
  <DialogButton title={TITLE} look={look}>
    <LinesAndVeils />
  </DialogButton>
);

/** The list in brief, to set beside a content note. With `optional`, an empty one takes no room. */
export function CareNote({ optional }: { optional?: boolean }) {
  const { groups } = useSubjects();
  if (optional && !groups.length) return null;
  return (
    <div class="care spread">
      <p>
        {groups.map(({ kind, heading, subjects }) => (
          <span key={kind}>
            <b>{heading}:</b> {subjects.map((each) => each.text).join("; ")}.{" "}
          </span>
        ))}
        {!groups.length && "Nobody has named a subject to leave out."}
      </p>
      <LinesAndVeilsButton look="quiet" />
    </div>
  );
}
