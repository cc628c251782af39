"""The adventure over HTTP: who reads what, and what survives a journey."""

import io
import json

import pytest
from PIL import Image

from tests.running import ADA, JOSE, ROOT, Client
from tests.workbooks import zipped

DRY_FORK = (ROOT / "tests" / "lists" / "dry-fork.toml").read_text(encoding="utf-8")
READABLE = ["frame", "tools", "log", "ledger", "story", "story/stage", "story/so-far"]
READABLE += [
    "story/recap",
    "story/book",
    "ledger.csv",
    "chronicle.md",
    "keepsake.html",
    "ledger.md",
]


def png(colour):
    written = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(written, "PNG")
    return written.getvalue()


def with_pictures(text, secret_colour="blue"):
    text = text.replace('title = "The claim"', 'title = "The claim"\npicture = "a.png"')
    text = text.replace("[force]", '[force]\npicture = "b.png"')
    return zipped({"adventure.toml": text, "a.png": png("red"), "b.png": png(secret_colour)})


def campaign_with(server, file):
    seats = server.new_campaign()
    seats["Dealer"].call("PUT", "story/from/file", content=file)
    return seats


@pytest.fixture
def seats(server):
    return campaign_with(server, with_pictures(DRY_FORK))


def test_twin_adventures_look_the_same_to_a_player_until_they_differ_in_what_is_shown(server):
    other = (
        DRY_FORK.replace("SECRET", "OTHER")
        .replace("Hearts = 2", "Clubs = 1")
        .replace("grit = 4", "")
    )
    other += '[[handouts]]\ntitle = "One more"\n[[npcs]]\nname = "Someone else"\n'
    twins = [
        campaign_with(server, with_pictures(*each)) for each in ((DRY_FORK,), (other, "green"))
    ]
    for command in (
        {"do": "set_scene", "title": "The sluice"},
        {"do": "show", "name": "The claim"},
        {"do": "show", "name": "Señor Ruiz"},
        {"do": "configure", "cards": "real"},  # so that no shuffle tells them apart
        {"do": "start_session"},
        {"do": "add_foes", "name": "Señor Ruiz", "count": 2},
        {"do": "open", "who": ADA, "against": "Señor Ruiz 2", "violence": {"kind": "shootout"}},
    ):
        seen = []
        for seats in twins:
            seats["Dealer"].do(**command)
            seen.append([seats[ADA].request("GET", path).text for path in READABLE])
        assert seen[0] == seen[1]
        assert "SECRET" not in repr(seen)
    assert "Forty acres, wet." in seen[0][READABLE.index("story")]


