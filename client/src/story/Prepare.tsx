// The Dealer's whole adventure, to write and to put in order.

import type { ComponentChildren } from "preact";
import { download, postOnce } from "../net/api";
import { CareNote } from "../room/LinesAndVeils";
import { storyVersion, useTable } from "../seat/context";
import { ImportList } from "../seat/ImportList";
import { useContents, useFromTable } from "../seat/useDocuments";
import type { Heading, Leaf } from "../types";
import { DialogButton } from "../ui/Dialog";
import { JobButton } from "../ui/forms";
import { ImportAdventure, PasteNotes } from "./importing";
import { BothSides } from "./Leaf";
import { PartForm } from "./PartForm";
import { PartNotes } from "./PartNotes";

export function Prepare() {
  const { frame, seated } = useTable();
  const contents = useContents();
  const { value: cover } = useFromTable<Leaf>("story/parts/adventure/only", storyVersion(frame));
  if (!contents || !cover) return null;
  const of = (kind: string) => contents.filter((each) => each.kind === kind);
  const name = `${cover.title || frame.room.name}.*`;
  return (
    <div class="columns">
      <div class="stack">
        <section class="paper stack">
          <div class="spread">
            <h2>{cover.title || "Your adventure"}</h2>
            <DialogButton title="The adventure" label="Edit" about="the adventure" look="quiet">
              <PartForm kind="adventure" />
            </DialogButton>
          </div>
          <p>The players see nothing of a scene, an NPC or a handout until you set or show it.</p>
          {cover.content_note && <p class="content-note">Content note: {cover.content_note}</p>}
          <CareNote />
          {cover.notes && (
            <details>
              <summary>Read this first</summary>
              <BothSides leaf={{ ...cover, content_note: "" }} />
            </details>
          )}
          <div class="row">
            <DialogButton title="Paste your notes">
              <PasteNotes />
            </DialogButton>
            <DialogButton title="Import an adventure">
              <ImportAdventure />
            </DialogButton>
            {contents.length > 0 && (
              <JobButton job={() => download(name, "adventure", seated.token)}>
                Export the adventure
              </JobButton>
            )}
          </div>
        </section>
        <Shelf title="Scenes" kind="scene" parts={of("scene")} add="Add a scene" />
      </div>
      <div class="stack">
        <Shelf title="NPCs" kind="npc" parts={of("npc")} add="Add an NPC">
          <DialogButton title="Import NPCs">
            <ImportNpcs />
          </DialogButton>
        </Shelf>
        <Shelf title="Handouts" kind="handout" parts={of("handout")} add="Add a handout" />
        <Shelf
          title="The Force"
          kind="force"
          parts={of("force")}
          add={of("force").length ? "" : "Add the Malignant Force"}
        />
      </div>
    </div>
  );
}

function Shelf(props: {
  title: string;
  kind: Heading["kind"];
  parts: Heading[];
  add: string;
  children?: ComponentChildren;
}) {
  const { call } = useTable();
  const { kind, parts } = props;
  function moveUp(index: number) {
    const ids = parts.map((each) => each.id);
    ids.splice(index - 1, 0, ...ids.splice(index, 1));
    return call("PATCH", "documents/scenes", { ids });
  }
  return (
    <section class="paper stack">
      <h2>{props.title}</h2>
      <ol>
        {parts.map(({ id, title, shown, harm }, index) => (
          <li key={id} class="spread listed">
            <DialogButton
              title={title}
              look="quiet title"
              label={
                <>
                  {title}{" "}
                  <small>
                    {[
                      shown && "Seen",
                      harm?.damage && `Damage taken ${harm.damage}`,
                      harm?.injuries && `Injuries ${harm.injuries}`,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </>
              }
            >
              <PartNotes kind={kind} id={id} />
            </DialogButton>
            {kind === "scene" && index > 0 && (
              <JobButton look="quiet" job={() => moveUp(index)}>
                Move up<span class="unseen"> {title}</span>
              </JobButton>
            )}
            <DialogButton title={`Edit ${title}`} label="Edit" about={title} look="quiet">
              <PartForm kind={kind} id={id} />
            </DialogButton>
          </li>
        ))}
      </ol>
      <div class="row">
        {props.add && (
          <DialogButton title={props.add}>
            <PartForm kind={kind} />
          </DialogButton>
        )}
        {props.children}
      </div>
    </section>
  );
}

function ImportNpcs() {
  const { token } = useTable().seated;
  return (
    <ImportList
      list="npcs"
      submit="Add these NPCs"
      store={(file) => postOnce("npc-list", token, file)}
    />
  );
}
