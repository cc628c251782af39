"""Pasted notes, and the Dealer's Markdown as the page shows it."""

import json
import re

import pytest

from tests.running import ROOT, run
from texarkana.engine.errors import Malformed
from texarkana.files.adventures.notes import read_scenes
from texarkana.views.prose import as_html

SAMPLES = ROOT / "tests" / "notes"
PUBLIC = {
    "front-matter-and-subheadings-as-scenes": {
        "The bank": "The safe is open, and full of wet earth.",
        "The jail": "The prisoner begs you not to let him out.",
    },
    "later-reveal-shown-at-once": {"The trunk": "A steamer trunk sits alone on the platform."},
    "links-shown-raw-to-players": {
        "The boarding house": "The landlady brings you tea in The parlour."
    },
    "multiplication-signs-lost": {"The strongbox": ""},
    "read-aloud-box-left-private": {"The chapel": "The pews have been turned to face the door."},
    "read-aloud-callout-left-private": {
        "The dry well": "Someone at the bottom is humming your mother's song."
    },
    "secret-in-callout-after-dropped-mark": {
        "The ferry": "The rope hums, though there is no wind."
    },
    "secret-in-labelled-quote": {
        "The pump house": "The handle is still moving, and nobody is near it."
    },
    "secret-in-sidebar-and-stat-block": {"The corral": "Every mule is facing the same way."},
    "secret-in-title": {"Supper with the judge": "The judge carves, and serves himself last."},
    "table-shown-as-pipes": {"The trail": ""},
    "underlined-headings-refused": {
        "The salt flat": "Your tracks are already here, ahead of you.",
        "The line shack": "The stove is warm.",
    },
}


def sample(name, level=None):
    return read_scenes((SAMPLES / f"{name}.md").read_bytes(), level)


def titles(text, level=None):
    return [scene.title for scene in read_scenes(text.encode(), level).scenes]


@pytest.mark.parametrize("name", PUBLIC)
def test_the_players_get_only_what_is_for_reading_aloud(name):
    assert {scene.title: scene.text for scene in sample(name).scenes} == PUBLIC[name]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("front-matter-and-subheadings-as-scenes", "Clues.*footprints.*Loot.*Four dollars"),
        ("later-reveal-shown-at-once", "force the lock.*<blockquote>.*stationmaster"),
        ("multiplication-signs-lost", r"2\*10 dollars, or 3\*10"),
        ("secret-in-callout-after-dropped-mark", "ferryman.*flood.*not know.*third plank"),
        ("secret-in-title", "if they missed the poison"),
        ("table-shown-as-pipes", "<th>Card</th>.*<td>Masks</td>"),
    ],
)
def test_the_dealer_sees_the_rest(name, shown):
    assert re.search(shown, as_html(sample(name).scenes[0].notes), re.DOTALL)


@pytest.mark.parametrize(
    "body",
    [
        "> Mud.\nSECRET",
        "> Mud.\n>\n> **GM:** SECRET\n>\n> SECRET",
        "> Mud.\n> _Dealer's note_: SECRET",
        "> Mud.\n> (For the Dealer) SECRET",
        "> Mud.\n> Secret door: SECRET",
        "> Mud.\n> **Secret.** SECRET",
        "> Mud.\n> > SECRET",
        "> Mud.\n> <span class='secret'>SECRET</span>",
        "> Mud. %%SECRET%%",
        "> Mud.<!-- a\n\n## SECRET\n> b -->",
        "%%\n> SECRET\n%%\n\n> Mud.",
        "```\n# SECRET\n> SECRET\n```\n> Mud.",
        "> [!note]\n> a\n>\nb\n> SECRET\n\n> Mud.",
        "> [!note]\n%% a %%\n> SECRET\n\n> Mud.",
        "> SECRET\n> #### A sidebar\n\n> Mud.",
        "- If they ask:\n  > SECRET\n\n> Mud.",
        "GM only:\n\n> SECRET\n\nThen:\n\n> Mud.",
        "### Secrets\n> SECRET\n### Read aloud\n> Mud.",
        "<div class='note'>\n\n## SECRET\n\n> SECRET\n\n</div>\n\n> Mud.",
        "<details>\n\n> SECRET\n\n</details>\n\n> Mud.",
        "{{note\n> SECRET\n}}\n> Mud.",
        "> Mud.\n\nSECRET\n---",
        "> Mud.\n\n<div class='description gm-only'>SECRET</div>",
        "> Mud.\n\n<div class='description'>\nSECRET",
        "> Mud.\n\n> [!read-aloud] GM only\n> SECRET",
        "> [!Read-Aloud|wide]- If SECRET\n> Mud.",
        "> [!quote] Read aloud\n> Mud.\n\n> SECRET",
        "{{descriptive,wide\nMud.\n}}\nSECRET",
        "{{Boxed-Text Mud.}}\nSECRET",
        '<DIV class="wide readaloud2">\n\n  Mud.\n\n<div>SECRET</div>\n</DIV>',
        "<div class=description>\n<p>Mud.</p>\n<p><b>Dealer:</b> SECRET</p>\n</div>",
    ],
)
def test_anything_doubtful_is_the_dealers(body):
    [scene] = read_scenes(f"## The ford\n\n{body}\n".encode()).scenes
    assert (scene.title, scene.text) == ("The ford", "Mud.")
    assert scene.notes.count("SECRET") == body.count("SECRET")


