import { useTable } from "../seat/context";
import { ImportList } from "../seat/ImportList";
import { Form, useMove } from "../ui/forms";
export function CardList() {
  const form = useMove("our-card-list", {});
  const { call } = useTable();
  return (
    <>
      <p>
        “Deal me a personality” reads a Characteristic and a Flaw from each card. We lack the book's
        list, so the template is our own. Change it, or bring yours.
      </p>
      <ImportList
        list="cards"
        submit="Use this list"
        store={(file) => call("PUT", "card-list", file)}
      />
      <Form
        form={form}
        submit="Go back to our list"
        look="quiet"
        onSubmit={() => call("DELETE", "card-list")}
      />
    </>
  );
}
