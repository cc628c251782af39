import { api, postOnce } from "../net/api";
import { seats } from "../net/device";
import { SourceTag } from "../rules/Explain";
import type { Knocked, Lobby, Profile } from "../types";
import { Button, Form, Paper, Problem, TextField, useAnswer, useJob, useWriting } from "../ui";
import { Message, Poster } from "./Poster";
import { SeatButtons } from "./seats";
import { useKnock, Waiting } from "./Waiting";

// A whole table chooses its seats at once.
const REFRESH_MS = 1500;

/** The way in with the table's invitation: pick a seat, then wait for the Dealer. */
export function Join({ secret }: { secret: string }) {
  // A short code runs out, and the invitation that it stands for does not.
  const look = (): Promise<Lobby> =>
    api("POST", "lobby", "", { secret: lobby?.invitation ?? secret });
  const { value: lobby, error: trouble } = useAnswer(look, [], REFRESH_MS);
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
      <Paper title={lobby.campaign_name}>
        <Problem>{trouble || error || refusal}</Problem>
        {held.length > 0 && <p>This browser has a seat here already:</p>}
        <SeatButtons seats={held} />
        {lobby.seats.length > 0 && <p>Who are you playing?</p>}
        {lobby.seats.map(({ seat, name, taken, profile }) => (
          <Button key={seat} look="profile" onClick={() => run(() => ask({ seat }))}>
            <b>{name}</b> {profile && <About profile={profile} />}{" "}
            <small>{taken ? "Taken. Tap if this is you, on a new device." : "Free"}</small>
          </Button>
        ))}
        <h3>{lobby.seats.length > 0 ? "Or make a new PC" : "Make a new PC"}</h3>
        <Form form={form} submit="Ask to join" onSubmit={() => ask(form.values)}>
          <TextField label="Your PC's name" {...form.bind("name")} />
        </Form>
        <Button look="quiet" onClick={() => run(() => ask({ seat: "spectator" }))}>
          Just watch, as a guest or on a TV
        </Button>
      </Paper>
      {lobby.ready_made.length > 0 && (
        <Paper title="Or take a ready-made PC">
          <p>
            <SourceTag source="House" /> These are ours, and not the book's.
          </p>
          {lobby.ready_made.map((profile) => (
            <Button
              key={profile.name}
              look="profile"
              onClick={() => run(() => ask({ name: profile.name, ready_made: true }))}
            >
              <b>{profile.worn_name}</b> <About profile={profile} />
            </Button>
          ))}
        </Paper>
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
