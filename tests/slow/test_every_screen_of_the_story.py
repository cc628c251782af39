"""Walks through Prepare, a scene, a fight and a round."""

from tests.browser.crowded import LONG, crowded_table, take_over
from tests.browser.looking import on_screens
from tests.browser.people import LAPTOP
from tests.browser.pictures import a_picture
from tests.running import JOSE, WREN

NOTES = "## The landing\n> The ferry is *late*.\n\nIt sank on Tuesday."
pytestmark = on_screens(LAPTOP)


def test_preparing(people, server, screen, look):
    dealer = people.seat(crowded_table(server)[0], screen).tab("Prepare")
    look(dealer, "prepare-empty", "Add a scene").tap("Paste your notes")
    dealer.type("Your notes", NOTES).tap("Preview")
    look(dealer, "paste-notes", "Nothing is stored yet").submit("Add these scenes")
    dealer.tap("Import an adventure").tap("Use our own adventure")
    look(dealer, "import-adventure", "Nothing is stored yet").submit("Import it")
    look(dealer.unfold("Read this first"), "prepare", "The Dividend House")
    look(dealer.tap("Lyle Coker"), "part-notes", "Only for you").tap("Close")
    dealer.tap("Edit The Dividend House").tap("Keep Coker away").tap("Gambler, Cocky")
    look(dealer.unfold("Delete this scene"), "scene-form", "The lure").tap("Close")
    look(dealer.tap("Edit Lyle Coker"), "npc-form", "Difficulty in each suit").tap("Close")
    dealer.tap("Add a handout").field("Add a picture").set_input_files(a_picture())
    look(dealer, "handout-form", "Remove the picture").tap("Close")
    look(dealer.tap("Edit The Malignant Force"), "force-form", "Its signs").tap("Close")
    look(dealer.tap("Edit the adventure"), "adventure-form", "Content note, for").tap("Close")
    dealer.tap("Import NPCs").type("Or paste rows, with their headings", "name,clubs\nWolf,2")
    look(dealer.tap("Preview"), "import-npcs", "Nothing is stored yet")


def test_running_a_scene(people, server, screen, look):
    table = crowded_table(server, our_adventure=True)
    (dealer, dealing), (player, playing) = (take_over(people, each, screen) for each in table)
    dealing.do("start_session").do("adjust_woe", amount=3)
    look(dealer.tap("Noted").tap("Set the scene"), "set-scene", "Midnight").submit("The Dividend")
    look(dealer, "desk", "Keep Coker away")
    look(player, "scene", "The Dividend House")
    look(dealer.tap("Keep Coker away"), "prepared-test", "Everyone at once").tap("Close")
    look(dealer.tap(f"Tempt {WREN}"), "tempt", "Use this").tap("Close")
    look(dealer.tap(f"{JOSE}: 2 Coin"), "chip", "Reason, if you like").tap("Close")
    look(dealer.tap("Show…"), "show", "The pail lid").submit("The waybill")
    look(player, "handout", "The waybill")
    look(dealer.tap("Write one"), "manifest", "What happens?").tap("Close").tap("Somebody has")
    look(player, "sign", "Somebody has chalked")
    look(dealer, "desk-sign", "On show to the players").tap("Back to the scene")
    look(player.tap("That was my Motivation"), "driven", "Mark this moment").tap("Close")
    look(player.tap(f"Sheet for {JOSE}"), "friend", "Motivation:").tap("Close")
    look(
        player.tap("Add to the story"), "add-a-line", "Everyone will read this, with your name"
    ).tap("Close")

    look(dealer.tap("Foes…").unfold("Someone new"), "bring-foes", "How many").submit("3 of Company")
    look(dealer.tap("Damage to Company guard 3"), "foe", "Damage taken").pick("Down").submit("Save")
    look(dealer, "desk-foes", "End the fight")
    look(player, "foes", "Company guard 3 Down")
    look(dealer.tap("Company guard 1"), "attack", "Buffalo rifle").submit(LONG)
    look(dealer.tap("Amend the test"), "amend", "Unarmed").tap("Close").tap("Cancel the test")

    dealer.tap("End the fight").tap("Test everyone").pick("Hearts", "Trumps")
    look(dealer, "open-round", "Open the round for 6").submit("Open the round")
    look(player.tap("Resist Proud"), "round-choosing", "Withdraw")
    playing.play_any_card()
    look(player, "round-face-down", "Face down")
    look(dealer, "desk-round", f"This leaves out {JOSE}").tap("Turn the cards up")
    look(dealer, "desk-round-settling", "Being settled").overrule("failure")
    look(dealer.unfold("What came of it"), "desk-board", "Left out")
    dealing.do("tempt", who=LONG, flaw="Addict")
    playing.play_any_card()
    look(dealer.overrule("failure"), "desk-tempted", "Have them sit out")
    look(dealer.tap("Write the consequence"), "tell", "Use this").tap("Close")
    look(player.tab("Story").unfold("The waybill"), "story", "Save your sheet and the story")
    dealing.do("end_session")
    look(player.tab("Table"), "keepsake", "One file, to read")
    look(dealer.tap("Write your own recap"), "recap", "Use this recap")
