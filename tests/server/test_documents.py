"""What every kind of document has: its readers, its writers, and revisions."""

import sqlite3
from contextlib import closing

import pytest

from tests.running import ADA, JOSE
from texarkana.store.database import FILE_NAME
from texarkana.store.kinds import KINDS


@pytest.fixture
def seats(server):
    return server.new_campaign()


def revisions(client):
    return client.frame()["room"]["revisions"]


def test_a_stale_save_is_refused_with_the_other_text_and_a_repeat_is_harmless(seats):
    ada, path = seats[ADA], "documents/notes/only"
    first = ada.call("PUT", path, {"body": "Rope.", "revision": ""})
    second = {"body": "Rope. Lamp oil.", "revision": first["revision"]}
    assert ada.call("PUT", path, second) == ada.call("PUT", path, second)
    stale = ada.request("PUT", path, {"body": "Rope. Salt.", "revision": first["revision"]})
    assert (stale.status_code, stale.json()["current"]["body"]) == (409, "Rope. Lamp oil.")
    assert ada.notes() == "Rope. Lamp oil."


def test_a_frame_tells_of_a_change_only_to_those_who_may_read_it(seats):
    seats["Dealer"].call("PUT", "documents/npcs/a", {"body": {"name": "Cole"}})
    seats[ADA].note("Rope.")
    found = [set(revisions(seats[name])) - {"story", "written"} for name in ("Dealer", ADA, JOSE)]
    assert found == [{"npcs"}, {"notes"}, set()]


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
def test_a_seat_outside_a_kinds_audience_is_refused(seats, kind):
    spectator = seats["Dealer"].use(seats["Dealer"].link_to("spectator"))
    path = f"documents/{kind.name}"
    for method, where, audience in (
        ("GET", path, kind.readers),
        ("DELETE", f"{path}/only", kind.writers),
    ):
        assert (spectator.request(method, where).status_code == 403) == (audience != "everyone")
        refused = seats[ADA].request(method, where).status_code == 403
        assert refused == (audience in ("dealer", "nobody"))


def test_a_secret_note_is_appended_and_rewrites_no_other(server, seats):
    note = {"pc": seats[ADA].frame()["seat"], "text": "x" * 4000}
    for _ in range(5):
        seats[ADA].call("POST", "whispers", note)
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        sql = "SELECT length(body) FROM documents WHERE campaign = ?"
        sizes = [size for (size,) in db.execute(sql, [seats[ADA].campaign])]
    assert (len(sizes), max(sizes) < 4100) == (5, True)
