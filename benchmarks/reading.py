"""Playing with the automatic Dealer, by whatever the page offers. Any browser can run these."""

from collections.abc import Callable, Iterator
from random import Random

# It presses one thing, as a key would, and returns its words once the page has answered.
ONE_MOVE = """async (chance) => {
    const until = async (look) => {
        for (const end = Date.now() + 20000; Date.now() < end; ) {
            const found = look();
            if (found) return found;
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
        throw new Error("Play has stalled: " + document.body.innerText.slice(-600));
    };
    const all = (where) => [...document.querySelectorAll(where)];
    const kinds = [".commit button", ".own .moves button", ".own .hand button",
        ".options > button:not(.quiet)"];
    const offered = await until(() => {
        const first = kinds.map(all).find((each) => each.length);
        return first?.every((each) => each.ariaDisabled !== "true") && first;
    });
    const button = offered[Math.floor(chance * offered.length)];
    const words = button.ariaLabel ?? button.textContent;
    const shown = () => document.querySelector(".reading").textContent;
    const before = shown();
    button.click();
    await until(() => shown() !== before);
    return words;
}"""
_MOST_MOVES = 600


def play_to_an_ending(evaluate: Callable[[str], str], chance: Random) -> Iterator[str]:
    """Yields the words of each thing pressed. `evaluate` runs an expression in the page."""
    for _ in range(_MOST_MOVES):
        words = evaluate(f"({ONE_MOVE})({chance.random()})")
        yield words
        if words.startswith("My Motivation"):
            return
    raise AssertionError("The evening never ended.")
