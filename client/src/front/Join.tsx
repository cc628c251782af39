import { useEffect, useState } from "preact/hooks";
import { api, isBlip, postOnce, sentenceOf, wait } from "../net/api";
import { seats } from "../net/device";
import { SourceTag } from "../rules/Explain";
import type { Knocked, Lobby, Profile } from "../types";
import { Form, Problem, TextField, useJob, useWriting } from "../ui/forms";
import { Message, Poster } from "./Poster";
import { SeatButtons } from "./seats";
import { useKnock, Waiting } from "./Waiting";

const REFRESH_MS = 1500;

/** The way in with the table's invitation: pick a seat, then wait for the Dealer. */
export function Join({ secret }: { secret: string }) {
  const { lobby, trouble } = useLobby(secret);
  const form = useWriting("new-pc", { name: "" });
  const { number, refusal, knock, giveUp } = useKnock(`asking.${secret}`, (request) =>
    postOnce<Knocked>("knock", "", request),
  );
  const { run, error } = useJob();

  if (number) {
    return (
      <Poster>
        <Waiting number={number} giveUp={giveUp} label="Choose another seat" />
      </Poster>
    );
  }
  if (!lobby) {
    return (
      <Message title={trouble ? "That invitation did not work" : "Finding the table…"}>
        <Problem>{trouble}</Problem>
      </Message>
    );
  }
  const held = seats().filter((each) => each.campaign === lobby.campaign);
  const ask = (wanted: { seat: string } | { name: string; ready_made?: true }) =>
    knock({ invitation: lobby.invitation, ...wanted });
  return (
    <Poster>
      <section class="paper stack">
        <h2>{lobby.campaign_name}</h2>
        <Problem>{trouble || error || refusal}</Problem>
        {held.length > 0 && <p>This browser has a seat here already:</p>}
        <SeatButtons seats={held} />
        {lobby.seats.length > 0 && <p>Who are you playing?</p>}
        {lobby.seats.map(({ seat, name, taken, profile }) => (
          <button key={seat} type="button" class="profile" onClick={() => run(() => ask({ seat }))}>
            <b>{name}</b> {profile && <About profile={profile} />}{" "}
            <small>{taken ? "Taken. Tap if this is you, on a new device." : "Free"}</small>
          </button>
        ))}
        <h3>{lobby.seats.length > 0 ? "Or make a new PC" : "Make a new PC"}</h3>
        <Form form={form} submit="Ask to join" onSubmit={() => ask(form.values)}>
          <TextField label="Your PC's name" {...form.bind("name")} />
        </Form>
        <button type="button" class="quiet" onClick={() => run(() => ask({ seat: "spectator" }))}>
          Just watch, as a guest or on a TV
        </button>
      </section>
      {lobby.ready_made.length > 0 && (
        <section class="paper stack">
          <h2>Or take a ready-made PC</h2>
          <p>
            <SourceTag source="House" /> These are ours, and not the book's.
          </p>
          {lobby.ready_made.map((profile) => (
            <button
              key={profile.name}
              type="button"
              class="profile"
              onClick={() => run(() => ask({ name: profile.name, ready_made: true }))}
            >
              <b>{profile.worn_name}</b> <About profile={profile} />
            </button>
          ))}
        </section>
      )}
    </Poster>
  );
}

export function About({ profile }: { profile: Partial<Profile> }) {
  const { motivation, characteristics = [], flaws = [] } = profile;
  return (
    <>
      <i>{motivation}</i>{" "}
      {characteristics.length > 0 && (
        <small data-kind="characteristic">Characteristics: {characteristics.join(", ")}</small>
      )}{" "}
      {flaws.length > 0 && <small data-kind="flaw">Flaws: {flaws.join(", ")}</small>}
    </>
  );
}

/** Kept fresh, since a whole table chooses its seats at once. */
function useLobby(secret: string) {
  const [lobby, setLobby] = useState<Lobby>();
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    let shown = true;
    async function follow() {
      // A short code runs out, and the invitation that it stands for does not.
      let invitation = secret;
      while (shown) {
        try {
          const latest = await api<Lobby>("POST", "lobby", "", { secret: invitation });
          invitation = latest.invitation;
          setLobby(latest);
          setTrouble("");
        } catch (failure) {
          setTrouble(sentenceOf(failure));
          if (!isBlip(failure)) return;
        }
        await wait(REFRESH_MS);
      }
    }
    follow();
    return () => {
      shown = false;
    };
  }, []);
  return { lobby, trouble };
}
