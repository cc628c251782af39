// The shapes that every screen is laid out with.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

type Titled = { title: ComponentChildren; look?: string; children?: ComponentChildren };

export function Paper(props: Titled & { beside?: ComponentChildren }) {
  return (
    <section class={`paper stack ${props.look ?? ""}`}>
      <div class="spread">
        <h2>{props.title}</h2>
        {props.beside}
      </div>
      {props.children}
    </section>
  );
}

/** A `lazy` one has nothing in it, and so fetches nothing, while it is closed. */
export function Fold(props: Titled & { open?: boolean; holds?: "stack" | "row"; lazy?: boolean }) {
  const [opened, setOpened] = useState(false);
  return (
    <details class={props.look} open={props.open} onToggle={(e) => setOpened(e.currentTarget.open)}>
      <summary>{props.title}</summary>
      <div class={props.holds}>{(opened || !props.lazy) && props.children}</div>
    </details>
  );
}

/** The first cell of each row is its heading. */
export function Grid(
  props: Partial<Titled> & { head: ComponentChildren[]; rows: ComponentChildren[][] },
) {
  return (
    <table class={props.look}>
      {props.title && <caption>{props.title}</caption>}
      <thead>
        <tr>
          {props.head.map((cell, index) => (
            <th key={index} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(([heading, ...cells], index) => (
          <tr key={index}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Noted = ({ text, note }: { text: ComponentChildren; note: ComponentChildren }) => (
  <>
    {text} {note && <small>{note}</small>}
  </>
);

/** Those that hold, in a line. */
export const dotted = (...notes: unknown[]) => notes.filter(Boolean).join(" · ");
