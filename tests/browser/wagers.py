"""One evening that meets each kind of wager, from an empty table, by the page alone."""

from tests.browser.people import LAPTOP
from tests.lengths import times

JOSE, MAE = "José Ybarra", "Mae Tull"
WHY = "Why? Everyone reads this, and you can leave it empty"


def play_the_four_wagers(people, server):
    play_the_other_three(*play_the_first_wager(people, server))


def play_as_a_trial(people, server):
    """For tests of where Texarkana runs, and not of what it does."""
    times(play_the_first_wager, play_the_four_wagers)(people, server)


def play_the_first_wager(people, server):
    dealer = people.arrive(server.link, LAPTOP)
    dealer.tap("New campaign").type("Campaign name", "Dry Gulch").pick(JOSE)
    dealer.sees("not the book's").pick("The Dealer calls it").submit("Make the campaign")
    dealer.tap("Add a PC").type("Name", MAE).type("Will", 4).type("Luck", 1)
    for number, name in enumerate(["Blunt", "Handy"], 1):
        dealer.tap("Add a Characteristic").type(f"Characteristic {number}", name)
    dealer.tap("Add a Flaw").type("Flaw 1", "Gambler").submit("Add to the posse")
    jose, mae = (people.arrive(dealer.link_for(name)).sees("Safety card") for name in (JOSE, MAE))
    dealer.tap("Start session 1")

    # A Characteristic won, with the look at two cards
    dealer.open_test(JOSE)
    jose.sees("Gain 1 Luck, and the choice to look at two cards").tap("Folksy")
    mae.sees("Folksy wagers Luck")
    jose.commit_a_card()
    dealer.tap("Call a success")
    jose.sees("Tell how Folksy helped").tap("Look at two cards").sees("Keep one of these")
    kept, discarded = (
        each.get_attribute("aria-label")
        for each in jose.page.locator(".hand li:has(button) .card").all()
    )
    jose.commit_a_card("Keep", kept).sees("Waiting for the Dealer").has("luck", 5).has("will", 5)
    assert kept in jose.hand()
    assert discarded not in jose.hand()
    for other in (dealer, mae):
        other.sees(f"{JOSE} keeps one card and discards")
        assert kept not in other.page.content()
    return dealer, jose, mae


def play_the_other_three(dealer, jose, mae):
    # One lost, and then one lost with no Luck
    dealer.open_test(MAE)
    mae.sees("Lose 1 Luck, leaving none.").tap("Blunt").sees("Withdraw").commit_a_card()
    dealer.tap("Call a failure").open_test(MAE)
    mae.sees("You have no Luck: if this fails, the Dealer takes Coin, Grit or a card.")
    mae.sees("Blunt used").tap("Handy").sees("Withdraw").commit_a_card()
    dealer.tap("Call a failure").type(WHY, "The mule kicks").tap("Take 1 Grit")
    mae.has("luck", 0).has("grit", 4).has("will", 4)
    jose.sees(f"{MAE} loses 1 Grit as the forfeit").sees("The mule kicks")

    # A Flaw overcome
    dealer.open_test(JOSE, "Horns")
    jose.sees("Will rises to 6").tap("Resist Stubborn").sees("Withdraw").commit_a_card()
    dealer.tap("Call a success")
    jose.has("will", 6).sees("Stubborn overcome").tap("Write the story")
    jose.type("Tell how Stubborn was overcome.", "He turned back.").submit("Write it down")
    mae.sees("He turned back.")
    assert len(jose.hand()) == 6

    # A temptation lost
    dealer.tempt("Gambler")
    mae.sees("Resist Gambler").sees("The story takes a serious turn").commit_a_card()
    dealer.tap("Call a failure").sees("what serious consequence Gambler has")
    mae.has("will", 3).sees("what serious consequence Gambler has").sees("Gambler used")
    assert len(mae.hand()) == 3
