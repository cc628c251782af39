// Setting a scene, and showing an NPC or a handout.

import { useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { Do } from "../seat/Act";
import { useTable } from "../seat/context";
import { useContents } from "../seat/useDocuments";
import type { Command, Heading } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form, TextField, useMove } from "../ui/forms";
import { PartNotes } from "./PartNotes";

const showing = ({ kind, title }: Heading): Command =>
  kind === "scene" ? { do: "set_scene", title } : { do: "show", kind, name: title };

function Titles({ kinds }: { kinds: Heading["kind"][] }) {
  const parts = useContents()?.filter((each) => kinds.includes(each.kind));
  return (
    <>
      <div class="cues">
        {parts?.map((each) => (
          <Do key={each.kind + each.id} command={showing(each)}>
            {each.title} {each.shown && <small>Seen already</small>}
          </Do>
        ))}
      </div>
      {parts?.length === 0 && <p>There is nothing here yet. Write some under Prepare.</p>}
    </>
  );
}

export const ShowSomething = () => <Titles kinds={["npc", "handout", "force"]} />;

export function SetTheScene() {
  const { frame, call } = useTable();
  const form = useMove("new-scene", { title: "" });
  const [id] = useState(newId);
  const { title } = form.values;
  const make = () => call("PUT", `documents/scenes/${id}`, { body: { title } });
  return (
    <>
      <Titles kinds={["scene"]} />
      {frame.scene && (
        <Do look="quiet" command={{ do: "set_scene" }}>
          No scene
        </Do>
      )}
      <Form
        form={form}
        submit="Make it and go there"
        look=""
        onSubmit={make}
        sends={{ do: "set_scene", title }}
      >
        <TextField label="Or a new scene, called" {...form.bind("title")} />
      </Form>
    </>
  );
}

export function CastMember({ part }: { part: Heading }) {
  return (
    <li data-kind={part.kind}>
      <Do command={showing(part)}>
        <small>{part.shown ? "Show again" : "Show"}</small> {part.title}
      </Do>
      <DialogButton title={part.title} look="quiet" label="Notes" about={`on ${part.title}`}>
        <PartNotes kind={part.kind} id={part.id} />
      </DialogButton>
    </li>
  );
}
