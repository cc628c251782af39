"""A campaign holds several adventures, and no import, rename or deletion spoils another part."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.adventures import TOLL_BRIDGE, adventure_in
from tests.running import ADA, Client, run
from texarkana.files.adventures.adventure import with_every_key

OTHER = (
    'title = "Dry Fork"\nclock = ["Dawn"]\n[force]\nname = "Dust"\n[[scenes]]\ntitle = "The mill"'
)


@pytest.fixture
def seats(server):
    seats = server.new_campaign()
    seats["Dealer"].call("PUT", "story/from/file", content=TOLL_BRIDGE)
    return seats


@pytest.fixture
def dealer(seats):
    return seats["Dealer"]


def document(dealer, kind, title):
    found = dealer.call("GET", f"documents/{kind}")
    return next(e for e in found if title in (e["body"].get("title"), e["body"].get("name")))


def exported(dealer):
    """Reading it refuses any broken reference."""
    return adventure_in(dealer.request("GET", "adventure").text)


def test_paths_are_in_the_dealers_story_and_the_exports_and_reach_no_player(server, seats, dealer):
    written = adventure_in(TOLL_BRIDGE)
    carried = server.host.call("POST", "import", content=dealer.request("GET", "export").content)
    assert exported(dealer) == exported(Client(server, carried["token"])) == written
    story = dealer.call("GET", "story")
    assert story.pop("adventures")[0]["clock"] == ["Noon", "Three", "Dusk", "Dark"]
    assert story == json.loads(json.dumps(with_every_key(written)))
    dealer.do("set_scene", title="The near bank").do("follow", gain=["secret fare"])
    known = seats[ADA].call("GET", "story")
    assert set(known["scenes"][0]) == {"title", "text", "picture"}
    assert not any(
        word in repr([known, seats[ADA].frame()]) for word in ("secret ", "Dusk", "span")
    )


def test_a_scene_with_no_paths_is_exported_with_none(server):
    dealer = server.new_campaign()["Dealer"]
    plain = 'title = "A"\n[[scenes]]\ntitle = "B"\ntests = [{attempt = "C"}]'
    dealer.call("PUT", "story/from/file", content=plain)
    assert "success" not in dealer.request("GET", "adventure").text


def test_an_import_with_a_new_title_adds_an_adventure_and_leaves_the_first(dealer):
    dealer.call("PUT", "story/from/file", content=OTHER)
    story = dealer.call("GET", "story")
    assert [(each["title"], each["force"]["name"]) for each in story["adventures"]] == [
        ("The Toll Bridge", "The secret under the arch"),
        ("Dry Fork", "Dust"),
    ]
    assert exported(dealer) == adventure_in(TOLL_BRIDGE)


def test_a_shared_title_means_the_one_in_play_and_each_adventure_has_its_own_keywords(dealer):
    dealer.call("PUT", "story/from/file", content=OTHER)
    assert (
        dealer.do("set_scene", title="The mill").do("follow", gain=["wet"]).frame()["hour"]
        == "Noon"
    )
    frame = dealer.do("set_scene", title="The mill", adventure="Dry Fork").frame()
    assert (frame["hour"], frame["path"]["keywords"]) == ("Dawn", [])
    assert dealer.call("GET", "story")["title"] == "Dry Fork"


def test_an_import_with_the_same_title_blanks_nothing_that_it_does_not_mention(dealer):
    update = 'title = "The Toll Bridge"\n[force]\ntext = "Ripples."\n'
    update += '[[scenes]]\ntitle = "The mill"\ntext = "It has stopped."'
    dealer.call("PUT", "story/from/file", content=update)
    expected = TOLL_BRIDGE.replace("The wheel turns backward.", "It has stopped.")
    assert exported(dealer) == adventure_in(expected.replace("The water stands still.", "Ripples."))


def test_deleting_an_adventure_takes_all_its_parts_and_no_others(seats, dealer):
    dealer.call("PUT", "story/from/file", content=OTHER)
    dealer.do("set_scene", title="The near bank").do("show", name="The keeper")
    dealer.call("DELETE", f"documents/cover/{document(dealer, 'cover', 'The Toll Bridge')['id']}")
    assert exported(dealer) == adventure_in(OTHER)
    parts = dealer.call("GET", "story/contents")["parts"]
    assert [each["kind"] for each in parts] == ["scene", "force"]
    assert (seats[ADA].frame()["scene"], seats[ADA].call("GET", "story")["npcs"]) == ("", [])


def test_a_force_written_in_the_place_of_a_shown_one_is_not_shown(seats, dealer):
    dealer.do("show", name="The Malignant Force", kind="force")
    assert seats[ADA].call("GET", "story")["force"]["text"] == "The water stands still."
    [old] = dealer.call("GET", "documents/force")
    dealer.call("DELETE", f"documents/force/{old['id']}")
    dealer.put("force", "another", **old["body"] | {"text": "A new secret"})
    assert "force" not in seats[ADA].call("GET", "story")


def test_pastes_at_once_that_share_a_heading_each_give_a_scene(dealer):
    def paste(number):
        dealer.call("PUT", "story/from/markdown", content=f"## The ford\n\nNote {number}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(paste, range(4)))
    notes = [each.notes for each in exported(dealer).scenes if "ford" in each.title]
    assert sorted(notes) == [f"Note {number}" for number in range(4)]


def test_a_pasted_scene_comes_last_even_after_others_were_deleted(dealer):
    for title in ("The near bank", "The mill", "The span"):
        dealer.call("DELETE", f"documents/scenes/{document(dealer, 'scenes', title)['id']}")
    dealer.call("PUT", "story/from/markdown", content="## The ford")
    assert exported(dealer).scenes[-1].title == "The ford"


PARTS = [
    *(("scenes", "title", e) for e in ("The near bank", "The span", "Ending: The river")),
    *(("npcs", "name", each) for each in ("The keeper", "Drowned man")),
    ("handouts", "title", "The tariff"),
]


def test_every_reference_follows_a_rename(dealer):
    expected = TOLL_BRIDGE
    for kind, key, title in PARTS:
        part = document(dealer, kind, title)
        dealer.put(kind, part["id"], **part["body"] | {key: f"New {title}"})
        expected = expected.replace(f'"{title}"', f'"New {title}"')
    assert exported(dealer) == adventure_in(expected)


def test_a_deletion_leaves_no_broken_reference(server, dealer):
    for kind, _, title in PARTS[::-1]:
        dealer.call("DELETE", f"documents/{kind}/{document(dealer, kind, title)['id']}")
        assert title not in repr(exported(dealer)) + repr(dealer.call("GET", "story"))
        assert dealer.call("GET", "story/verdict").keys() >= {"faults"}
        carried = dealer.request("GET", "export").content
        assert server.host.request("POST", "import", content=carried).status_code == 200
    assert run("check", "--data", server.data).returncode == 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('to = "The mill"', 'to = "The moon"', ["The near bank", "'to' names The moon"]),
        ('show = ["The keeper"]', 'show = ["Nobody"]', ["The near bank", "'show'"]),
        ('foes = ["Drowned man",', 'foes = ["Wolf",', ["The span", "'foes'"]),
        ('deadline = "The span"', 'deadline = "Never"', ["The adventure", "'deadline'"]),
        ("time = 4", "time = -1", ["The near bank", "'time'"]),
        ("time = 4", "hours = 4", ["The near bank", "'hours'"]),
        ("forced = true", 'forced = "yes"', ["The span", "forced"]),
        ('gain = ["secret jug"]', 'gain = ["alone"]', ["The near bank", "'gain'"]),
        ('needs = ["secret jug"]', 'needs = "secret jug"', ["The near bank", "needs"]),
        ('label = "Go back",', "", ["The mill", "'label'"]),
        ('"secret fare" = 2', '"secret fare" = 99', ["The near bank", "'bonus'"]),
        ("luck = -1", "luck = -1000", ["The near bank", "'failure'", "'luck'"]),
    ],
)
def test_a_bad_file_is_refused_whole_and_names_the_scene_and_the_key(dealer, old, new, said):
    bad = TOLL_BRIDGE.replace(old, new).replace("Deep water.", "Changed.")
    response = dealer.request("PUT", "story/from/file", content=bad)
    assert response.status_code == 422
    assert [each for each in said if each not in response.json()["error"]] == []
    assert exported(dealer) == adventure_in(TOLL_BRIDGE)


def test_a_sign_that_comes_before_any_scene_is_used_in_its_own_adventure(seats):
    dealer = seats["Dealer"]
    sign = dealer.call("GET", "story/desk")["signs"][0]
    assert dealer.do("start_session").do("manifest", text=sign).frame()["path"]["signs"] == [sign]
    first = dealer.call("GET", "story")["scenes"][0]["title"]
    assert dealer.do("set_scene", title=first).frame()["path"]["signs"] == [sign]
