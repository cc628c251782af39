import { Emblem, Grid, Paper, SKILLS } from "../ui";
import { Explain, SourceTag } from "./Explain";
import { TOPIC_NAMES, WAGERS } from "./topics";

export function RulesPage() {
  const [[, ...head] = [], ...rows] = WAGERS;
  return (
    <div class="columns">
      <Paper title="The rules as played">
        <p>
          We hold only part of the rulebook, so each rule says where it comes from.{" "}
          <SourceTag source="Book" /> is the published game. <SourceTag source="Ruling" /> is our
          reading, where what we hold is silent. <SourceTag source="House" /> is ours entirely.
        </p>
        <Grid look="prose" head={[<SourceTag key="" source="Book" />, ...head]} rows={rows} />
        {TOPIC_NAMES.map((topic) => (
          <Explain key={topic} topic={topic} />
        ))}
      </Paper>
      <Paper title="The nine suits">
        <ul class="stack">
          {Object.entries({ ...SKILLS, Skulls: "misfortune, and no skill at all" }).map(
            ([suit, skills]) => (
              <li key={suit}>
                <Emblem suit={suit} /> <b>{suit}</b>: {skills}
              </li>
            ),
          )}
        </ul>
      </Paper>
    </div>
  );
}
