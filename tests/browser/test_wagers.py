from tests.browser.wagers import play_the_four_wagers


def test_a_dealer_and_two_players_settle_each_kind_of_wager(people, server):
    play_the_four_wagers(people, server)
