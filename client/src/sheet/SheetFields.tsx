import type { ComponentChildren } from "preact";
import { Explain } from "../rules/Explain";
import { CONTACT_STANDINGS } from "../rules/topics";
import { BOUNDS } from "../seat";
import {
  type Bound,
  binder,
  Fold,
  type FormState,
  optionsOf,
  Rows,
  Select,
  SKILL_SUITS,
  Stepper,
  TextField,
  Toggle,
  titled,
} from "../ui";
import { type Draft, type Keyed, keyed, type Row } from "./draft";
import { DealtWords } from "./personalitySteps";
import { RESOURCES } from "./playbooks";
import { WEAPON_KINDS } from "./weapons";

type Fields = FormState<Draft>;

const TRAIT = { name: "", text: "", trump: null, modifier: 0, no_bust: false, burns: false };
const NONE = { value: "" as const, label: "None" };
const MONIKERS = ["Buffalo", "Calamity", "Captain", "Doc", "The Kid", "Lucky"] as const;
const RATINGS = ["A", "B", "C", "D"] as const;

/** `resources` are set only before a PC first plays. Without `rules`, only the story is shown. */
export function SheetFields(props: { fields: Fields; resources: boolean; rules: boolean }) {
  const { values, bind, change } = props.fields;
  return (
    <>
      <div class="row">
        <TextField label="Name" {...bind("name")} first />
        <Select label="Moniker" options={[NONE, ...optionsOf(MONIKERS)]} {...bind("moniker")} />
      </div>
      {props.resources && (
        <div class="row">
          {RESOURCES.map((what) => (
            <Stepper key={what} label={titled(what)} {...BOUNDS.starting} {...bind(what)} />
          ))}
        </div>
      )}
      {props.rules && (
        <>
          <Fold title="Deal me a personality" holds="stack" lazy>
            <DealtWords kinds={["characteristic", "flaw"]} draft={values} change={change} />
          </Fold>
          <Cued noun="Characteristic" {...bind("characteristics")} />
          <Cued noun="Flaw" {...bind("flaws")} />
          <TextField label="Motivation" {...bind("motivation")} />
        </>
      )}
      <TextField label="Background" rows={3} {...bind("background")} />
      <TextField label="Equipment" rows={2} {...bind("equipment")} />
      <TextField label="Contact" {...bind("contact")} />
      {props.rules && <RulesOfTheRest fields={props.fields} />}
    </>
  );
}

function RulesOfTheRest({ fields }: { fields: Fields }) {
  const { values, bind, change } = fields;
  return (
    <Fold title="Suit ratings, Traits, Invocations and weapons" holds="stack">
      <p>All of these are optional. Suit ratings are only shown, and settle nothing here.</p>
      <Ratings values={values} change={change} />
      <Named noun="Trait" blank={TRAIT} {...bind("traits")}>
        {(bind) => (
          <>
            <TextField label="When it applies" {...bind("text")} />
            <Select
              label="Adds a trump"
              options={[NONE, ...optionsOf(SKILL_SUITS)]}
              value={bind("trump").value ?? ""}
              onChange={(trump) => bind("trump").onChange(trump || null)}
            />
            <Stepper label="Modifier" {...BOUNDS.modifier} {...bind("modifier")} />
            <Toggle label="Prevents a bust" {...bind("no_bust")} />
            <Toggle label="Burns a card" {...bind("burns")} />
          </>
        )}
      </Named>
      <Cued noun="Invocation" {...bind("invocations")} />
      <Named noun="Weapon" blank={{ name: "", kind: "firearm", damage: 1 }} {...bind("weapons")}>
        {(bind) => (
          <>
            <Select label="Kind" options={WEAPON_KINDS} {...bind("kind")} />
            <Stepper label="Damage" {...BOUNDS.damage} {...bind("damage")} />
          </>
        )}
      </Named>
      <Explain topic="powers" />
    </Fold>
  );
}

export function Ratings({ values, change }: Pick<Fields, "values" | "change">) {
  function rate(suit: string, rating: (typeof RATINGS)[number] | "") {
    const { [suit]: _, ...others } = values.ratings;
    change({ ratings: rating ? { ...values.ratings, [suit]: rating } : others });
  }
  return (
    <div class="row">
      {SKILL_SUITS.map((suit) => (
        <Select
          key={suit}
          label={suit}
          options={[NONE, ...optionsOf(RATINGS)]}
          value={values.ratings[suit] ?? ""}
          onChange={(rating) => rate(suit, rating)}
        />
      ))}
      <Select
        label="Your Contact is"
        options={[
          NONE,
          ...RATINGS.map((value) => ({
            value,
            label: `${value}: ${CONTACT_STANDINGS[value]}`,
          })),
        ]}
        value={values.contact_rating ?? ""}
        onChange={(rating) => change({ contact_rating: rating || null })}
      />
    </div>
  );
}

const Cued = (props: Bound<Row[]> & { noun: string }) => (
  <Named blank={{ name: "", cue: "" }} {...props}>
    {(bind) => <TextField label="When it applies" {...bind("cue")} />}
  </Named>
);

function Named<T extends { name: string }>(
  props: Bound<Keyed<T>[]> & {
    noun: string;
    blank: NoInfer<Required<Omit<T, "key" | "was">>>;
    children: (bind: ReturnType<typeof binder<Required<T>>>) => ComponentChildren;
  },
) {
  const { noun, blank } = props;
  return (
    <Rows {...props} label={`${noun}s`} add={() => keyed(blank as unknown as T)}>
      {(row, edit, index) => (
        <>
          <TextField
            label={`${noun} ${index + 1}`}
            {...binder<{ name: string }>(row, edit as () => void)("name")}
          />
          {props.children(
            binder({ ...blank, ...row } as unknown as Required<T>, edit as () => void),
          )}
        </>
      )}
    </Rows>
  );
}
