import { useId, useRef, useState } from "preact/hooks";
import type { SharedLink } from "../types";
import { Button } from "./Button";
import { Select } from "./forms/fields";

/** A link to hand to someone: as a QR code where a phone could use it, and as text. */
export function Share({ ways }: { ways: SharedLink[] }) {
  const [address, setAddress] = useState("");
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const way = ways.find((each) => each.address === address) ?? ways[0];
  if (!way) return null;

  async function copy(link: string) {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Over plain HTTP there is no clipboard API. Failing this too, the link stays selected.
      if (document.execCommand("copy")) setCopied(link);
    }
  }
  return (
    <div class="stack">
      {way.qr && <img class="qr" src={way.qr} alt="QR code for the link below" />}
      <div class="row joined">
        <div class="field">
          <label for={id}>Link</label>
          <input ref={box} id={id} type="text" readOnly value={way.link} />
        </div>
        <Button onClick={() => copy(way.link)}>{copied === way.link ? "Copied" : "Copy"}</Button>
      </div>
      {ways.length > 1 && (
        <Select
          label="This computer has several addresses. If one fails, try another"
          value={way.address}
          onChange={setAddress}
          options={ways.map((each) => ({ value: each.address, label: each.address }))}
        />
      )}
    </div>
  );
}
