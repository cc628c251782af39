// The Dealer's adventures, to write and to put in order.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download, postOnce } from "../net/api";
import { CareNote } from "../room/LinesAndVeils";
import { ImportList, storyVersion, useContents, useFromTable, useTable } from "../seat";
import type { Heading, Leaf } from "../types";
import { Button, DialogButton, DownloadNote, dotted, Fold, JobButton, Paper } from "../ui";
import { ImportAdventure, PasteNotes } from "./importing";
import { BothSides } from "./Leaf";
import { DealButton, LooseEnds } from "./NextEvening";
import { PartForm } from "./PartForm";
import { PartNotes } from "./PartNotes";
import { Verdict } from "./Verdict";

export function Prepare() {
  const { frame } = useTable();
  const contents = useContents();
  const ids = Object.keys(contents?.adventures ?? {});
  // One that has just been added takes the page.
  const [chosen, choose] = useState({ id: "", among: 0 });
  const id = chosen.among === ids.length && ids.includes(chosen.id) ? chosen.id : ids.at(-1);
  if (!contents || !id) return null;
  const between = frame.moment === "between_sessions" && frame.session > 0 && !frame.ended;
  const parts = contents.parts.filter((each) => each.adventure === id);
  const ready = id !== frame.path?.adventure && parts.length > 0 && !parts.some((e) => e.shown);
  return (
    <div class="stack prepare">
      {between && <LooseEnds adventure={id} ready={ready} />}
      <Adventure key={id} id={id} parts={parts}>
        <details>
          <summary>Other adventures{ids.length > 1 && ` (${ids.length - 1})`}</summary>
          <div class="row">
            {ids
              .filter((each) => each !== id)
              .map((each) => (
                <Button key={each} onClick={() => choose({ id: each, among: ids.length })}>
                  {contents.adventures[each] || "Untitled"}
                </Button>
              ))}
            <DialogButton title="Start another adventure" look="quiet">
              <PartForm kind="adventure" />
            </DialogButton>
            {!between && <DealButton look="quiet" />}
          </div>
        </details>
      </Adventure>
    </div>
  );
}

function Adventure(props: { id: string; parts: Heading[]; children: ComponentChildren }) {
  const { id, parts } = props;
  const { frame, seated } = useTable();
  const { value: cover } = useFromTable<Leaf>(`story/parts/adventure/${id}`, storyVersion(frame));
  if (!cover) return null;
  const of = (kind: Heading["kind"]) => ({
    kind,
    adventure: id,
    parts: parts.filter((each) => each.kind === kind),
  });
  const name = `${cover.title || frame.room.name}.*`;
  return (
    <div class="columns">
      <div class="stack">
        <section class="paper stack">
          <div class="spread">
            <h2>{cover.title || "Your adventure"}</h2>
            <DialogButton title="The adventure" label="Edit" about="the adventure" look="quiet">
              <PartForm kind="adventure" id={id} />
            </DialogButton>
          </div>
          <p>The players see nothing of a scene, an NPC or a handout until you set or show it.</p>
          {cover.content_note && <p class="content-note">Content note: {cover.content_note}</p>}
          <CareNote />
          {cover.notes && (
            <Fold title="Read this first">
              <BothSides leaf={{ ...cover, content_note: "" }} />
            </Fold>
          )}
          <div class="row">
            <DialogButton title="Paste your notes">
              <PasteNotes adventure={id} />
            </DialogButton>
            <DialogButton title="Import an adventure">
              <ImportAdventure />
            </DialogButton>
            {parts.length > 0 && (
              <JobButton job={() => download(name, `adventure?adventure=${id}`, seated.token)}>
                Export the adventure
              </JobButton>
            )}
          </div>
          {parts.length > 0 && <DownloadNote />}
          {parts.length > 0 && (
            <Fold title="Check the paths" holds="stack" lazy>
              <Verdict adventure={id} title={cover.title} />
            </Fold>
          )}
          {props.children}
        </section>
        <Shelf title="Scenes" {...of("scene")} add="Add a scene" />
      </div>
      <div class="stack">
        <Shelf title="NPCs" {...of("npc")} add="Add an NPC">
          <DialogButton title="Import NPCs">
            <ImportList
              list="npcs"
              adventure={id}
              submit="Add these NPCs"
              store={(file) => postOnce(`npc-list?adventure=${id}`, seated.token, file)}
            />
          </DialogButton>
        </Shelf>
        <Shelf title="Handouts" {...of("handout")} add="Add a handout" />
        <Shelf
          title="The Force"
          {...of("force")}
          add={of("force").parts.length ? "" : "Add the Malignant Force"}
        />
      </div>
    </div>
  );
}

function Shelf(props: {
  title: string;
  kind: Heading["kind"];
  adventure: string;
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
    <Paper title={props.title}>
      <ol>
        {parts.map(({ id, title, shown, harm }, index) => (
          <li key={id} class="spread listed">
            <DialogButton
              title={title}
              look="quiet title"
              hint={dotted(
                shown && "Seen",
                harm?.damage && `Damage taken ${harm.damage}`,
                harm?.injuries && `Injuries ${harm.injuries}`,
              )}
            >
              <PartNotes kind={kind} id={id} />
            </DialogButton>
            {kind === "scene" && index > 0 && (
              <JobButton look="quiet" about={title} job={() => moveUp(index)}>
                Move up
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
            <PartForm kind={kind} adventure={props.adventure} />
          </DialogButton>
        )}
        {props.children}
      </div>
    </Paper>
  );
}
