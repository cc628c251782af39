"""`check` reads everything, and damage to one campaign costs the others no backup."""

import sqlite3
from contextlib import closing

import pytest

from tests.running import ADA, Server, run
from texarkana.engine.game import new_campaign
from texarkana.files.lists.posse import ready_made_posse
from texarkana.store import backups, campaigns, checking, switches, tokens
from texarkana.store.database import FILE_NAME, Database
from texarkana.store.kinds import KINDS
from texarkana.store.settings import HostSettings, read_settings

CUT_ENTRY = "UPDATE entries SET facts = '[{' WHERE campaign = :id"
DOCUMENT = (
    "INSERT INTO documents (campaign, kind, owner, id, position, revision, body)"
    " VALUES (:id, '{}', 'dealer', 'only', 1, '', {})"
)


@pytest.fixture
def db(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def add(db, name):
    campaign = campaigns.create(db, name, new_campaign(ready_made_posse()[:1]).entries)
    tokens.seat_device(db, campaign, "dealer")
    switches.set_paused(db, campaign, True)
    return campaign


def spoil(folder, sql, campaign=""):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(sql, {"id": campaign})


@pytest.mark.parametrize(
    "sql",
    [
        CUT_ENTRY,
        *(DOCUMENT.format(kind, "'{\"cut'") for kind in KINDS),
        DOCUMENT.format("notes", "CAST(x'22ff22' AS TEXT)"),
        DOCUMENT.format("nonsense", "'1'"),
        "UPDATE entries SET at = 'noon' WHERE campaign = :id",
        "UPDATE tokens SET kind = 'devise' WHERE campaign = :id",
        "UPDATE sign_ins SET event = 'jolted' WHERE campaign = :id",
        "UPDATE sign_ins SET at = 'noon' WHERE campaign = :id",
        "UPDATE switches SET value = 'tru' WHERE campaign = :id",
        "UPDATE campaigns SET name = name || x'ff' WHERE id = :id",
    ],
)
def test_damage_anywhere_in_a_campaign_is_found_and_named(db, tmp_path, sql):
    broken, _ = add(db, "Broken"), add(db, "Sound")
    checker = checking.Checker(db)
    assert checker.damage() == []
    spoil(tmp_path, sql, broken)
    [found] = checker.damage()
    assert (found.campaign, found.sentence[:6]) == (broken, "Broken")


@pytest.mark.parametrize(
    "sql",
    [
        "INSERT INTO settings VALUES ('host', '{\"anyone_creates\": tr')",
        "INSERT INTO settings VALUES ('lan', 'maybe')",
        "UPDATE campaigns SET kind = 'campain'",
        "DELETE FROM campaigns",
    ],
)
def test_damage_outside_the_campaigns_is_found_and_costs_nothing_more(db, tmp_path, sql):
    campaign = add(db, "Trial")
    spoil(tmp_path, sql)
    campaigns.delete_temporary(db)
    assert [each.campaign for each in checking.Checker(db).damage()] == [None]
    assert (read_settings(db), len(campaigns.entries(db, campaign))) == (HostSettings(), 1)


def test_no_campaigns_good_copies_are_thinned_out_by_damaged_ones(db, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_SESSIONS", 2)
    ids, checker = [add(db, name) for name in "AB"], checking.Checker(db)
    kept = []
    for campaign in ("", *ids):
        spoil(tmp_path, CUT_ENTRY, campaign)
        kept += [backups.back_up(db, "session", checker.damage()) for _ in range(3)][1:]
    assert sorted((tmp_path / "backups").iterdir()) == kept


def test_a_backup_with_one_damaged_campaign_warns_and_restores_the_others(tmp_path):
    with Server(tmp_path / "data") as server:
        broken, sound = (server.new_campaign() for _ in range(2))
        name = broken[ADA].campaign
        assert server.host.call("GET", "host/warnings") == {"sentences": []}
        spoil(server.data, CUT_ENTRY, name)
        sound["Dealer"].do("start_session").do("end_session")
        [warning] = server.host.call("GET", "host/warnings")["sentences"]
        assert warning.startswith(f"Trial: Campaign {name} is damaged")
        assert warning in server.stop()
    assert warning in run("backup", "--data", server.data).stderr
    [backup] = (server.data / "backups").glob("session-*-damaged-*")
    restored = run("restore", backup, "--data", tmp_path / "elsewhere")
    assert (restored.returncode, warning in restored.stderr) == (0, True)
    with closing(Database(tmp_path / "elsewhere")) as db:
        assert campaigns.load(db, sound[ADA].campaign).state.session == 1


def test_a_backup_with_no_sound_campaign_is_refused(db, tmp_path):
    spoil(tmp_path, CUT_ENTRY, add(db, "Broken"))
    refused = run("restore", backups.back_up(db, "manual"), "--data", tmp_path / "elsewhere")
    assert (refused.returncode, "cannot be restored. Broken" in refused.stderr) == (2, True)
