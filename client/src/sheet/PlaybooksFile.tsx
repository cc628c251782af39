import { useState } from "preact/hooks";
import { download } from "../net/api";
import { SourceTag } from "../rules/Explain";
import { useTable } from "../seat";
import { Button, DownloadNote, FileField, Problem, useJob } from "../ui";
import { usePlaybooks } from "./playbooks";

/** For the Dealer: the file that supplies the choices for a new character. */
export function PlaybooksFile() {
  const { call, seated } = useTable();
  const { guide, ours, error: unread } = usePlaybooks();
  const { run, error } = useJob();
  const [done, setDone] = useState("");
  const replace = (sentence: string, file?: File) =>
    run(async () => {
      setDone("");
      await call(file ? "PUT" : "DELETE", "playbooks", file);
      setDone(sentence);
    });
  if (!guide) return <Problem>{unread}</Problem>;
  return (
    <>
      <p>
        These supply the choices in “Build your character”. If you own the book, download the file,
        put the book's options in with any text editor, and load it.
      </p>
      <div class="hint">
        <h3>
          {ours && <SourceTag source="House" />}{" "}
          {ours ? "Ours, and not the book's" : `Your table's own: ${guide.title || "untitled"}`}
        </h3>
        <p>{guide.playbooks.map((each) => each.moniker).join(", ")}</p>
        <p>
          Characteristics: {guide.characteristics}. Flaws: {guide.flaws}. Budget: {guide.budget}.
        </p>
      </div>
      <div class="row">
        <Button
          onClick={() => run(() => download("playbooks.toml", "playbooks/file", seated.token))}
        >
          Download the file
        </Button>
        <FileField
          label="Load a file"
          onChange={(file) => replace(`Loaded ${file.name}. No sheet has changed.`, file)}
        />
        {!ours && (
          <Button look="quiet" onClick={() => replace("Ours are back.")}>
            Go back to ours
          </Button>
        )}
      </div>
      <Problem>{error && `${error}\nThe playbooks are as they were.`}</Problem>
      <p role="status">{done}</p>
      <DownloadNote />
    </>
  );
}
