import { useTable } from "../seat";
import type { HouseRules, Settings } from "../types";
import { type Bound, Form, type Option, PickOne, Toggle, useMove } from "../ui";
import { Explain } from "./Explain";
import { HouseRulesFields } from "./HouseRulesFields";

type Chosen = Required<Settings>;

const RESOLUTIONS: Option<Chosen["resolution"]>[] = [
  {
    value: "house",
    label: "The house rule",
    hint: "Worked out for you. It is ours, and not the book's.",
  },
  {
    value: "called",
    label: "The Dealer calls it",
    hint: "You flip and judge from your own copy of the book.",
  },
];
const CARDS: Option<Chosen["cards"]>[] = [
  {
    value: "dealt",
    label: "Dealt here",
    hint: "Each player holds a secret hand on their own screen.",
  },
  {
    value: "real",
    label: "Real cards",
    hint: "You use a printed deck, and keep the Ledger on one device.",
  },
];

export const ResolutionField = (props: Bound<Chosen["resolution"]>) => (
  <PickOne label="Who decides a test?" look="list" options={RESOLUTIONS} {...props} />
);

const CardsField = (props: Bound<Chosen["cards"]>) => (
  <PickOne label="Where are the cards?" look="list" options={CARDS} {...props} />
);

const ONE_DEVICE = "This table plays with real cards, since secret hands need a device each.";

export function TableRules() {
  const { frame } = useTable();
  const form = useMove("table-rules", {
    ...(frame.settings as Chosen),
    house_rules: frame.settings.house_rules as Required<HouseRules>,
  });
  const { bind } = form;
  // The cards change only between sessions, whatever a draft from then may hold.
  const between = frame.moment === "between_sessions";
  const values = { ...form.values, cards: (between ? form.values : form.base).cards };
  const byTheHouse = values.cards === "dealt" && values.resolution === "house";
  // A number that is no longer on show must not hold the form up.
  const { trump_bonus, bust_limit, ...always } = values.house_rules;
  const house_rules = byTheHouse
    ? {
        ...always,
        ...(always.trump === "bonus" ? { trump_bonus } : always.bust === "over" && { bust_limit }),
      }
    : undefined;
  if (form.base.cards === "real" && !frame.room.reachable) return <p>{ONE_DEVICE}</p>;
  if (values.cards === "real" && !between) {
    return <p>This table plays with real cards. That can change once the session has ended.</p>;
  }
  return (
    <Form
      form={form}
      submit="Play this way"
      sends={{ do: "configure", ...form.edits, cards: values.cards, house_rules }}
    >
      {between ? (
        <CardsField {...bind("cards")} />
      ) : (
        <p>You can change between dealt and real cards once the session has ended.</p>
      )}
      {values.cards === "dealt" && <ResolutionField {...bind("resolution")} />}
      {byTheHouse && (
        <>
          <Toggle label="Show players each card's chance of success" {...bind("show_odds")} />
          <HouseRulesFields {...bind("house_rules")} />
          {frame.resolution.automatic && <Explain topic="resolution" />}
        </>
      )}
    </Form>
  );
}
