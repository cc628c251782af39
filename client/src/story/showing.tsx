// Setting a scene, showing an NPC or a handout, and withdrawing one.

import { useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { Do, useContents, useTable } from "../seat";
import type { Command, Heading } from "../types";
import { DialogButton, Fold, Form, TextField, useMove } from "../ui";
import { PartNotes } from "./PartNotes";

const showing = ({ kind, title }: Heading, adventure?: string): Command =>
  kind === "scene"
    ? { do: "set_scene", title, adventure }
    : { do: "show", kind, name: title, adventure };

/** The adventure in play comes first, and the others are folded. */
function Titles({ kinds }: { kinds: Heading["kind"][] }) {
  const inPlay = useTable().frame.path?.adventure ?? "";
  const contents = useContents();
  if (!contents) return null;
  const parts = contents.parts.filter((each) => kinds.includes(each.kind));
  const seen = parts.filter((each) => each.shown);
  const those = (id: string) => (
    <div class="cues">
      {parts
        .filter((each) => each.adventure === id)
        .map((each) => (
          <Do key={each.kind + each.id} command={showing(each, contents.adventures[id])}>
            {each.title} {each.shown && <small>Seen already</small>}
          </Do>
        ))}
    </div>
  );
  const others = Object.entries(contents.adventures).filter(([id]) => id !== inPlay);
  const unbegun = (id: string) => !seen.some((each) => each.adventure === id);
  return (
    <>
      {others.reverse().map(([id, title]) => (
        <Fold title={title || "Untitled"} key={id} open={kinds.includes("scene") && unbegun(id)}>
          {those(id)}
        </Fold>
      ))}
      {others.length > 0 && <h3>{contents.adventures[inPlay]}</h3>}
      {those(inPlay)}
      {parts.length === 0 && (
        <p>There is nothing here yet. Under Prepare, write some or import our adventure.</p>
      )}
      {seen.length > 0 && (
        <Fold title="Withdraw one that was shown by mistake">
          <div class="cues">
            {seen.map(({ id, kind, title: name, adventure }) => (
              <Do
                key={kind + id}
                command={{ do: "retract", kind, name, adventure: contents.adventures[adventure] }}
              >
                Withdraw {name}
              </Do>
            ))}
          </div>
        </Fold>
      )}
    </>
  );
}

export const ShowSomething = () => <Titles kinds={["npc", "handout", "force"]} />;

export function SetTheScene() {
  const { frame, call } = useTable();
  const form = useMove("new-scene", { title: "" });
  const [id] = useState(newId);
  const { title } = form.values;
  const body = { title, adventure: frame.path?.adventure };
  return (
    <>
      <Titles kinds={["scene"]} />
      {frame.scene && (
        <Do look="quiet" command={{ do: "set_scene" }}>
          No scene
        </Do>
      )}
      {/* Wrapped, or its button would be pinned under the list of scenes, far from its field. */}
      <div>
        <Form
          form={form}
          submit="Make it and go there"
          look=""
          onSubmit={() => call("PUT", `documents/scenes/${id}`, { body })}
          sends={{ do: "set_scene", title }}
        >
          <TextField label="Or a new scene, called" {...form.bind("title")} />
        </Form>
      </div>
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