def test_setting_a_scene_shows_none_of_its_cast_and_no_picture(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    whole = dealer.do("set_scene", title="The sluice").call("GET", "story")
    known = ada.call("GET", "story")
    assert (known["npcs"], known["handouts"], len(known["scenes"])) == ([], [], 1)
    picture = f"pictures/{whole['handouts'][0]['picture']}"
    assert ada.request("GET", picture).text == ada.request("GET", "pictures/nothing").text
    dealer.do("show", name="The claim")
    assert ada.request("GET", picture).headers["content-type"] == "image/webp"
    assert ada.request("GET", f"pictures/{whole['force']['picture']}").status_code == 404


@pytest.mark.parametrize(
    "path",
    [
        *("story/desk", "story/contents", "story/parts/force/{}", "story/verdict", "story/lures"),
        *("adventure", "loose-ends"),
    ],
)
def test_the_dealers_side_is_refused_to_a_player(seats, path):
    path = path.format(seats["Dealer"].call("GET", "documents/force")[0]["id"])
    assert [seats[name].request("GET", path).status_code for name in ("Dealer", ADA)] == [200, 403]


def test_a_player_hears_of_an_edit_only_if_it_changes_what_they_may_read(seats):
    dealer, ada = seats["Dealer"].do("set_scene", title="The sluice"), seats[ADA]
    scene, before = dealer.call("GET", "documents/scenes")[0], ada.frame()
    dealer.put("scenes", scene["id"], **scene["body"] | {"notes": "Changed"})
    assert ada.frame() == before
    dealer.put("scenes", scene["id"], **scene["body"] | {"text": "Changed"})
    assert ada.frame()["room"]["revisions"] != before["room"]["revisions"]


def test_an_adventure_travels_alone_and_with_its_campaign(server, seats):
    dealer = seats["Dealer"]
    ids = [each["id"] for each in dealer.call("GET", "documents/scenes")]
    dealer.call("PATCH", "documents/scenes", {"ids": ids[::-1]})
    whole = dealer.call("GET", "story")
    assert whole["scenes"][0]["title"] == "SECRET scene"
    alone = campaign_with(server, dealer.request("GET", "adventure").content)["Dealer"]
    carried = server.host.call("POST", "import", content=dealer.request("GET", "export").content)
    for arrived in (alone, Client(server, carried["token"])):
        story = arrived.call("GET", "story")
        assert (story["scenes"], story["npcs"]) == (whole["scenes"], whole["npcs"])
        picture = arrived.request("GET", f"pictures/{story['handouts'][0]['picture']}").content
        assert Image.open(io.BytesIO(picture)).getpixel((0, 0))[0] > 240


def test_an_import_that_does_not_fit_stores_nothing(seats):
    dealer = seats["Dealer"]
    before = dealer.call("GET", "story")
    scenes = "".join(f'[[scenes]]\ntitle = "{number}"\n' for number in range(199))
    response = dealer.request(
        "PUT", "story/from/file", content=f'title = "B"\n[[npcs]]\nname = "C"\n{scenes}'
    )
    assert (response.status_code, dealer.call("GET", "story")) == (409, before)


def test_a_campaign_holds_only_so_much_writing(server):
    long = "".join(f'[[scenes]]\ntitle = "{n}"\ntext = "{"a" * 20_000}"\n' for n in range(199))
    dealer = campaign_with(server, f'title = "A"\n{long}')["Dealer"]
    response = dealer.request(
        "PUT", "documents/scenes/a", {"body": {"title": "B", "text": "a" * 20_000}}
    )
    assert response.json() == {"error": "A campaign holds at most 4 MB of scenes."}
    assert len(json.dumps(dealer.frame())) < 20_000


def test_an_npc_keeps_harm_and_writing_through_a_rename(seats):
    dealer = seats["Dealer"].do("start_session")
    fight = {"kind": "free_for_all", "foe": {"name": "señor ruiz"}}
    dealer.do("open", who=ADA, trumps=["Clubs"], violence=fight)
    seats[ADA].play_any_card()
    dealer.do("call", outcome="success").do("harm", damage=3)
    [old] = dealer.call("GET", "documents/npcs")
    dealer.put("npcs", old["id"], **old["body"] | {"name": "Old Ruiz"})
    [npc] = dealer.npcs()
    assert (npc["damage"], npc["text"]) == (3, "He keeps the gate.")
    assert dealer.call("GET", "story")["scenes"][0]["npcs"] == ["Old Ruiz"]
    assert dealer.do("rewind").npcs()[0]["damage"] == 0


def test_another_npc_in_the_place_of_a_shown_one_is_not_shown(seats):
    seats["Dealer"].do("show", name="Señor Ruiz").put("npcs", "new", name="SECRET")
    assert "SECRET" not in seats[ADA].request("GET", "story").text


def test_a_preview_warns_of_what_the_players_would_read_at_once(seats):
    preview = (
        seats["Dealer"]
        .do("show", name="The claim")
        .call("POST", "story/from/file", content=DRY_FORK)
    )
    assert [each for each in preview["replaced"] if "players" in each] == [
        "Dry Fork, which the players would read at once",
        "The claim, which the players would read at once",
    ]


def test_a_number_too_long_to_read_is_refused(seats):
    assert seats["Dealer"].request("GET", f"rewind/{'9' * 5000}").status_code == 422


def test_a_prepared_consequence_is_still_offered_once_the_scene_has_changed(seats):
    dealer = seats["Dealer"].do("start_session").do("set_scene", title="The sluice")
    dealer.do("tempt", who=JOSE, flaw="Drinker", lure="SECRET lure")
    seats[JOSE].play_any_card()
    [owed] = dealer.do("call", outcome="failure").do("set_scene").frame()["tellings"]
    dealer.do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].play_any_card()
    assert dealer.do("call", outcome="success").frame()["tellings"] == [owed]
    assert dealer.call("GET", f"story/ideas/{owed['test']}")[0] == "SECRET consequence"
