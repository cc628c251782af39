import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui";
/** Tells a page that was left open across an upgrade to reload. */
export function Upgraded() {
  const [upgraded, setUpgraded] = useState(false);
  useEffect(() => addEventListener("upgraded", () => setUpgraded(true)), []);
  if (!upgraded) return null;
  return (
    <p class="hint spread upgraded" role="alert">
      <span>Texarkana has been upgraded. Reload to carry on; what you typed is kept.</span>
      <Button onClick={() => location.reload()}>Reload</Button>
    </p>
  );
}
