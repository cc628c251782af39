/** Words to start from. A tap adds one to what is there, so nothing typed is lost. */
export function Ideas(props: {
  ideas: (string | undefined)[];
  value: string;
  onChange: (text: string) => void;
}) {
  const { value, onChange } = props;
  const ideas = [...new Set(props.ideas)].filter((idea) => idea !== undefined && idea !== "");
  const typed = ideas.includes(value) ? "" : value;
  return ideas
    .filter((idea = "") => !value.includes(idea))
    .map((idea) => (
      <button
        key={idea}
        type="button"
        class="idea"
        onClick={() => onChange(`${typed} ${idea}`.trim())}
      >
        <small>Use this</small> {idea}
      </button>
    ));
}
