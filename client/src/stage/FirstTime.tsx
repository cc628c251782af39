// A sentence on how a test goes and on each kind of wager, the first time that it comes up.
import { offersOf, useTable } from "../seat";
import type { CardplayView, PcView } from "../types";
import { isolated } from "../ui";

export function FirstTime(props: { pc: PcView; test: CardplayView; firstTest: boolean }) {
  const { pc, test } = props;
  const { frame } = useTable();
  const offers = offersOf(frame, "invoke").map((each) => each.name);
  const isNew = (kind: string) => {
    const own = pc.descriptors.filter((each) => each.kind === kind);
    const untried = own.every((each) => each.mark === "ready");
    return frame.session === 1 && untried && own.some((each) => offers.includes(each.name));
  };
  const touched = test.terms.touches?.filter((flaw) => offers.includes(flaw)) ?? [];
  const sentences = [
    props.firstTest &&
      "Play one card, to beat one that is flipped for the Dealer, who adds a few. Aces are low. After a trump you may flip a second.",
    frame.session === 1 &&
      test.wager?.how === "temptation" &&
      "A temptation: the Dealer has turned a Flaw against you, and you cannot back out. Play a high card, or a trump, to be rid of it for good.",
    isNew("characteristic") &&
      "A Characteristic wagers Luck. If you are acting in keeping with one, tap it below before you play.",
    isNew("flaw") &&
      "A Flaw wagers Will, which is your hand of cards. You wager it by fighting against it.",
    touched.length > 0 &&
      `This test touches your Flaw, ${touched.map(isolated).join(" and ")}. If you wager nothing, the Dealer will invoke it.`,
  ].filter(Boolean);
  return sentences.length ? <p class="hint">{sentences.join(" ")}</p> : null;
}
