import csv
import io
import re

import pytest
from markdown_it import MarkdownIt

from tests.random_play import play
from tests.table import Table
from texarkana.engine.model.cards import DECK
from texarkana.files.exports.chronicle import chronicle_html, chronicle_markdown
from texarkana.files.exports.ledger import ledger_csv, ledger_markdown
from texarkana.views.records.chronicle import chronicle
from texarkana.views.story import PublicSide

TRICKS = ["<b>x</b>", "=1+1", "**a** _b_ `c` ~~d~~", "[a](http://b.test)", "a | b", "# a", "1. a"]
TRICKS += ["- a", "> a", "&amp; \\", "@SUM(A1)", "---", "Дикий 龍 🐎 O'Malley"]
OURS = {"heading", "paragraph", "blockquote", "table", "thead", "tbody", "tr", "th", "td", "inline"}


def story_of(table, name="Dry Gulch", shown=None):
    return chronicle_markdown(chronicle(table.game.entries, table.game.campaign, shown or {}), name)


def everything_called(text):
    table = Table().tool("edit_pc", who="Ada", changes={"name": text, "flaws": [text]})
    table.do("Dealer", "tempt", who=text, flaw=text).do(text, "play", card="9 Hearts")
    table.call("failure").do("Dealer", "tell", text=f"{text}\n{text}")
    table.do("Dealer", "end_session").do("Dealer", "end_campaign")
    return table.do("Dealer", "epilogue", who=text, text=text)


@pytest.mark.parametrize("text", TRICKS)
def test_users_text_never_becomes_markup(text):
    table = everything_called(text)
    for document in (story_of(table, text), ledger_markdown(table.ledger(), text)):
        tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(document)
        assert {token.type.split("_")[0] for token in tokens} <= OURS
        pieces = [child for token in tokens for child in token.children or []]
        assert {piece.type for piece in pieces} <= {"text", "strong_open", "strong_close"}
        assert not any(piece.content == "a" for piece in pieces)
        assert sum(text in piece.content for piece in pieces) >= 5


@pytest.mark.parametrize("text", TRICKS)
def test_users_text_never_becomes_a_formula(text):
    rows = list(
        csv.DictReader(
            io.StringIO(ledger_csv(everything_called(text).ledger()).decode("utf-8-sig"))
        )
    )
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert (rows[0]["PC"].lstrip("'"), rows[0]["Will at end"], rows[2]["Result"]) == (
        text,
        "2",
        "Lost",
    )


def test_the_chronicle_tells_what_stands_and_no_secret():
    table = Table().open(attempt="Never happened").do("Dealer", "cancel")
    table.open(attempt="Face the bottle").do("Ada", "invoke", name="Folksy").do("Ada", "withdraw")
    table.do("Ada", "invoke", name="Drinker").do("Ada", "play", card="9 Hearts").call("success")
    table.do("Ada", "tell", text="She poured it out.").do("Dealer", "rewind").do(
        "Dealer", "take_back"
    )
    table.play("2 Clubs", attempt="Rewound").call("failure").do("Dealer", "rewind")
    table.do("Dealer", "manifest", text="Taken back").do("Dealer", "take_back")
    table.do("Dealer", "manifest", text="The bell rings").open(difficulty=3)
    assert story_of(table).split("\n\n")[4:] == [
        "**Face the bottle.** Ada succeeds, and masters the old Flaw, Drinker, for good.",
        "> She poured it out.",
        "*The bell rings*",
        "## The course of their Flaws",
        "**Ada, Drinker.** Fought it in session 1, and overcame it.\n",
    ]


@pytest.mark.parametrize("text", TRICKS)
def test_a_scenes_text_keeps_only_its_emphasis_lists_and_quotes(text):
    table = Table().do("Dealer", "set_scene", title="The landing").do("Dealer", "end_session")
    table.do("Dealer", "start_session").do("Dealer", "set_scene", title="The ferry")
    shown = {("scene", "s2"): PublicSide("scene", "The ferry", f"*Mud.*\n\n{text} <script>", "")}
    passages = chronicle(table.game.entries, table.game.campaign, shown)
    written = MarkdownIt().render(chronicle_markdown(passages, "A"))
    for html in (written, chronicle_html(passages, str)):
        assert "<em>Mud.</em>" in html
        assert set(re.findall(r"<(\w+)", html)) <= {
            "h1",
            "h2",
            "h3",
            "p",
            "b",
            "i",
            "em",
            "strong",
            "ul",
            "ol",
            "li",
            "blockquote",
        }


@pytest.mark.parametrize("seed", range(6))
def test_a_random_games_chronicle_names_no_card(seed):
    *_, (game, _, _) = play(seed, 200)
    story = chronicle_markdown(chronicle(game.entries, game.campaign, {}), "Random")
    assert "## Session 1" in story
    assert {card for card in DECK if card in story} == set()


def test_the_chronicle_follows_an_amendment_and_keeps_only_the_last_recap():
    table = Table().open().do("Dealer", "amend", trumps=["Clubs"]).do("Ada", "play", card="2 Clubs")
    table.call("success").do("Dealer", "end_session")
    story = story_of(
        table.do("Dealer", "recap", text="A draft").do("Dealer", "recap", text="Final")
    )
    assert ("strength is tried" in story, "A draft" in story, "Final" in story) == (
        True,
        False,
        True,
    )


def test_the_chronicle_brings_back_a_pc_who_sat_out():
    table = Table().tool("set_status", who="Ada", status="Sitting out")
    story = story_of(table.tool("set_status", who="Ada", status="Sitting out", on=False))
    assert story.index("go on without Ada") < story.index("Ada is back with the posse")


def test_the_chronicle_says_who_gave_a_gift():
    assert "Wren gives Ada 2 Coin" in story_of(Table().do("Wren", "give", to="Ada", amount=2))


def test_a_session_that_ended_with_a_pc_sitting_out_does_not_bring_them_back():
    table = Table().tool("set_status", who="Ada", status="Sitting out")
    story = story_of(table.do("Dealer", "end_session").do("Dealer", "start_session"))
    assert "go on without Ada" in story
    assert "is back" not in story


def test_the_price_of_a_failure_stays_beside_its_consequence():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker", stakes="You get wet")
    table.do("Ada", "play", card="9 Hearts").call("failure").do("Dealer", "tell", text="She sinks.")
    story = story_of(table)
    assert story.index("The price: You get wet") < story.index("She sinks")


def test_the_list_of_the_posse_says_who_is_dead():
    story = story_of(Table().tool("set_status", who="Wren", status="Dead"))
    [dead] = [line for line in story.splitlines() if "dead" in line]
    assert "Wren" in dead


def test_the_chronicle_tells_of_leaving_but_not_again_after_a_death():
    table = Table().do("Dealer", "leave", who="Ada").tool("set_status", who="Wren", status="Dead")
    assert "Ada leaves" in story_of(table)
    assert "Wren leaves" not in story_of(table)
