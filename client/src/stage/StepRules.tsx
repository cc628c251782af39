import { Explain } from "../rules/Explain";
import type { TopicName } from "../rules/topics";
import { openTest, useTable } from "../seat";

/** The rules that bear on the step that the test has reached. */
export function StepRules() {
  const { frame } = useTable();
  const test = openTest(frame);
  if (!test?.step) return null;
  return (
    <div>
      {(test.topics as TopicName[]).map((topic) => (
        <Explain key={topic} topic={topic} />
      ))}
    </div>
  );
}
