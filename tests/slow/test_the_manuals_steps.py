"""The manual's numbered steps are followed on the page, by the words that it sets in bold."""

import re

from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE, ROOT


class Following:
    """Each `press` takes the next bold words of a list, so the list cannot drift from the page."""

    def __init__(self, person, page, heading):
        text = (ROOT / "docs" / page).read_text(encoding="utf-8").partition(f"## {heading}\n")[2]
        steps = re.search(r"^1\. .*?\n\n", text, re.DOTALL | re.MULTILINE)[0]
        self.labels = [" ".join(each.split()) for each in re.findall(r"\*\*([^*]+)\*\*", steps)]
        self.person = person

    def press(self, how_many=1):
        for _ in range(how_many):
            words = re.compile(f"^{re.escape(self.labels.pop(0))}")
            view = self.person.view
            controls = view.locator("button:visible, summary:visible").filter(has_text=words)
            controls.or_(view.get_by_role("radio", name=words)).first.click()
        return self.person


def test_playing_alone(people, server):
    steps = Following(people.arrive(server.link), "playing.md", "Playing alone")
    steps.press().tap(ADA).sees("Content note")
    steps.press().sees("Six o'clock", ".turn").tap("Look over the waybill").sees("waybill", ".book")
    assert steps.labels == []


def test_a_dealers_first_evening(people, server):
    steps = Following(people.arrive(server.link, LAPTOP), "dealing.md", "Run your first evening")
    dealer = steps.press(5).sees("Stroud")
    jose = people.arrive(steps.press(2).field("Link").input_value()).tap("José")
    dealer.tap("Let in").tap("Close").tap("Start session 1")
    steps.press().submit("The Dividend House").tap("Get Mrs Rodda talking").submit(JOSE)
    jose.sees("Your test").commit_a_card()
    steps.press()
    jose.sees(re.compile("^Flip a card|^Success|^Failure"))
    if jose.button("Stand").count():
        jose.tap("Stand")
    steps.press()
    jose.sees("went on shift")
    dealer.tap(f"Tempt {JOSE}").submit("Tempt")
    jose.sees("You are tempted")
    dealer.tap("Cancel the test")
    steps.press().submit("End the session").tab("Prepare").sees("Deal the next evening")
    assert steps.labels == []
