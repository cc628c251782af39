// A part of the adventure, as the server has set it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchBlob } from "../net/api";
import { useTable } from "../seat";
import type { Leaf } from "../types";
import { useAnswer, useDialog } from "../ui";

/** The server escapes whatever was typed, so its HTML holds only its own tags. */
export const Prose = ({ html }: { html: string }) => (
  <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
);

/** A picture needs the seat's token, which an address alone cannot carry. */
export function Picture({ name, alt, small }: { name: string; alt: string; small?: boolean }) {
  const { show } = useDialog();
  const { token } = useTable().seated;
  const { value } = useAnswer(name ? () => fetchBlob(`pictures/${name}`, token) : null, [name]);
  const address = useMemo(() => value && URL.createObjectURL(value), [value]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  if (!name || !address) return null;
  const picture = <img class="picture" src={address} alt={alt} />;
  if (small) return picture;
  const open = () => show(alt || "A picture", <Enlarged name={name} alt={alt} />);
  return (
    <button
      type="button"
      class="framed"
      aria-label={`Enlarge ${alt || "the picture"}`}
      onClick={open}
    >
      {picture}
    </button>
  );
}

function Enlarged({ name, alt }: { name: string; alt: string }) {
  const [zoomed, setZoomed] = useState(false);
  return (
    <button
      type="button"
      class="enlarged"
      aria-label="Zoom"
      aria-pressed={zoomed}
      onClick={() => setZoomed(!zoomed)}
    >
      <Picture name={name} alt={alt} small />
    </button>
  );
}

export function Words({ leaf }: { leaf: Leaf }) {
  return (
    <>
      <Picture key={leaf.picture} name={leaf.picture} alt={leaf.title} />
      <Prose html={leaf.html} />
      {leaf.content_note && <p class="content-note">Content note: {leaf.content_note}</p>}
    </>
  );
}

/** For the Dealer, who must never mistake one side for the other. */
export function BothSides({ leaf }: { leaf: Leaf }) {
  return (
    <div class="sides">
      {(leaf.html || leaf.picture || leaf.content_note) && (
        <div class="public">
          <small>For the players</small>
          <Words leaf={leaf} />
        </div>
      )}
      {leaf.notes && (
        <div class="secret">
          <small>Only for you</small>
          <Prose html={leaf.notes} />
        </div>
      )}
    </div>
  );
}
