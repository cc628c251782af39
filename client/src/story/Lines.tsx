import { TextField } from "../ui/forms";

export const tidied = (lines: string[] = []) => lines.map((e) => e.trim()).filter(Boolean);

export function Lines(props: {
  label: string;
  rows?: number;
  value: string[];
  onChange: (lines: string[]) => void;
}) {
  return (
    <TextField
      label={`${props.label}, one to a line`}
      rows={props.rows ?? 2}
      value={props.value.join("\n")}
      onChange={(text) => props.onChange(text ? text.split("\n") : [])}
    />
  );
}
