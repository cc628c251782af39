import type { ComponentChildren } from "preact";
import { pcWith, useTable } from "../seat";
import type { Command, PcView } from "../types";
import { type Bound, Form, type FormState, TextField, useMove } from "../ui";

/** A general tool, whose fields are those of its command. Each goes on the record, with a reason. */
export function ToolForm<T extends { do: Command["do"] }>(props: {
  start: T;
  pc?: PcView;
  submit: string | ((values: T) => string);
  children?: (bind: FormState<T>["bind"]) => ComponentChildren;
}) {
  const { start, submit } = props;
  const pc = pcWith(useTable().frame, props.pc?.id) ?? props.pc;
  const subject = `${pc?.id} ${"what" in start && start.what}`;
  const form = useMove(start.do.replace("_", "-"), { ...start, reason: "" }, subject);
  return (
    <Form
      form={form}
      submit={typeof submit === "string" ? submit : submit(form.values)}
      sends={{ ...form.values, who: pc?.name } as unknown as Command}
    >
      {props.children?.(form.bind as FormState<T>["bind"])}
      <TextField
        label="Reason, if you like"
        {...(form.bind("reason") as unknown as Bound<string>)}
      />
    </Form>
  );
}