@pytest.mark.parametrize(
    "words",
    ["The dealer shuffles.", "She has a secret.", "Secret lives end here.", "*Mud.*\n\n- Rain"],
)
def test_a_westerns_own_dealers_and_secrets_are_read_aloud(words):
    quote = "> " + words.replace("\n", "\n> ")
    assert read_scenes(f"# A\n{quote}".encode()).scenes[0].text == words


@pytest.mark.parametrize(
    "heading",
    ["%%SECRET%%", "[SECRET]", "(a (b) SECRET)", "(SECRET", "- GM: SECRET", "— Secret: SECRET"],
)
def test_a_titles_aside_goes_to_the_notes(heading):
    [scene] = read_scenes(f"# The *landing* {heading}\n> Mud.".encode()).scenes
    assert (scene.title, scene.text, "SECRET" in scene.notes) == ("The landing", "Mud.", True)


def test_titles_are_unique_and_lose_no_word_for_their_length():
    assert titles("a\n# B\n# b") == ["Before the first scene", "B", "b (2)"]
    assert read_scenes(f"# {'long ' * 14}end".encode()).scenes[0].notes.endswith("end")


def test_notes_are_read_as_a_web_page_or_a_chat_gives_them():
    assert titles("##\xa0A\r\n>\xa0a\r\n##\xa0B") == titles("```md\n## A\n## B\n```") == ["A", "B"]
    assert read_scenes(b"---\ntitle: 'Dry Fork'\n---\n## A").title == "Dry Fork"


def test_the_dealer_can_choose_the_level():
    name = "front-matter-and-subheadings-as-scenes"
    assert sample(name)[1:] == (2, (1, 2, 3), "Session 3")
    assert [len(sample(name, level).scenes) for level in (1, 2, 3)] == [1, 2, 5]
    with pytest.raises(Malformed, match="no heading of level 4"):
        sample(name, 4)


def test_the_level_is_the_highest_that_reads_aloud_and_fits():
    assert titles("# T\n## Act 1\n### A\n> a\n#### Loot\n## Act 2\n### B\n> b") == ["A", "B"]
    assert titles("## A\n### Read aloud\n> a\n## B\n### Read aloud\n> b") == ["A", "B"]
    long = "word " * 3000
    assert read_scenes(f"## Act\n### A\n{long}\n### B\n{long}".encode()).levels == (3,)


@pytest.mark.parametrize(
    ("text", "said"),
    [("> a", "heading"), ("", "heading"), ("# a\n" * 201, "most is 200"), ("\n" * 10**5, "lines")],
    ids=range(4),
)
def test_notes_that_cannot_be_scenes_are_refused(text, said):
    with pytest.raises(Malformed, match=said):
        read_scenes(text.encode())


def test_the_command_reads_notes_the_same_way():
    printed = json.loads(run("adventure", SAMPLES / "secret-in-title.md", "--json").stdout)
    assert {each["title"]: each["text"] for each in printed["scenes"]} == PUBLIC["secret-in-title"]


def test_prose_has_nothing_that_runs_or_loads():
    html = as_html("*a* <img src=x> ![b](http://c.test) [d](javascript:e)\n\n- **f**")
    assert re.findall(r"<(\w+)", html) == ["p", "em", "ul", "li", "strong"]
    assert "style" not in as_html("| a |\n|--:|\n| 1 |")


def test_a_link_gives_only_its_words():
    assert as_html("[[a/b|c]] [[d]] [e](f_(g))![[h.png]]") == "<p>c d e</p>\n"


def test_a_table_is_not_padded_out_of_all_proportion():
    text = f"{'|a' * 200}\n{'|-' * 200}\n" + "a\n" * 300
    assert len(as_html(text)) < 20 * len(text)
