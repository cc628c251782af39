"""Nobody can scroll a TV, so all that it shows must fit, even with six PCs."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import LONG, crowded_table
from tests.browser.people import TV

CUT_OFF = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("html, .page, .centre, .centre > *")]
        .filter((box) => box.scrollHeight > box.clientHeight + 6)
        .map((box) => box.className || box.tagName);
}"""
PARAGRAPH = "The road runs on between the spoil heaps, and nobody who is on it looks up. " * 5


@pytest.mark.parametrize("size", [TV, {"width": 1280, "height": 720}], ids=["1080", "720"])
def test_all_that_a_tv_shows_fits(people, server, look, size):
    dealer, _ = crowded_table(server, our_adventure=True)
    players = [dealer.use(dealer.link_to(pc["id"])) for pc in dealer.frame()["posse"]]
    tv = people.arrive(dealer.link_to("spectator"), size)

    def shows(name, text):
        look(tv, name, text)
        assert tv.page.evaluate(CUT_OFF) == [], name

    shows("cover", "Content note")
    dealer.do("start_session").do("adjust_woe", amount=1).do("set_scene", title="Midnight")
    shows("scene", "Midnight")
    dealer.put(
        "scenes", "long", title="The long road", text="\n\n".join([PARAGRAPH] * 6 + ["End."])
    )
    dealer.do("set_scene", title="The long road")
    shows("long-scene", "End.")
    expect(tv.page.get_by_text("End.", exact=True)).to_be_in_viewport(ratio=1)
    dealer.do("show", kind="handout", name="The time book")
    shows("handout", "The time book")
    dealer.do("manifest", text="The whistle blows, and there is no steam in the pipe.")
    shows("sign", "The whistle blows")
    dealer.do("add_foes", name="Company guard", count=4).do("tempt", who=LONG, flaw="Proud")
    players[0].play_any_card()
    shows("test", "Played")
    dealer.do("call", outcome="success")
    shows("result", "nor ever again")
    everyone = [pc["name"] for pc in dealer.frame()["posse"]]
    dealer.do("remove_foes").do("open_round", who=everyone, trumps=["Hearts"], horror=True)
    for each in players:
        each.play_any_card()
    shows("round", "Face down")
    dealer.do("proceed").do("call", outcome="failure")
    shows("round-settling", "Being settled")
    for _ in players[1:]:
        dealer.do("call", outcome="success")
    shows("board", "What came of it")
    dealer.do("end_session")
    shows("recap", "When we last saw")


def test_a_scene_too_long_for_any_size_turns_its_own_pages(people, server):
    dealer, _ = crowded_table(server)
    dealer.put("scenes", "long", title="Longer", text="\n\n".join([PARAGRAPH] * 12 + ["End."]))
    dealer.do("set_scene", title="Longer")
    tv = people.arrive(dealer.link_to("spectator"), TV, clock=True)
    end = tv.sees("End.").page.get_by_text("End.", exact=True)
    expect(end).not_to_be_in_viewport()
    tv.page.clock.fast_forward(25_000)
    expect(end).to_be_in_viewport()
