from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import POSSE

BOX = "Or paste rows, with their headings"


def fetched(person, button):
    with person.page.expect_download() as download:
        person.tap(button)
    return download.value


def test_a_posse_comes_in_and_the_campaign_goes_out_and_in_again(people, server):
    dealer = people.arrive(server.link, LAPTOP).tap("New campaign").type("Campaign name", "Дикий")
    dealer.submit("Make the campaign").tap("Import a posse")
    dealer.type(BOX, "Name\tWill\tGrit\tCoin\tLuck\nMae\t12\t5\t5\t5\nTam\t5\t5\tlots\t5").tap(
        "Preview"
    )
    dealer.sees("Row 2 (Mae): Will must be").sees("Row 3 (Tam): Coin must be")
    dealer.field("Choose a file").set_input_files(POSSE)
    dealer.sees("Found 3. Nothing is stored yet.").sees("Flaws: Belligerent, Paranoid")
    expect(dealer.page.locator(".posse")).to_have_count(0)
    dealer.submit("Add them to the posse").sees("José ‘Buffalo’ Ybarra")
    dealer.tab("Prepare").tap("Import NPCs").type(BOX, "name,clubs\nWolf,2").tap("Preview")
    dealer.submit("Add these NPCs").tap("Wolf").sees("Clubs +2").tap("Close")

    dealer.tab("Table").tap("Start session 1").tab("Ledger").tap("Print and download")
    dealer.sees("offered between sessions")
    assert "## Session 1" in fetched(dealer, "Chronicle").path().read_text(encoding="utf-8")
    assert "José" in fetched(dealer, "Ledger (CSV)").path().read_text(encoding="utf-8-sig")
    dealer.tap("Close").tab("Table").tap("End the session").submit("End the session")
    file = fetched(dealer.tab("Ledger").tap("Print and download"), "Save the campaign's")
    assert file.suggested_filename == "Дикий - Whole campaign.json"

    other = people.arrive(server.link, LAPTOP)
    other.field("Import a campaign file").set_input_files(file.path())
    other.sees("Start session 2").tab("Prepare").sees("Wolf")
