// One file to read while the host's computer is off.

import { download } from "../net/api";
import { useTable } from "../seat";
import { DownloadNote, JobButton } from "../ui";

export function Keepsake({ look }: { look?: string }) {
  const { frame, seated } = useTable();
  const name = `${frame.room.name} - ${frame.name}.html`;
  return (
    <>
      <JobButton look={look} job={() => download(name, "keepsake.html", seated.token)}>
        {frame.role === "player" ? "Save your sheet and the story" : "Save the story"}
      </JobButton>
      <DownloadNote />
    </>
  );
}
