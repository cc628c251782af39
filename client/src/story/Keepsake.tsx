// One file to read while the host's computer is off.

import { download } from "../net/api";
import { useTable } from "../seat/context";
import { DownloadNote } from "../ui/DownloadNote";
import { Problem, useJob } from "../ui/Form";

export function Keepsake({ look }: { look?: string }) {
  const { frame, seated } = useTable();
  const { run, error } = useJob();
  const name = `${frame.room.name} - ${frame.name}.html`;
  return (
    <>
      <button
        type="button"
        class={look}
        onClick={() => run(() => download(name, "keepsake.html", seated.token))}
      >
        {frame.role === "player" ? "Save your sheet and the story" : "Save the story"}
      </button>
      <Problem>{error}</Problem>
      <DownloadNote />
    </>
  );
}
