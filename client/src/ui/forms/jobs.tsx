import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentenceAfter } from "../../net/api";
import { Button, type Looks } from "../Button";
import { FileField } from "./fields";
import { FormOwner } from "./hooks";

/** Runs one job at a time, and keeps the sentence of its failure. */
export function useJob() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const { tellLate } = useContext(FormOwner);
  const gone = useRef(false);
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  async function run(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError("");
    try {
      await job();
    } catch (failure) {
      if (gone.current) tellLate(sentenceAfter("The form that you closed", failure));
      else setError(sentenceAfter("That", failure));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy, error, setError };
}

export function Problem({ children }: { children: string }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** A button that does one job, and says beside itself why that failed. */
export function JobButton(props: Looks & { job: () => Promise<unknown> }) {
  const { run, busy, error } = useJob();
  return (
    <>
      <Button {...props} busy={busy} onClick={() => run(props.job)} />
      <Problem>{error}</Problem>
    </>
  );
}

export function FileJob(props: { label: string; job: (file: File) => Promise<unknown> }) {
  const { run, error } = useJob();
  return (
    <>
      <FileField label={props.label} onChange={(file) => run(() => props.job(file))} />
      <Problem>{error}</Problem>
    </>
  );
}
