// Asking to be let in to a table, and waiting for the Dealer's answer.
import { useEffect, useState } from "preact/hooks";
import { api, isBlip, sentenceOf, wait } from "../net/api";
import { recall, remember, sitAt } from "../net/device";
import type { Knocked, KnockStatus } from "../types";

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

  useEffect(() => {
    let waiting = true;
    async function follow({ token, request }: Asking) {
      while (waiting) {
        try {
          const status = await api<KnockStatus>("GET", "knock", token);
          if (!waiting) return;
          if (!status.waiting && !status.seated && !status.refusal) return await knock(request);
          if (!status.waiting) {
            hold(null, status.refusal);
            return status.seated && sitAt(status.seated, "replace");
          }
        } catch (failure) {
          if (waiting && !isBlip(failure)) return hold(null, sentenceOf(failure));
        }
        await wait(ASK_EVERY_MS);
      }
    }
    if (asking) follow(asking);
    return () => {
      waiting = false;
    };
  }, [asking]);

  function giveUp() {
    api("DELETE", "knock", asking?.token).catch(() => null);
    hold(null);
  }
  return { number: asking?.number, refusal, knock, giveUp };
}

export function Waiting(props: { number: number; giveUp: () => void; label: string }) {
  return (
    <section class="paper stack centred">
      <h2>Waiting to be let in</h2>
      <p role="status">
        If they ask, you are number <b class="code">{props.number}</b>
      </p>
      <button type="button" class="quiet" onClick={props.giveUp}>
        {props.label}
      </button>
    </section>
  );
}
