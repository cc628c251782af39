from tests.table import Table

TAM = {"name": "Tam", "will": 4, "grit": 5, "coin": 5, "luck": 5}


def test_s1_marks_clear_but_overcome_flaws_stay():
    ada = Table(ada={"used": ["Folksy", "Paranoid"], "overcome": ["Drinker"]}).next_session().ada
    assert (ada.used, ada.overcome) == ((), ("Drinker",))


def test_s1_each_pc_present_is_dealt_their_will_from_a_fresh_deck():
    deck = ["A Tomes", "2 Tomes", "3 Tomes", "4 Tomes"]
    table = Table().lose("Drinker").next_session(present=["Wren", "Ada"], deck=deck)
    assert table.ada.hand + table.wren.hand == tuple(deck)
    assert (len(table.state.deck), table.state.discard) == (113, ())


def test_s1_a_late_arrival_is_dealt_in_and_gives_woe_once():
    table = Table(woe=0).do("Dealer", "add_pc", character=TAM).do("Dealer", "arrive", who="Tam")
    hand = table.state.pc_named("Tam").hand
    table.do("Dealer", "leave", who="Tam").do("Dealer", "arrive", who="Tam")
    assert (len(hand), table.state.pc_named("Tam").hand, table.state.woe) == (4, hand, 1)


def test_s1_a_session_needs_somebody_alive():
    table = Table().do("Dealer", "end_session").tool("set_status", who="Ada", status="Dead")
    table.refuses("Dealer", "start_session", "at least one", present=[])
    table.refuses("Dealer", "start_session", "Ada is dead", present=["Ada"])
    assert [pc.name for pc in table.do("Dealer", "start_session").state.present] == ["Wren"]


def test_leavers_cannot_drain_the_deck():
    table = Table()
    for number in range(9):
        table.do("Dealer", "add_pc", character=TAM | {"name": f"Tam {number}", "will": 10})
    for number in range(8):
        table.do("Dealer", "arrive", who=f"Tam {number}").do("Dealer", "leave", who=f"Tam {number}")
    table.refuses("Dealer", "arrive", "At most 10", who="Tam 8")


def test_s2_the_ledger_takes_resources_and_statuses_at_the_end():
    table = Table().open().refuses("Dealer", "end_session", "waiting").do("Dealer", "cancel")
    table.lose("Drinker").tool("set_status", who="Ada", status="Cursed").next_session()
    row = table.tool("adjust", who="Ada", what="coin", amount=5).ledger().sessions[0].rows[0]
    assert (row.start.will, row.end.will, row.end.coin, row.end.statuses) == (3, 2, 1, ("Cursed",))


def test_s3_motivation_earns_two_grit_or_one_will_up_to_ten():
    table = Table().do("Dealer", "end_session", rewards={"Ada": "will", "Wren": "grit"})
    assert (table.ada.will, table.wren.grit) == (4, 4)
    assert len(table.do("Dealer", "start_session").ada.hand) == 4
    assert (
        Table(ada={"grit": 9}).do("Dealer", "end_session", rewards={"Ada": "grit"}).ada.grit == 10
    )


def test_s4_endings_are_pointed_out_and_left_to_the_dealer():
    assert Table().frame("Dealer").hints == []
    assert "end the session" in Table(woe=0).frame("Dealer").hints[0]
    assert Table(woe=0).open().frame("Dealer").hints == []
    table = Table(ada={"hand": []}).tool("set_status", who="Wren", status="Dead")
    assert "end the campaign" in table.frame("Dealer").hints[0]
    assert table.state.in_session


def test_s4_the_campaign_ends_with_epilogues():
    table = Table().do("Dealer", "end_session")
    table.refuses("Ada", "epilogue", "once the campaign has ended", who="Ada", text="Home.")
    table.do("Dealer", "end_campaign").do("Ada", "epilogue", who="Ada", text="Home.", absolved=True)
    table.refuses("Wren", "epilogue", "Only Ada or the Dealer", who="Ada", text="Hanged.")
    table.refuses("Dealer", "epilogue", "written that meanwhile", who="Ada", text="Lost.", was="")
    epilogue = table.ledger().posse[0].epilogue
    assert (epilogue.text, epilogue.absolved) == ("Home.", True)


def test_the_next_session_opens_with_a_recap():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker")
    table.do("Ada", "play", card="9 Hearts").call("failure").do("Dealer", "tell", text="One more.")
    assert table.next_session().recap() == [
        "Ada gave in to Drinker. One more.",
        "The Dealer still owes a consequence for Ada's Drinker.",
    ]
    assert table.frame("Wren").stage == "recap"
