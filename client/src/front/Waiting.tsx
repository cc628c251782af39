// Asking to be let in to a table, and waiting for the Dealer's answer.

import { useEffect, useState } from "preact/hooks";
import { api, isBlip, sentenceOf } from "../net/api";
import { recall, remember, sitAt } from "../net/device";
import type { Knocked, KnockStatus } from "../types";
import { Button, Paper, useAnswer } from "../ui";

const ASK_EVERY_MS = 700;

type Asking = Knocked & { request: object };

/** It is remembered under `key`, so that a phone that reloads is still the one admitted. */
export function useKnock(key: string, send: (request: object) => Promise<Knocked>) {
  const [asking, setAsking] = useState(recall<Asking | null>(key, null, "sessionStorage"));
  const [refusal, setRefusal] = useState("");
  function hold(value: Asking | null, sentence = "") {
    remember(key, value, "sessionStorage");
    setAsking(value);
    setRefusal(sentence);
  }
  const knock = async (request: object) => hold({ ...(await send(request)), request });

  const ask = asking && (() => api<KnockStatus>("GET", "knock", asking.token));
  const { value: status, error, refused } = useAnswer(ask, [asking], ASK_EVERY_MS);
  useEffect(() => {
    if (!asking || !status || status.waiting) return;
    if (status.seated || status.refusal) hold(null, status.refusal);
    else
      knock(asking.request).catch((failure) => isBlip(failure) || hold(null, sentenceOf(failure)));
    if (status.seated) sitAt(status.seated, "replace");
  }, [status]);
  useEffect(() => void (refused && hold(null, error)), [refused]);

  function giveUp() {
    api("DELETE", "knock", asking?.token).catch(() => null);
    hold(null);
  }
  return { number: asking?.number, refusal, knock, giveUp };
}

export function Waiting(props: { number: number; giveUp: () => void; label: string }) {
  return (
    <Paper title="Waiting to be let in" look="centred">
      <p role="status">
        If they ask, you are number <b class="code">{props.number}</b>
      </p>
      <Button look="quiet" onClick={props.giveUp}>
        {props.label}
      </Button>
    </Paper>
  );
}
