import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Card, Paper } from "../ui";
import { Edition } from "./edition";

const FAN = ["7 Pistols", "Q Masks", "A Horns", "K Tomes", "A Skulls"];

/** The frame of every screen that is not a table. */
export function Poster({ children }: { children: ComponentChildren }) {
  const { loading, licences = "licences.txt" } = useContext(Edition);
  return (
    <div class="poster">
      <header>
        <div class="fan" aria-hidden="true">
          {FAN.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <h1>Texarkana</h1>
        <p>Wager your Luck on who you are. Wager your Will on who you could be.</p>
        {loading}
      </header>
      <main>{children}</main>
      <footer>
        An unofficial aid. Texarkana, the game, belongs to its author.{" "}
        <a href={licences}>Licences</a>
      </footer>
    </div>
  );
}

export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <Poster>
      <Paper title={title}>
        {children}
        <a href="#front">Go to the front page</a>
      </Paper>
    </Poster>
  );
}
