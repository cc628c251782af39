import { useTable } from "../seat/context";
import { DIFFICULTIES } from "../seat/limits";
import { signed } from "../ui/Chips";

/** Each card's chance of success, at a table that has chosen to show them. */
export function Chances() {
  const { chances } = useTable().frame;
  if (!chances.length) return null;
  const rows = chances.flatMap(({ card, stand, flip }) =>
    flip
      ? [
          { label: `${card}, stand`, percents: stand },
          { label: `${card}, flip`, percents: flip },
        ]
      : [{ label: card, percents: stand }],
  );
  return (
    <details class="chances" open>
      <summary>Your chances, in percent</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Difficulty</th>
            {DIFFICULTIES.map((each) => (
              <th key={each} scope="col">
                {signed(each)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, percents }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {DIFFICULTIES.map((each, index) => (
                <td key={each}>{percents[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>From the cards that you can see. Each hidden Woe counts as 1 more Difficulty.</small>
    </details>
  );
}
