// Every form is a move or a writing. What is typed in either stays on the device until it is sent.
import { inWords, mergedText, same } from "./merge";

export type Draft<T> = { base: T; values: T; sent?: T; clashes?: Partial<T>; usedIn?: string };
export type Shelf<T> = { recall(): Draft<T> | undefined; keep(draft?: Draft<T>): void };

const keysOf = <T extends object>(values: T) => Object.keys(values) as (keyof T)[];

function editsIn<T extends object>({ base, values }: Draft<T>) {
  const edited = keysOf(values).filter((key) => !same(values[key], base[key]));
  return Object.fromEntries(edited.map((key) => [key, values[key]])) as Partial<T>;
}

export function binder<T>(values: T, change: (changes: Partial<T>) => void) {
  return <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => change({ [key]: value } as Pick<T, K> as Partial<T>),
  });
}

export class FormState<T extends object> {
  /** The prompt that it answers, if it is a move. */
  prompt: string | undefined;
  restored = false;
  wasMerged = false;
  onItsWay = false;
  /** What "Start again" took away, until something else is typed. */
  wiped: T | undefined;
  redraw = () => {};
  private typings = 0;

  constructor(
    readonly name: string,
    private readonly shelf: Shelf<T>,
    protected draft: Draft<T>,
  ) {}

  get values() {
    return this.draft.values;
  }
  get base() {
    return this.draft.base;
  }
  get edits() {
    return editsIn(this.draft);
  }
  get changed() {
    return !same(this.values, this.base);
  }
  /** What was saved elsewhere, for each field that was also changed here. */
  get clashes() {
    return this.draft.clashes ?? ({} as Partial<T>);
  }
  get bind() {
    return binder(this.values, this.change);
  }

  change = (changes: Partial<T>) => {
    const clashes = { ...this.clashes };
    for (const key of keysOf(changes)) delete clashes[key];
    this.wiped = undefined;
    this.typings++;
    this.hold({
      ...this.draft,
      values: { ...this.values, ...changes },
      clashes,
      usedIn: undefined,
    });
  };

  discard = (wiped?: T) => {
    this.restored = this.wasMerged = false;
    this.wiped = wiped;
    this.hold({ base: this.base, values: this.base });
  };

  markSent() {
    this.hold({ ...this.draft, sent: this.values });
  }

  /** The draft is used up once `job` is done, unless typing went on. A refusal leaves it. */
  async deliver(job: () => Promise<unknown>) {
    const { typings } = this;
    this.onItsWay = true;
    this.markSent();
    try {
      await job();
      this.restored = false;
      if (this.typings === typings) this.useUp();
    } finally {
      this.onItsWay = false;
      this.redraw();
    }
  }

  protected useUp() {
    this.discard();
  }

  protected hold(draft: Draft<T>) {
    this.draft = draft;
    this.shelf.keep(this.changed ? draft : undefined);
    this.redraw();
  }
}

/**
 * A move answers the table as it was when the form opened, and nothing that comes later changes it.
 * With an `era`, what was sent is offered again if play comes back there, as after a cancelled test.
 */
export class Move<T extends object> extends FormState<T> {
  constructor(
    name: string,
    shelf: Shelf<T>,
    blank: T,
    prompt: string,
    private readonly era?: string,
  ) {
    const found = shelf.recall();
    const kept = found && [undefined, era].includes(found.usedIn) ? editsIn(found) : undefined;
    super(name, shelf, { base: blank, values: { ...blank, ...kept } });
    this.prompt = prompt;
    this.restored = Boolean(kept);
  }

  protected override useUp() {
    this.era === undefined ? this.discard() : this.hold({ ...this.draft, usedIn: this.era });
  }
}

/** A writing follows what is saved. Only its `long` fields are ever merged. */
export class Writing<T extends object> extends FormState<T> {
  constructor(
    name: string,
    shelf: Shelf<T>,
    saved: T,
    private readonly long: (keyof T)[] = [],
  ) {
    const kept = shelf.recall();
    const [base, values] = [kept?.base, kept?.values].map((each) => ({ ...saved, ...each }));
    super(name, shelf, { ...kept, base: base as T, values: values as T });
    this.restored = Boolean(kept);
  }

  follow(saved: T) {
    const { base, sent } = this.draft;
    if (same(base, saved)) return;
    const [values, clashes] = [{ ...this.values }, { ...this.clashes }];
    for (const key of keysOf(saved).filter((key) => !same(base[key], saved[key]))) {
      const [mine, theirs] = [values[key], saved[key]];
      const readsAs = (value: unknown) => inWords(value) === inWords(theirs);
      delete clashes[key];
      // Our own save comes back tidied, and may be older than what has been typed since.
      if (sent && readsAs(sent[key]) && !same(sent[key], mine)) continue;
      if (same(mine, base[key]) || readsAs(mine)) values[key] = theirs;
      else if (!this.long.includes(key)) clashes[key] = theirs;
      else {
        values[key] = mergedText(`${base[key]}`, `${mine}`, `${theirs}`) as T[keyof T];
        this.wasMerged = true;
      }
    }
    this.hold({ base: saved, values, clashes });
  }
}
