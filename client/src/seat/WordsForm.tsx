import type { ComponentChildren } from "preact";
import type { Command } from "../types";
import { Form, TextField, useWriting } from "../ui";

/** A writing of one field, which goes to the table in a command. */
export function WordsForm(props: {
  name: string;
  label: string;
  rows?: number;
  saved?: string;
  submit: string;
  sends: (text: string) => Command;
  children?: ComponentChildren;
}) {
  const form = useWriting(props.name, { text: props.saved ?? "" }, "", ["text"]);
  return (
    <Form form={form} submit={props.submit} sends={props.sends(form.values.text)}>
      {props.children}
      <TextField label={props.label} rows={props.rows} {...form.bind("text")} first />
    </Form>
  );
}
