// Anyone seated can add to the story.

import { useTable, WordsForm } from "../seat";
import { DialogButton } from "../ui";

export function AddALineButton({ look }: { look?: string }) {
  if (useTable().frame.role === "spectator") return null;
  return (
    <DialogButton title="Add to the story" look={look}>
      <WordsForm
        name="say"
        label="Everyone will read this, with your name"
        rows={3}
        submit="Add it"
        sends={(text) => ({ do: "say", text })}
      />
    </DialogButton>
  );
}
