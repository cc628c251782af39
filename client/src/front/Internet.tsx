import { useEffect, useRef } from "preact/hooks";
import { Button, Problem, useJob } from "../ui";
import { isRunning, switchTunnel, useTunnel } from "./tunnel";

const OPENING = "Opening a link through Cloudflare. This takes a little over half a minute…";
const NEW_ADDRESS = "A new link has a new address, so far-off players must be invited again.";
const RECONNECTING = "The internet link has dropped, and is trying to reconnect.";

/** The host's one button for friends far away. `onChange` hears when the address comes or goes. */
export function Internet({ onChange }: { onChange?: () => void }) {
  const tunnel = useTunnel();
  const { run, error } = useJob();
  const known = useRef(tunnel.address ?? "");
  useEffect(() => {
    if (known.current !== (tunnel.address ?? "")) onChange?.();
    known.current = tunnel.address ?? "";
  }, [tunnel.address]);

  const running = isRunning(tunnel);
  return (
    <>
      {running && (
        <p role="status" class="address">
          {tunnel.state === "starting" && OPENING}
          {tunnel.state === "on" && `Friends anywhere can reach the table at ${tunnel.address}`}
          {tunnel.state === "reconnecting" && RECONNECTING}
        </p>
      )}
      {tunnel.state === "reconnecting" && (
        <>
          <p>{NEW_ADDRESS}</p>
          <Button onClick={() => run(() => switchTunnel(true))}>Open a new link</Button>
        </>
      )}
      <Button onClick={() => run(() => switchTunnel(!running))}>
        {running ? "Close it to the internet" : "Play over the internet"}
      </Button>
      <Problem>{error || (tunnel.problem ?? "")}</Problem>
      <small>
        Internet play passes through Cloudflare, which can read it, and whose terms apply. The
        address is new each time.
      </small>
    </>
  );
}

/** Tells the host that the link is down, whichever screen they are on. */
export function InternetAlarm() {
  const tunnel = useTunnel();
  const { run, error } = useJob();
  const failed = tunnel.state === "failed";
  if (!failed && tunnel.state !== "reconnecting") return null;
  return (
    <aside class="internet-alarm paper stack" aria-label="The internet link">
      <Problem>{error || tunnel.problem || RECONNECTING}</Problem>
      <p>{NEW_ADDRESS}</p>
      <div class="row">
        <Button look={failed ? "primary" : ""} onClick={() => run(() => switchTunnel(true))}>
          Open a new link
        </Button>
        <Button onClick={() => run(() => switchTunnel(false))}>
          {failed ? "Leave it closed" : "Close it to the internet"}
        </Button>
      </div>
    </aside>
  );
}
