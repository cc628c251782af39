import { useKnock, Waiting } from "../front/Waiting";
import { postOnce } from "../net/api";
import { pcWith, useTable } from "../seat";
import type { Knocked } from "../types";
import { Form, Paper, Problem, TextField, useWriting } from "../ui";

/** A way on for the player of a dead PC. Anyone else sees nothing. */
export function AnotherPc() {
  const { frame, seated } = useTable();
  const form = useWriting("another-pc", { name: "" });
  const { number, refusal, knock, giveUp } = useKnock(
    `asking.${seated.campaign}.${frame.seat}`,
    (request) => postOnce<Knocked>("another-pc", seated.token, request),
  );
  const dead = pcWith(frame, frame.seat)?.standing.statuses.includes("Dead");
  if (!dead || frame.ended) return null;
  if (number) return <Waiting number={number} giveUp={giveUp} label="Stop waiting" />;
  return (
    <Paper title="Your PC is dead">
      <p>
        Name another, and build them once the Dealer lets you in. This one stays in the Ledger, and
        you keep your notes.
      </p>
      <Problem>{refusal}</Problem>
      <Form form={form} submit="Make another PC" stayOpen onSubmit={() => knock(form.values)}>
        <TextField label="Your new PC's name" {...form.bind("name")} />
      </Form>
    </Paper>
  );
}
