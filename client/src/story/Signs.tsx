// The signs of the Force.

import { Explain } from "../rules/Explain";
import { ActForm, Gated, useTable } from "../seat";
import { Form, TextField, useMove } from "../ui";

/** Each costs 1 Woe, and takes the stage. */
export function Signs() {
  const { frame, desk, act } = useTable();
  if (!desk || frame.moment === "between_sessions") return null;
  return (
    <section class="signs">
      <div class="spread">
        <h2>Signs, for 1 Woe</h2>
        <ActForm like={{ do: "manifest" }} look="quiet" title="A manifestation" label="Write one">
          <Manifest />
        </ActForm>
      </div>
      {desk.signs.map((text) =>
        text === frame.spotlight?.title ? (
          <p key={text} class="idea">
            <small>On the stage</small> {text}
          </p>
        ) : (
          <Gated
            key={text}
            like={{ do: "manifest" }}
            look="idea"
            onClick={() => act({ do: "manifest", text })}
          >
            {frame.path?.signs.includes(text) && <small>Used</small>} {text}
          </Gated>
        ),
      )}
    </section>
  );
}

function Manifest() {
  const form = useMove("manifest", { text: "" });
  return (
    <Form form={form} submit="Spend 1 Woe" sends={{ do: "manifest", ...form.values }}>
      <TextField label="What happens?" {...form.bind("text")} first />
      <Explain topic="manifesting" />
    </Form>
  );
}
