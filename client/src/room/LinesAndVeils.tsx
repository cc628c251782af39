// Subjects that the table leaves out or keeps off stage. Nothing records who added one.
import { useTable } from "../seat/context";
import { useDocuments } from "../seat/useDocuments";
import type { Subject } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form, JobButton, Problem, TextField, useWriting } from "../ui/forms";

const TITLE = "Lines and veils";
const KINDS = [
  { kind: "line", heading: "Left out", label: "Leave it out", name: "A line" },
  { kind: "veil", heading: "Off stage", label: "Keep it off stage", name: "A veil" },
] as const;

function useSubjects() {
  const { value, error } = useDocuments<Subject[]>("lines_and_veils");
  const of = (kind: Subject["kind"]) => value?.[0]?.body.filter((each) => each.kind === kind) ?? [];
  const groups = KINDS.map((each) => ({ ...each, subjects: of(each.kind) }));
  return { groups: groups.filter((each) => each.subjects.length), error };
}

export function LinesAndVeils() {
  const { frame, call } = useTable();
  const { groups, error: unread } = useSubjects();
  const form = useWriting("line-or-veil", { text: "" });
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
                {frame.role === "dealer" && (
                  <JobButton
                    look="quiet"
                    job={() => call("POST", "lines-and-veils/remove", subject)}
                  >
                    Remove<span class="unseen"> {subject.text}</span>
                  </JobButton>
                )}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <Problem>{unread}</Problem>
      <Form
        form={form}
        choices={KINDS.map(({ label, name }) => ({
          look: "",
          label: (
            <>
              {label} <small>{name}</small>
            </>
          ),
        }))}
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
