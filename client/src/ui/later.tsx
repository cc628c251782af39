import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";

type Seldom = typeof import("../seldom");
let fetched: Seldom | undefined;
let fetchIt: () => Promise<Seldom>;

/** The page's entry says how, since nothing down here may import a screen. */
export function fetchSeldomWith(how: typeof fetchIt) {
  fetchIt = how;
}

/** Stands in for one of seldom.ts until that has come, which keeps the page's first load small. */
export function later<Name extends keyof Seldom>(name: Name) {
  function StandIn(props: object) {
    const [outcome, setOutcome] = useState<"came" | "failed">();
    useEffect(() => {
      if (fetched) return;
      fetchIt().then(
        (all) => {
          fetched = all;
          setOutcome("came");
        },
        () => setOutcome("failed"),
      );
    }, []);
    const Real = fetched?.[name] as ComponentType | undefined;
    if (Real) return <Real {...props} />;
    if (!outcome) return <p role="status">One moment…</p>;
    // A browser does not ask again for a script that it failed to get.
    return (
      <p class="problem spread" role="alert">
        This could not be fetched. Reload once the table can be reached; what you typed is kept.
        <Button onClick={() => location.reload()}>Reload</Button>
      </p>
    );
  }
  return StandIn as Seldom[Name];
}
