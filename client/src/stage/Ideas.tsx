import { type Bound, Button } from "../ui";

/** Words to start from. A tap adds one to what is there, so nothing typed is lost. */
export function Ideas(props: Bound<string> & { ideas: (string | undefined)[] }) {
  const { value, onChange } = props;
  const ideas = [...new Set(props.ideas)].filter((idea) => idea !== undefined && idea !== "");
  const typed = ideas.includes(value) ? "" : value;
  return ideas
    .filter((idea = "") => !value.includes(idea))
    .map((idea) => (
      <Button key={idea} look="idea" onClick={() => onChange(`${typed} ${idea}`.trim())}>
        <small>Use this</small> {idea}
      </Button>
    ));
}
