import { ImportList, useTable } from "../seat";
import { Confirm } from "../ui";
export function CardList() {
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
      <Confirm
        name="our-card-list"
        submit="Go back to our list"
        look="quiet"
        onSubmit={() => call("DELETE", "card-list")}
      />
    </>
  );
}
