// Where the campaigns live, and the one file that saves and restores them all.
import { useEffect, useState } from "preact/hooks";
import { api, Sentence, saveAs } from "../net/api";
import { hostKey } from "../net/device";
import { FileJob, JobButton } from "../ui";
import { Store } from "./store";

/** It needs no Python, so it works even where that will not start. */
export function SaveEverything() {
  async function save() {
    const today = new Date().toLocaleDateString("sv");
    const store = await Store.open().catch(() => undefined);
    const file = await store?.whole();
    if (!file?.size) throw new Sentence("This browser holds nothing of Texarkana's yet.");
    saveAs(`Texarkana ${today}.sqlite3`, file);
  }
  return <JobButton job={save}>Save everything</JobButton>;
}

export function Keeping({ offline, onChange }: { offline?: boolean; onChange: () => void }) {
  const [promised, setPromised] = useState(false);
  const [restored, setRestored] = useState("");
  useEffect(() => {
    navigator.storage?.persisted().then(setPromised, () => undefined);
  }, []);
  async function restore(file: File) {
    const names = await api<string[]>("POST", "everything", hostKey(), file);
    setRestored(names.length ? `Restored: ${names.join(", ")}.` : "All of that is here already.");
    onChange();
  }
  return (
    <>
      <h3>Kept in this browser</h3>
      <p>
        Your campaigns are on this device and nowhere else.{" "}
        {promised
          ? "The browser has agreed to keep them, unless you clear its data."
          : "A browser may clear them, and Safari does after a week away unless you add this page to your home screen."}{" "}
        {offline && "It now works with no network."}
      </p>
      <SaveEverything />
      <FileJob label="Restore from a file of everything" job={restore} />
      <p role="status">{restored}</p>
    </>
  );
}
