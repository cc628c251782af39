"""Adventure files, pasted notes and pictures."""

import io
import json
import random
import re

import pytest
from PIL import Image

from tests.running import ROOT, run
from tests.workbooks import zipped
from texarkana.engine.errors import Malformed
from texarkana.files.adventures.adventure import our_adventure, read_adventure, write_adventure
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.adventures.pictures import read_picture
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.lists.posse import ready_made_posse
from texarkana.views.prose import as_html

DRY_FORK = (ROOT / "tests" / "lists" / "dry-fork.toml").read_text(encoding="utf-8")
WITH_A_MAP = DRY_FORK.replace('title = "The claim"', 'title = "The claim"\npicture = "Map.JPG"')


def jpeg(size=(40, 20), **options):
    written = io.BytesIO()
    Image.new("RGB", size, "red").save(written, "JPEG", **options)
    return written.getvalue()


def test_our_adventure_tempts_every_ready_made_flaw_and_says_that_it_is_ours():
    ours = our_adventure().adventure
    tempted = {flaw for scene in ours.scenes for each in scene.temptations for flaw in each.flaws}
    assert tempted >= {flaw for pc in ready_made_posse() for flaw in pc.flaws}
    assert sum(scene.title.startswith("Ending") for scene in ours.scenes) > 1
    assert "not the book's" in ours.notes
    assert ours.content_note


def test_every_card_has_its_own_undoing_temptation_and_consequence():
    lines = [
        line
        for card in our_card_list()
        for line in (card.undoing, card.temptation, card.consequence)
    ]
    assert len(set(filter(None, lines))) == 3 * 117
    words = {word for card in our_card_list() for word in (card.characteristic, card.flaw)}
    assert words >= {word for pc in ready_made_posse() for word in pc.characteristics + pc.flaws}


def test_the_command_prints_the_files_keys(tmp_path):
    (tmp_path / "a.toml").write_text(DRY_FORK, encoding="utf-16", newline="\r\n")
    printed = json.loads(run("adventure", tmp_path / "a.toml", "--json").stdout)
    assert printed["scenes"][0]["tests"][0]["against"] == printed["npcs"][0]["name"] == "Señor Ruiz"
    assert (printed["npcs"][0]["beast"], printed["scenes"][1]["npcs"]) == (False, [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('title = "Dry Fork"', "", "adventure.*'title'"),
        ("grit = 4", "damage = 4", "Señor Ruiz.*'damage'"),
        ('"melee"', '"Colt"', "Señor Ruiz.*'weapon' must be fists, melee or firearm"),
        ("Hearts = 2", "Hearts = 4", "Señor Ruiz.*Hearts in 'ratings'"),
        ('["Hearts"]', '["Skulls"]', "The sluice, test 1.*'trumps'"),
        ('["Hearts"]', '["Cups"]', "The sluice.*'Cups' is not a suit"),
        ('against = "Señor', 'against = "Señora', "The sluice.*'against' names Señora Ruiz"),
        ('["The claim"]', '["The deed"]', "The sluice.*'handouts' names The deed"),
        ('"SECRET scene"', '"the SLUICE"', "Two 'scenes' have the 'title'"),
        ('title = "SECRET scene"', 'text = "a"', "'scenes' #2.*'title' is missing"),
        ("[[handouts]]", "[handouts]", r"\[\[handouts\]\]"),
        ("[[handouts]]", '[[handouts]]\npicture = "a.png"', "'picture' of The claim.*zip"),
        (
            "[force]",
            "".join(f'[[scenes]]\ntitle = "{n}"\n' for n in range(199)) + "[force]",
            "most is 200",
        ),
    ],
)
def test_a_bad_file_names_the_part_and_the_key(old, new, said):
    with pytest.raises(Malformed, match=said):
        read_adventure(DRY_FORK.replace(old, new).encode())


@pytest.mark.parametrize("folder", ["", "Dry Fork/", "Dry Fork\\"])
def test_a_zip_is_read_however_it_was_made(folder):
    files = {f"{folder}Adventure.toml": WITH_A_MAP, f"{folder}map.jpg": jpeg()}
    file = read_adventure(zipped(files | {"__MACOSX/._adventure.toml": b"\0"}))
    assert list(file.pictures) == ["Map.JPG"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"adventure.toml": WITH_A_MAP}, "The claim: The zip has no file called Map.JPG"),
        ({"adventure.toml": WITH_A_MAP, "map.jpg": "<svg/>"}, "The claim: That is not a whole"),
        ({"adventure.toml": WITH_A_MAP, "map.jpg": jpeg()[:-40]}, "not a whole"),
        ({"adventure.toml": WITH_A_MAP, "map.jpg": bytes(10_000_001)}, "larger than 10 MB"),
        ({"story.toml": DRY_FORK}, "one file called adventure.toml"),
    ],
)
def test_a_bad_zip_says_what_is_wrong(files, said):
    with pytest.raises(Malformed, match=said):
        read_adventure(zipped(files))


def test_a_picture_comes_out_upright_small_and_without_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "SECRET"})
    data = read_picture(jpeg((4000, 2000), exif=exif, comment="SECRET")).data
    assert (Image.open(io.BytesIO(data)).size, b"SECRET" in data) == ((800, 1600), False)


def test_whatever_is_written_reads_back_the_same():
    file = read_adventure(DRY_FORK.replace("A gate,", r"A \"gate\" \\ \"\"\"\n\n- 龍").encode())
    for each in (file, our_adventure()):
        content, ending = write_adventure(each)
        assert (read_adventure(content), ending) == (each, "toml")


NOTES = """Before anything.
# The *landing*
> Mud to the horizon.
>
> A lamp burns.
Hale lies about it.

> [!note] For me
> The chain is cut.

```
# Not a heading
> Not a quotation
```
%%
> An idea that I dropped
%%
## The ferry
"""


def test_pasted_notes_are_secret_unless_they_are_plainly_quoted():
    before, landing, ferry = read_scenes(NOTES.encode(), taken=["the ferry"])
    assert (before.notes, landing.title, ferry.title) == (
        "Before anything.",
        "The landing",
        "The ferry (2)",
    )
    assert landing.text == "Mud to the horizon.\n\nA lamp burns."
    for secret in (
        "Hale lies",
        "The chain is cut",
        "Not a heading",
        "Not a quotation",
        "I dropped",
    ):
        assert secret in landing.notes


def test_prose_has_paragraphs_emphasis_and_lists_and_nothing_that_runs_or_loads():
    html = as_html("*a* <img src=x> ![b](http://c.test) [d](javascript:e)\n\n- **f**")
    assert re.findall(r"<(\w+)", html) == ["p", "em", "ul", "li", "strong"]


def test_a_pasted_heading_keeps_its_comment_secret_and_loses_no_word_for_its_length():
    notes = f"# The landing %%Ruiz did it%%\n# {'long ' * 14}end".encode()
    landing, long = read_scenes(notes, ())
    assert (landing.title, "Ruiz did it" in landing.notes) == ("The landing", True)
    assert long.notes.endswith("end")


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damaged_metadata_never_spoils_a_picture():
    exif, rng = Image.Exif(), random.Random(1)
    exif.update({0x0112: 6, 0x010E: "A description", 0x011A: 72.0})
    whole = jpeg(exif=exif)
    start = whole.index(b"Exif") + 6
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[start + rng.randrange(50)] = rng.randrange(256)
        assert read_picture(bytes(damaged)).data.startswith(b"RIFF")
