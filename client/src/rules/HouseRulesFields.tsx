import { BOUNDS, useTable } from "../seat";
import type { HouseRules } from "../types";
import { type Bound, binder, FileJob, Fold, JobButton, PickOne, Stepper, titled } from "../ui";

type Rules = Required<HouseRules>;

export function HouseRulesFields(props: Bound<Rules>) {
  const { call } = useTable();
  const rules = props.value;
  const bind = binder(rules, (changes) => props.onChange({ ...rules, ...changes }));
  const load = async (file: Blob) => props.onChange(await call("POST", "house-rules", file));
  return (
    <Fold title="Change the house rule" holds="stack">
      <div class="row">
        {(["ace", "jack", "queen", "king"] as const).map((rank) => (
          <Stepper key={rank} label={titled(rank)} {...BOUNDS[rank]} {...bind(rank)} />
        ))}
        <Stepper label="The Frontier's edge" {...BOUNDS.edge} {...bind("edge")} />
      </div>
      <div class="row">
        <PickOne
          label="A trump gives"
          options={[
            { value: "flip", label: "A flip" },
            { value: "bonus", label: "A fixed bonus" },
          ]}
          {...bind("trump")}
        />
        {rules.trump === "bonus" && (
          <Stepper label="Bonus" {...BOUNDS.trump_bonus} {...bind("trump_bonus")} />
        )}
      </div>
      {rules.trump === "flip" && (
        <div class="row">
          <PickOne
            label="A flip busts on"
            options={[
              { value: "skulls", label: "Skulls" },
              { value: "over", label: "A total over a limit" },
            ]}
            {...bind("bust")}
          />
          {rules.bust === "over" && (
            <Stepper label="Limit" {...BOUNDS.bust_limit} {...bind("bust_limit")} />
          )}
        </div>
      )}
      <div class="row">
        <FileJob label="Load a TOML file" job={load} />
        <JobButton look="quiet" job={() => load(new Blob([]))}>
          Back to the defaults
        </JobButton>
      </div>
    </Fold>
  );
}
