import type { ComponentChildren } from "preact";
import type { Command } from "../types";
import { Form, type FormState, TextField } from "../ui/forms";
/** Every general tool goes on the record, with a reason if the Dealer likes. */
export function ToolForm<T extends { reason: string }>(props: {
  form: FormState<T>;
  submit: string;
  command: Command;
  children?: ComponentChildren;
}) {
  const { form } = props;
  return (
    <Form form={form} submit={props.submit} sends={props.command}>
      {props.children}
      <TextField label="Reason, if you like" {...form.bind("reason")} />
    </Form>
  );
}
