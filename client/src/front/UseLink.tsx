import { useEffect } from "preact/hooks";
import { api } from "../net/api";
import { sitAt } from "../net/device";
import type { Seated } from "../types";
import { Problem, useJob } from "../ui/Form";
import { Message } from "./Poster";

/** Trades a link that works once for this device's own token. */
export function UseLink({ secret }: { secret: string }) {
  const { run, error } = useJob();
  useEffect(() => {
    run(async () => sitAt(await api<Seated>("POST", "links/use", "", { secret }), "replace"));
  }, []);
  return (
    <Message title={error ? "That link did not work" : "Finding your seat…"}>
      <Problem>{error}</Problem>
    </Message>
  );
}
