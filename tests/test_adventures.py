"""Adventure files."""

import io
import json

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace
from PIL import Image

from tests.running import ROOT, run
from tests.workbooks import zipped
from texarkana.engine.checks.adventure import checked_part
from texarkana.engine.errors import Malformed, Refused, TexarkanaError
from texarkana.engine.model.story import parts_of
from texarkana.files.adventures.adventure import our_adventure, read_adventure, write_adventure
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.lists.posse import ready_made_posse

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
        ("Hearts = 2", "Hearts = 4", "Señor Ruiz.*'ratings': Hearts"),
        ('["Hearts"]', '["Skulls"]', "The sluice: 'tests' #1: 'trumps'"),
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
        ({"adventure.toml": WITH_A_MAP, "map.jpg": bytes(25_000_001)}, "larger than 25 MB"),
        ({"story.toml": DRY_FORK}, "one file called adventure.toml"),
    ],
)
def test_a_bad_zip_says_what_is_wrong(files, said):
    with pytest.raises(Malformed, match=said):
        read_adventure(zipped(files))


def test_whatever_is_written_reads_back_the_same():
    file = read_adventure(DRY_FORK.replace("A gate,", r"A \"gate\" \\ \"\"\"\n\n- 龍").encode())
    for each in (file, our_adventure()):
        content, ending = write_adventure(each)
        assert (read_adventure(content).adventure, ending) == (each.adventure, "toml")


@pytest.mark.parametrize("fence", ["```toml\n{}\n```\n", "\n```\n{}```", "~~~~ TOML\n{}~~~~"])
def test_an_adventure_is_read_as_a_chat_writes_it(fence):
    loose = DRY_FORK.replace("grit = 4", 'grit = "4"').replace("Hearts = 2", 'Hearts = "+2"')
    loose = fence.format(loose.replace('"melee"', '"Melee"'))
    assert read_adventure(loose.encode()) == read_adventure(DRY_FORK.encode())


def test_text_that_looks_like_a_number_stays_text():
    file = b'title = "1873"\n[[scenes]]\ntitle = "3"\ntests = [{difficulty = "-1"}]'
    found = read_adventure(file).adventure
    assert (found.title, found.scenes[0].title) == ("1873", "3")
    assert found.scenes[0].tests[0].difficulty == -1


def test_every_text_of_every_part_has_a_limit():
    def too_long(part):
        """The part once for each text in it, with that one far too long."""
        for key, value in asdict(part).items():
            first = value[0] if isinstance(value, tuple) and value else value
            longer = too_long(first) if isinstance(first, Struct) else ["x" * 20_001]
            if isinstance(first, Struct | str) and key not in ("weapon", "trumps", "adventure"):
                yield from (replace(part, **{key: e if first is value else (e,)}) for e in longer)

    parts = [wrong for _, part in parts_of(our_adventure().adventure) for wrong in too_long(part)]
    assert len(parts) > 400
    for part in parts:
        with pytest.raises(Refused, match="20001 characters long"):
            checked_part(part)


def test_two_spellings_of_one_keyword_cannot_have_a_bonus_each():
    file = b'title = "A"\n[[scenes]]\ntitle = "B"\ntests = [{bonus = {Paid = 1, paid = 2}}]'
    with pytest.raises(TexarkanaError, match="'bonus' lists 'paid' twice"):
        read_adventure(file)
