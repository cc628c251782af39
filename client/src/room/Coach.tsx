import { useTable } from "../seat/context";
import { Form, useMove } from "../ui/forms";

/** The practice game's scripted Dealer. */
export function Coach() {
  const { frame, call } = useTable();
  const coach = frame.room.coach;
  const form = useMove("practice", {});
  if (!coach) return null;
  return (
    <section class="paper stack coach">
      <p class="story" role="status">
        {coach.story}
      </p>
      {coach.next && (
        <Form
          form={form}
          submit={coach.next}
          stayOpen
          onSubmit={() => call("POST", "practice/next")}
        />
      )}
      {coach.finished && (
        <a class="button primary" href="./">
          Back to the front page
        </a>
      )}
    </section>
  );
}
