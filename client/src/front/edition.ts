import { type ComponentChild, createContext } from "preact";

type Additions = {
  licences?: string;
  /** For while the game itself is still on its way. */
  loading?: ComponentChild;
  /** Where the campaigns live. `onChange` is for when there are more. */
  keeping?: (onChange: () => void) => ComponentChild;
};

/** What the edition with no server adds to the screens before a table. */
export const Edition = createContext<Additions>({});
