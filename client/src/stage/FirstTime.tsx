// A sentence on each kind of wager, the first time that it comes up.
import { offersOf, useTable } from "../seat/context";
import type { CardplayView, PcView } from "../types";
import { isolated } from "../ui/direction";

export function FirstTime({ pc, test }: { pc: PcView; test: CardplayView }) {
  const { frame } = useTable();
  const offers = offersOf(frame, "invoke").map((each) => each.name);
  const isNew = (kind: string) => {
    const own = pc.descriptors.filter((each) => each.kind === kind);
    const untried = own.every((each) => each.mark === "ready");
    return frame.session === 1 && untried && own.some((each) => offers.includes(each.name));
  };
  const touched = test.terms.touches?.filter((flaw) => offers.includes(flaw)) ?? [];
  const sentences = [
    frame.session === 1 &&
      test.wager?.how === "temptation" &&
      "A temptation: the Dealer has turned a Flaw against you, and you cannot back out. Play a high card, or a trump, to be rid of it for good.",
    isNew("characteristic") &&
      "A Characteristic wagers Luck. If you are acting in keeping with one, tap it before you play.",
    isNew("flaw") &&
      "A Flaw wagers Will, which is your hand of cards. You wager it by fighting against it.",
    touched.length > 0 &&
      `This test touches your Flaw, ${touched.map(isolated).join(" and ")}. If you wager nothing, the Dealer will invoke it.`,
  ].filter(Boolean);
  return sentences.length ? <p class="hint">{sentences.join(" ")}</p> : null;
}
