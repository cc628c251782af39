"""Every form and dialog of the page, and the way to it.

A step of a way is a button, or else `@` and a tab, `+` and a summary, or `?` and a tick box.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.browser.crowded import LONG
from tests.browser.wagers import WHY
from tests.running import JOSE, WREN

WORDS = "Tumbleweed"
REASON, ROWS = "Reason, if you like", "Or paste rows, with their headings"
GUARD = "Company guard"


class Form(NamedTuple):
    name: str
    who: str
    """`Dealer`, `player`, `host`, `hosting Dealer`, `guest` in the lobby, or `stranger`."""
    way: tuple[str, ...]
    submit: str
    field: str = ""
    typed: str = WORDS
    table: str = "scene"
    """A key of `TABLES`."""
    before: tuple[str, ...] = ()
    """Steps between the typing and the button."""
    count: Callable | None = None
    """For a form that sends no command: what it changes by exactly one."""
    arrives: bool = True
    """Whether the request arrives before the line drops. It does not for a route that cannot tell
    a second try from a second request."""


def do(command, **fields):
    return lambda at: at.dealer.do(command, **fields)


def plays(at):
    at.player.play_any_card()


def opens_a_prepared_test(at):
    cue = next(each for each in at.dealer.call("GET", "story/desk")["cues"] if each.get("test"))
    at.dealer.do("open", who=LONG, trumps=["Hearts"], option=cue["key"])


def seats_mae(at):
    at.dealer.do("add_pc", character={"name": "Mae", "will": 5, "grit": 5, "coin": 5, "luck": 5})
    at.dealer.use(at.dealer.link_to(at.dealer.frame()["posse"][-1]["id"]))


def loads_a_card_list(at):
    at.dealer.call("PUT", "card-list", content=at.dealer.request("GET", "lists/cards").content)


def deletes_a_scene(at):
    last = at.dealer.call("GET", "documents/scenes")[-1]
    at.dealer.call("DELETE", f"documents/scenes/{last['id']}")


SCENE = (do("start_session"), do("set_scene", title="The Dividend House"))
FIGHT = (*SCENE, do("add_foes", name=GUARD, count=2))
ATTACK = do("open", who=LONG, against=f"{GUARD} 1", violence={"kind": "shootout"})
OUT_OF_LUCK = (
    do("adjust", who=LONG, what="luck", amount=-20),
    do("open", who=LONG, trumps=["Hearts"]),
    lambda at: at.player.do("invoke", name="Diligent"),
)
TABLES = {
    "new": (),
    "scene": SCENE,
    "real": (do("configure", cards="real"), *SCENE),
    "fight": FIGHT,
    "test": (*FIGHT, ATTACK),
    "harm": (*FIGHT, ATTACK, plays, do("call", outcome="failure")),
    "told": (*SCENE, do("tempt", who=LONG, flaw="Proud"), plays, do("call", outcome="failure")),
    "forfeit": (*SCENE, *OUT_OF_LUCK, plays, do("call", outcome="failure")),
    "outcome": (*SCENE, opens_a_prepared_test, plays, do("call", outcome="failure")),
    "mae": (*SCENE, seats_mae),
    "dead": (*SCENE, do("set_status", who=LONG, status="Dead")),
    "discards": (*SCENE, do("turn_over", count=2)),
    "no ending": (deletes_a_scene,),
    "own cards": (loads_a_card_list,),
    "automatic": (
        do("start_session", present=[LONG]),
        SCENE[1],
        do("configure", dealer="automatic"),
    ),
    "between": (*SCENE, do("end_session")),
    "ended": (*SCENE, do("end_session"), do("end_campaign")),
}


def stored(path):
    return lambda at: at.dealer.request("GET", path).text.count(WORDS)


def knocks(at):
    return len(at.dealer.frame()["room"].get("knocks", []))


def campaigns(at):
    return len(at.server.host.call("GET", "campaigns"))


def hosted(path):
    return lambda at: at.server.host.request("GET", path).text.count(WORDS.lower())


def works(who, path):
    return lambda at: int(getattr(at, who).request("GET", path).is_success)


def shown(words):
    return lambda at: at.person.page.get_by_text(words).count()


def tool(name, button, submit, field=REASON, **more):
    return Form(name, "Dealer", (f"Tools for {JOSE}", button), submit, field, **more)


def part(way, noun, shelf, field="Only for you", **more):
    count = stored(f"documents/{shelf}")
    return Form("part", "Dealer", ("@Prepare", way), f"Save the {noun}", field, count=count, **more)


def our_cards(at):
    return int(at.dealer.call("POST", "personality", {})["ours"])


# fmt: off
FORMS = [
    Form("test", "Dealer", (f"Test {JOSE}", "+Stakes"), "Open the test", "The attempt",
         before=("?Hearts",)),
    Form("test", "Dealer", ("Keep Coker", "+Stakes"), "Everyone at once", "The attempt"),
    Form("test", "Dealer", (f"{GUARD} 1", "+Stakes"), WREN, "The attempt", table="fight"),
    Form("tempt", "Dealer", (f"Tempt {WREN}",), "Tempt", "The lure, for the players"),
    Form("settle", "Dealer", (f"Tempt {WREN}",), "Lost", "The lure, for the players",
         table="real"),
    Form("amend", "Dealer", ("Amend the test",), "Amend it", "Modifier", "4", "test"),
    Form("harm", "Dealer", (), "Deal it to", "Damage", "1", "harm"),
    Form("foe", "Dealer", (f"Damage to {GUARD} 1",), "Save", "Damage taken", "2", "fight"),
    Form("new-foe", "Dealer", ("Foes", "+Someone new"), "Bring them on", "Name"),
    Form("new-scene", "Dealer", ("Change scene",), "Make it and go", "Or a new scene, called"),
    Form("manifest", "Dealer", ("Write one",), "Spend 1 Woe", "What happens?"),
    Form("tell", "Dealer", ("Write the consequence",), "Write it down",
         f"Tell what serious consequence Proud has for {LONG}.", table="told"),
    Form("forfeit", "Dealer", (), "Take 1 Coin", WHY, table="forfeit"),
    Form("outcome", "Dealer", ("Change it",), "Give this outcome", "What happens, for the players",
         table="outcome"),
    Form("keywords", "Dealer", ("Set by hand",), "Set them", "Keywords, one to a line"),
    Form("deal-evening", "Dealer", ("@Prepare", "Deal the next evening"), "Add this evening",
         table="between", count=lambda at: len(at.dealer.call("GET", "documents/cover"))),
    Form("rewind", "Dealer", ("Rewind",), "Rewind, and", "Reason", table="told"),
    Form("take-back", "Dealer", ("Take back",), "Remove them", table="mae"),
    Form("remove-pc", "Dealer", ("Tools for Mae", "Remove from"), "Remove", table="mae"),
    tool("adjust", "Change chips", "Give"),
    Form("deal", "Dealer", ("Tools for Wil", "Deal cards"), "Deal them", REASON, table="told"),
    tool("demand", "Ask for cards", "Ask the player"),
    tool("mark", "Change a mark", "Mark it", before=("?Used",)),
    tool("status", "Set a status", "Set the status"),
    tool("sheet", "Edit the sheet", "Save the sheet", "Reason, for the log",
         before=("Remove Flaw 1",)),
    Form("adjust-woe", "Dealer", ("@Tools", "Change Woe"), "Change it", REASON),
    Form("turn-over", "Dealer", ("@Tools", "Flip cards"), "Flip them", REASON),
    Form("reshuffle", "Dealer", ("@Tools", "Reshuffle"), "Shuffle", REASON, table="discards"),
    Form("table-rules", "Dealer", ("@Tools", "How this table", "+Change the house"), "Play this",
         "King", "15"),
    Form("add-pc", "Dealer", ("Add a PC",), "Add to the posse", "Name", table="new"),
    Form("import-list", "Dealer", ("Import a posse",), "Add them", ROWS,
         f"name,will,grit,coin,luck\n{WORDS},5,5,5,5", "new", ("Preview",)),
    Form("import-list", "Dealer", ("@Prepare", "Import NPCs"), "Add these", ROWS, f"name\n{WORDS}",
         before=("Preview",), count=stored("documents/npcs")),
    Form("our-card-list", "Dealer", ("@Tools", "The card list"), "Go back to our list",
         table="own cards", count=our_cards),
    Form("sign-out", "hosting Dealer", ("@Tools", "Sign out the others"), "Sign them out",
         count=works("dealer", "frame"), arrives=False),
    Form("start-session", "Dealer", (), "Start session", table="new"),
    Form("end-session", "Dealer", ("End the session",), "End the session"),
    Form("recap", "Dealer", ("Write your own recap",), "Use this recap",
         "Everyone will read this. Empty it to go back to ours", table="between"),
    Form("end-campaign", "Dealer", ("End the campaign",), "End it", table="between"),
    part("Add a scene", "scene", "scenes", "Title"),
    part("Edit Lyle Coker", "NPC", "npcs"),
    part("Add a handout", "handout", "handouts", "Title"),
    part("Edit The Malignant", "Force", "force"),
    part("Edit the adventure", "adventure", "cover"),
    Form("paste-notes", "Dealer", ("@Prepare", "Paste your notes"), "Add these", "Your notes",
         f"## {WORDS}\nRain.", before=("Preview",), count=stored("documents/scenes")),
    Form("import-adventure", "Dealer", ("@Prepare", "Import an adventure"), "Import it",
         table="no ending", before=("Use our own",),
         count=lambda at: len(at.dealer.call("GET", "documents/scenes"))),
    Form("something-else", "player", ("Try something else",), "Try it", "What do you try?",
         table="automatic", count=lambda at: int(WORDS in str(at.player.frame().get("test")))),
    Form("ask", "player", ("Ask for a test",), "Ask the Dealer", "What do you attempt?"),
    Form("driven", "player", ("That was my",), "Mark this",
         "What did you do? You can leave this empty"),
    Form("say", "player", ("Add to the story",), "Add it",
         "Everyone will read this, with your name"),
    Form("spend", "player", ("@Sheet", "Spend Luck"), "Spend it", "On what?"),
    Form("give", "player", ("@Sheet", "Give Coin"), "Give it", "Coin", "2"),
    Form("use", "player", ("@Sheet", "Use Last Words"), "Burn a card", before=("a card",)),
    Form("sheet", "player", ("@Sheet", "Edit"), "Save the sheet", "Background"),
    Form("epilogue", "player", ("Write Wil",), "Write it down", f"What became of {LONG}?",
         table="ended", before=("?They found absolution",)),
    Form("whisper", "player", ("@Notes",), "Pass the note", "To the Dealer, and nobody else",
         count=stored("whispers")),
    Form("line-or-veil", "player", ("@Notes",), "Leave it out", "A subject",
         count=stored("documents/lines_and_veils")),
    Form("another-pc", "player", (), "Make another PC", "Your new PC's name", table="dead",
         count=knocks),
    Form("new-pc", "guest", (), "Ask to join", "Your PC's name", count=knocks),
    Form("code", "stranger", (), "Join", "The code on the Dealer's screen", "the code",
         count=shown("Who are you playing?")),
    Form("own-pc", "host", ("Play alone",), "Make my own", "Or a PC of your own, called",
         count=campaigns),
    Form("new-campaign", "host", ("New campaign",), "Make the campaign", "Campaign name",
         count=campaigns),
    Form("rename", "host", ("Rename or delete",), "Rename", "Name", WORDS.lower(),
         count=hosted("campaigns")),
    Form("delete-campaign", "host", ("Rename or delete", "+Delete this"), "Delete it",
         count=campaigns),
    Form("public-address", "host", ("Who can reach",), "Use this address", "Public address",
         f"https://{WORDS.lower()}.test/", count=hosted("host")),
    Form("host-link", "host", ("Replace the host's link",), "Replace it",
         count=works("host", "host"), arrives=False),
]
# fmt: on

# Notes have no button of their own. The rest lead to or from the automatic Dealer's page.
WALKED_ELSEWHERE = {
    "notes": "test_typing.py",
    "hand-over": "test_paths_at_the_desk.py",
    "take-the-seat": "test_paths_at_the_desk.py",
}


DIALOGS = [
    ("Dealer", f"Tools for {JOSE}"),
    ("Dealer", "Show…"),
    ("Dealer", "Notes on Lyle Coker"),
    ("Dealer", "The whole log"),
    ("Dealer", "57 in the deck"),
    ("Dealer", "@Tools", "Invite the players"),
    ("Dealer", "@Tools", "Make a link"),
    ("Dealer", "@Tools", "The playbooks"),
    ("Dealer", "@Prepare", "Midnight"),
    ("player", f"Sheet for {JOSE}"),
    ("player", "@Sheet", "Seats and devices"),
    ("player", "@Ledger", "Print and download"),
]
