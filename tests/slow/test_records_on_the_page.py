"""Undo says what it undoes, and what the page records agrees with the rules."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.crowded import crowded_table
from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE, WREN


def test_a_rewind_lists_what_it_undoes_and_strikes_it_out(people, server):
    seats = server.new_campaign()
    api = seats["Dealer"].do("start_session", present=[ADA, JOSE])
    api.do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].play_any_card()
    api.do("call", outcome="success").do("adjust", who=ADA, what="luck", amount=2)
    seats[JOSE].do("give", to=ADA, amount=1)
    api.do("arrive", who=WREN).do("set_status", who=JOSE, status="Dead")
    later = ["gains 2 Luck", "gains 1 Coin", f"{WREN} joins the session", "marked 'Dead'"]
    dealer = people.seat(api, LAPTOP).tap("Rewind")
    for words in later:
        dealer.sees(words, "dialog")
    dealer.submit("Rewind, and tell the table").tap("The whole log")
    for words in later:
        expect(dealer.view.get_by_text(words)).to_have_css("text-decoration-line", "line-through")


def test_real_cards_are_told_all_that_to_move_by_hand(people, server):
    api = crowded_table(server, cards="real", our_adventure=True)[0]
    api.do("start_session", present=[JOSE, "Tam Okafor"]).do(
        "set_scene", title="The Dividend House"
    )
    dealer = people.seat(api).tap(f"Tempt {JOSE}: Drinker").submit("Lost")
    dealer.sees("burn the played card", ".order").sees("Perhaps:")
    dealer.tap("characteristic Folksy").submit("Won")
    dealer.sees("discarding a Skulls card gives the Dealer 1 Woe", ".order")
    dealer.tap("Take back").sees(re.compile(f"{JOSE}.* should.* 4 Luck"), ".order")
    dealer.lacks("discarding a Skulls card", ".order")
    dealer.tap(f"Tools for {WREN}").submit("Bring into the session").sees("joins the session")
    dealer.sees(f"{WREN}: take a hand of 10 cards.", ".hint")
    dealer.tap("Tools for Tam").submit("Use Cut the Deck")
    dealer.sees("Tam Okafor: burn one card", ".hint").tab("Ledger").sees("as a temptation")


def test_our_ruling_on_a_withdrawn_characteristic_is_marked_as_ours(people, seats):
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].play_any_card()
    points = people.seat(seats["Dealer"]).unfold("Rules:").page.locator(".explain li")
    expect(points.filter(has_text="proposed a Characteristic").locator("b")).to_have_text("Book")
    expect(points.filter(has_text="withdrawn or disallowed").locator("b")).to_have_text("Ruling")


def test_a_result_lists_the_woe_for_a_skulls_card(people, server):
    api, player = crowded_table(server)
    api.do("start_session")
    name = player.frame()["name"]
    while "Skulls" not in str(player.frame()["hand"]):
        api.do("end_session").do("start_session")
    phone = people.seat(player)
    api.do("open", who=name, trumps=["Hearts"])
    phone.commit_a_card(card=re.compile("of Skulls")).sees("Waiting for the Dealer to answer")
    api.do("call", outcome="success")
    phone.sees("gains 1 Woe for the Skulls card played", ".changes")


def test_the_log_the_recap_the_ledger_and_the_downloads_agree(people, seats):
    api, ada = seats["Dealer"], people.seat(seats[ADA], LAPTOP)

    def downloaded(button):
        with ada.page.expect_download() as download:
            ada.tap(button)
        return download.value.path().read_bytes()

    ada.tab("Sheet").pick("The Dealer should not invoke Addict").tab("Table")
    ada.sees("Addict off limits")
    api.do("configure", house_rules={"ace": 14, "trump": "bonus"})
    ada.sees("an Ace is 14, a trump gives a fixed bonus", ".log")
    expect(ada.page.locator(".log li").nth(1)).to_contain_text("Session 1 begins")

    api.do("mark", who=WREN, name="Paranoid", mark="overcome").do("end_session")
    api.do("set_status", who=JOSE, status="Dead")
    ada.sees(f"{JOSE}: Dead", ".recap")
    expect(ada.page.locator(".recap li", has_text=JOSE)).to_have_count(1)

    api.do("end_campaign").do("epilogue", who=ADA, text="She rests.").do("start_session")
    ada.tab("Ledger").sees(f"{WREN}: Paranoid Marked by the Dealer").tap("Print and download")
    assert "Paranoid" in PdfReader(io.BytesIO(downloaded("Posse Ledger"))).pages[-1].extract_text()
    for button in ("Chronicle", "Ledger (Markdown)"):
        assert b"She rests." not in downloaded(button)
