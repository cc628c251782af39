// The way into the practice game, which is never kept.

import { useEffect } from "preact/hooks";
import { api } from "../net/api";
import { keepTemporary, placeOf, recall, remember } from "../net/device";
import type { Frame, Seated } from "../types";
import { Button, JobButton, Problem, useFetched, useJob } from "../ui";
import { Message } from "./Poster";

function practise(seated: Seated, how: "assign" | "replace" = "assign") {
  remember("practice", seated);
  keepTemporary([seated]);
  location[how](`#at=${placeOf(seated)}`);
}

const newGame = () => api<Seated>("POST", "practice");

export function PracticeButtons() {
  const last = recall<Seated | null>("practice", null);
  const { value: frame } = useFetched<Frame>(last && "frame", last?.token ?? "");
  return (
    <>
      {last && frame && frame.moment !== "between_sessions" && (
        <Button look="wide" onClick={() => practise(last)}>
          Continue the practice game <small>From where you left it</small>
        </Button>
      )}
      <JobButton look="wide" job={async () => practise(await newGame())}>
        Play a practice game <small>New here? It takes five minutes</small>
      </JobButton>
    </>
  );
}

export function StartPractice() {
  const { run, error } = useJob();
  useEffect(() => {
    run(async () => practise(await newGame(), "replace"));
  }, []);
  return (
    <Message title={error ? "The practice game did not start" : "Shuffling…"}>
      <Problem>{error}</Problem>
    </Message>
  );
}
