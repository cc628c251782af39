// The way into the practice game, which is never kept.
import { useEffect, useState } from "preact/hooks";
import { api, isBlip } from "../net/api";
import { keepTemporary, placeOf, recall, remember } from "../net/device";
import type { Frame, Seated } from "../types";
import { JobButton, Problem, useJob } from "../ui/forms";
import { Message } from "./Poster";

function practise(seated: Seated, how: "assign" | "replace" = "assign") {
  remember("practice", seated);
  keepTemporary([seated]);
  location[how](`#at=${placeOf(seated)}`);
}

const newGame = () => api<Seated>("POST", "practice");

export function PracticeButtons() {
  const [unfinished, setUnfinished] = useState<Seated>();
  useEffect(() => {
    const seated = recall<Seated | null>("practice", null);
    if (!seated) return;
    api<Frame>("GET", "frame", seated.token).then(
      (frame) => frame.moment !== "between_sessions" && setUnfinished(seated),
      (failure) => isBlip(failure) || remember("practice", null),
    );
  }, []);
  return (
    <>
      {unfinished && (
        <button type="button" class="wide" onClick={() => practise(unfinished)}>
          Continue the practice game <small>From where you left it</small>
        </button>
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
