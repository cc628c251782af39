import { type Field, TextField } from "../ui";

export const tidied = (lines: string[] = []) => lines.map((e) => e.trim()).filter(Boolean);

export function Lines(props: Field<string[]> & { rows?: number }) {
  return (
    <TextField
      label={`${props.label}, one to a line`}
      rows={props.rows ?? 2}
      value={props.value.join("\n")}
      onChange={(text) => props.onChange(text ? text.split("\n") : [])}
    />
  );
}
