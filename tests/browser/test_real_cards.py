"""A session with real cards, run by the Dealer alone on a phone."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

ADA = "Ada Merritt"


def counts(dealer):
    return dealer.page.locator(".grid .pc", has_text="Ada").locator(".chip b")


def test_a_session_on_one_phone(people, server):
    dealer = people.arrive(server.link).tap("Play with real cards")
    dealer.type("Campaign name", "Дикий Запад")
    dealer.pick(ADA).pick("José").submit("Make the campaign")
    dealer.tap("Start session 1").sees(f"{ADA}: take a hand of 7 cards.")

    dealer.taps = 0
    dealer.tap("characteristic Diligent").submit("Won")
    dealer.sees(f"{ADA}: take 1 Luck; look at the top two cards and keep one")
    assert dealer.sees(f"It is {ADA}'s turn to tell").taps == 2
    dealer.button("characteristic Diligent").click(force=True)
    dealer.sees("Diligent was already invoked this session.")

    dealer.taps = 0
    dealer.tap("flaw Addict").pick("I invoked it").submit("Lost").sees("burn the played card")
    assert dealer.sees("what serious consequence Addict has").taps == 3
    dealer.tap("flaw Proud").sees("How it came up")
    expect(dealer.page.get_by_text("The action burns")).to_have_count(0)
    dealer.submit("Won").sees("draw two cards")
    expect(counts(dealer)).to_have_text(["7", "4", "6", "4", "0"])
    dealer.tap("Take back").sees("takes back")
    expect(counts(dealer)).to_have_text(["6", "4", "6", "4", "0"])

    for _ in range(4):
        dealer.tap(f"Less Luck for {ADA}")
    expect(counts(dealer).nth(1)).to_have_text("0")
    dealer.tap("More Woe").sees("gains 1 Woe").taps = 0
    dealer.tap("characteristic Introverted").submit("Lost").tap("Take 1 Coin")
    assert dealer.sees(f"{ADA}: give up 1 Coin; draw one card.").taps == 3
    dealer.tap("Rewind").submit("Rewind, and tell the table")
    expect(counts(dealer)).to_have_text(["6", "0", "6", "4", "0"])

    dealer.tap("End the session").pick("Yes: 1 Will", ADA).submit("End the session")
    dealer.tap("Take back").tap("End the session").submit("End the session")
    dealer.tab("Ledger").sees("Motivation: Will").tap("Print and download")
    with dealer.page.expect_download() as download:
        dealer.tap("Posse Ledger")
    assert download.value.suggested_filename == "Дикий Запад - Posse Ledger.pdf"
    text = PdfReader(io.BytesIO(download.value.path().read_bytes())).pages[0].extract_text()
    assert ("Дикий Запад" in text, "3 → 0" in text) == (True, True)
