import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { sentenceOf } from "../net/api";
import { useDialog } from "./Dialog";

/** Runs one job at a time, and keeps the sentence of its failure. */
export function useJob() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  async function run(job: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError("");
    try {
      await job();
    } catch (failure) {
      setError(sentenceOf(failure));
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

/** A refusal is shown beside the button, and all that was typed stays. Success closes the dialog. */
export function Form(props: {
  submit: ComponentChildren;
  onSubmit: () => Promise<unknown>;
  stayOpen?: boolean;
  look?: string;
  children?: ComponentChildren;
}) {
  const { run, busy, error, setError } = useJob();
  const { close } = useDialog();
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      await props.onSubmit();
      if (!props.stayOpen) close();
    });
  }
  return (
    <form class="stack" onSubmit={submit} onInput={() => setError("")} noValidate>
      {props.children}
      <div class="submit">
        <Problem>{error}</Problem>
        <button type="submit" class={props.look ?? "primary"} aria-disabled={busy}>
          {props.submit}
        </button>
      </div>
    </form>
  );
}

/** The values of a form, and a way to hand one of them to a field. */
export function useFields<T extends object>(initial: T | (() => T)) {
  const [values, setValues] = useState<T>(initial);
  const change = (changes: Partial<T>) => setValues((old) => ({ ...old, ...changes }));
  return { values, change, bind: binder(values, change) };
}

export function binder<T>(values: T, change: (changes: Partial<T>) => void) {
  return <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => change({ [key]: value } as Pick<T, K> as Partial<T>),
  });
}
