import itertools
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.running import ADA, Server, run
from tests.waiting import eventually
from texarkana.store import backups, campaigns, database, lock, opening, restoring, upgrades
from texarkana.store.database import FILE_NAME, Database, StoreError, wal_of


def test_backup_and_check_work_while_serving_and_restore_says_why_not(own_server, tmp_path):
    seats, data, file = own_server.new_campaign(), own_server.data, tmp_path / "copy"
    hand = seats["Dealer"].do("start_session") and seats[ADA].frame()["hand"]
    assert run("backup", "--data", data, "--output", file).returncode == 0
    assert "already there" in run("backup", "--data", data, "--output", file).stderr
    assert run("check", "--data", data).stdout == "All is well with 1 campaign.\n"
    assert "already running" in run("restore", file, "--data", data).stderr

    seats["Dealer"].do("adjust", who=ADA, what="coin", amount=50, reason="After the backup")
    own_server.stop(9)
    assert run("restore", file, "--data", data).returncode == 0
    own_server.start()
    frame = seats[ADA].frame()
    assert (frame["hand"], frame["posse"][0]["standing"]["coin"]) == (hand, 6)
    [aside] = (data / "backups").glob("before-restore-*")
    with closing(Database(aside)) as db:
        assert campaigns.load(db, seats[ADA].campaign).state.pc_named(ADA).coin == 56


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda _: b"hello" * 99, lambda good: good[:9000]]
)
def test_a_bad_backup_is_refused_and_changes_nothing(tmp_path, spoil):
    run("new", "Trial", "--data", tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    (tmp_path / "bad").write_bytes(spoil(before))
    result = run("restore", tmp_path / "bad", "--data", tmp_path)
    assert (result.returncode, "cannot be restored" in result.stderr) == (2, True)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_the_end_of_every_session_is_backed_up(tmp_path):
    with Server(tmp_path / "data") as server:
        dealer = server.new_campaign()["Dealer"]
        for _ in range(3):
            dealer.do("start_session").do("end_session")
    latest = max((tmp_path / "data" / "backups").glob("session-*"))
    restoring.restore(latest, tmp_path / "elsewhere")
    with closing(Database(tmp_path / "elsewhere")) as db:
        state = campaigns.load(db, dealer.campaign).state
    assert (state.session, state.in_session) == (3, False)


def test_only_the_latest_automatic_backups_are_kept(tmp_path):
    with closing(Database(tmp_path)) as db:
        made = [backups.back_up(db, kind) for kind in ["manual"] + ["session"] * 22]
    assert sorted((tmp_path / "backups").iterdir()) == [made[0], *made[3:]]


def test_backups_dated_in_the_future_crowd_out_no_new_one(tmp_path):
    (tmp_path / "backups").mkdir()
    for year in range(2900, 2900 + backups.KEPT_SESSIONS):
        (tmp_path / "backups" / f"session-{year}-01-01-000000-000000.sqlite3").touch()
    with closing(Database(tmp_path)) as db:
        made = [backups.back_up(db, "session") for _ in range(backups.KEPT_SESSIONS + 1)]
    assert [each.exists() for each in made] == [False] + [True] * backups.KEPT_SESSIONS


def names_in(folder):
    with closing(Database(folder)) as db:
        return [each.name for each in campaigns.listings(db)]


def crashed(folder, name):
    """A data folder whose one campaign is only in the write-ahead log."""
    with closing(Database(folder.with_name("running"))) as db:
        db.write("DELETE FROM campaigns")
        db.checkpoint()
        campaigns.create(db, name, [])
        shutil.copytree(db.path.parent, folder)
    assert name.encode() not in (folder / FILE_NAME).read_bytes()
    return folder


@pytest.mark.parametrize("part", ["", FILE_NAME], ids=["folder", "file"])
def test_undoing_a_restore_brings_back_what_was_only_in_the_wal(tmp_path, part):
    data = crashed(tmp_path / "data", "The evening")
    aside, _ = restoring.restore(crashed(tmp_path / "other", "Last week") / part, data)
    assert names_in(data) == ["Last week"]
    restoring.restore(aside / part, data)
    assert names_in(data) == ["The evening"]


def test_a_file_too_damaged_to_open_is_put_aside_as_it_is(tmp_path):
    data, backup = (crashed(tmp_path / name, name) for name in ("evening", "last week"))
    (data / FILE_NAME).write_bytes(b"scribble" * 999)
    wal_of(data / FILE_NAME).write_bytes(b"scrawl" * 999)
    aside, _ = restoring.restore(backup, data)
    assert (aside / FILE_NAME).read_bytes() == b"scribble" * 999
    assert names_in(data) == ["last week"]


def test_a_restore_waits_for_other_programs_to_close_the_file(tmp_path):
    data, backup = (crashed(tmp_path / name, name) for name in ("evening", "last week"))
    with closing(Database(data)), pytest.raises(StoreError, match="Another program has"):
        restoring.restore(backup, data)
    assert names_in(data) == ["evening"]


KILLED_AT_A_STEP = """
import itertools, os, sys
from pathlib import Path
from texarkana.store.restoring import restore
steps = itertools.count()
def watch(event, _):
    changes = ("os.rename", "os.remove", "shutil.copyfile", "sqlite3.connect")
    if event in changes and next(steps) == int(sys.argv[3]):
        os._exit(9)
sys.addaudithook(watch)
restore(Path(sys.argv[1]), Path(sys.argv[2]))
"""


def test_a_restore_killed_at_any_step_leaves_the_old_data_or_the_new(tmp_path):
    backup, seen = crashed(tmp_path / "backup", "Last week"), set()
    for step in itertools.count():
        data = crashed(tmp_path / str(step), "The evening")
        result = run("-c", KILLED_AT_A_STEP, backup, data, step, program=[sys.executable])
        seen.update(names := names_in(data))
        if names != ["The evening"]:
            [aside] = data.glob("backups/before-restore-*")
            assert (names, names_in(aside)) == (["Last week"], ["The evening"])
        restoring.clear_leftovers(data)
        assert list(data.rglob(".*")) == []
        if result.returncode != 9:
            break
    assert (result.returncode, step > 5, len(seen)) == (0, True, 2)


def test_starting_clears_what_was_killed_but_not_a_backup_under_way(tmp_path):
    partial = tmp_path / "backups" / ".manual-1.sqlite3.partial"
    for path in (partial, partial.with_suffix(".partial-journal"), tmp_path / ".restoring" / "x"):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    with lock.sole_use_of_backups(tmp_path):
        backups.clear_leftovers(tmp_path)
    assert partial.exists()
    with Server(tmp_path):
        assert list(tmp_path.rglob(".*")) == []


def test_in_a_lull_the_data_file_alone_has_every_move(own_server, tmp_path):
    dealer, file = own_server.new_campaign()["Dealer"], own_server.data / FILE_NAME
    dealer.do("start_session")
    eventually(lambda: wal_of(file).stat().st_size == 0)
    own_server.stop(9)
    shutil.copy(file, tmp_path)
    with closing(Database(tmp_path)) as db:
        assert campaigns.load(db, dealer.campaign).state.in_session


def test_a_deleted_campaign_leaves_no_word_in_the_data_file_or_its_wal(own_server):
    doomed, other = (own_server.new_campaign()["Dealer"] for _ in range(2))
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as careless:
        # As an earlier release could, this leaves a draft in the file's free pages.
        careless.execute("PRAGMA secure_delete = OFF")
        with careless:
            careless.execute("INSERT INTO settings VALUES ('x', ?)", ["The sexton did it. " * 9999])
        with careless:
            careless.execute("DELETE FROM settings")
    for length in (1, 900, 20):
        doomed.note("The sexton did it. " * length)
        other.note("Kept. " * length)
    own_server.host.call("DELETE", f"campaigns/{doomed.campaign}")
    stored = b"".join(path.read_bytes() for path in own_server.data.glob(f"{FILE_NAME}*"))
    assert (b"sexton did" in stored, b"Kept." in stored) == (False, True)


@pytest.mark.parametrize("last_step", ["CREATE TABLE b (x)", "NOT SQL"])
def test_an_upgrade_is_backed_up_first_and_is_all_or_nothing(tmp_path, monkeypatch, last_step):
    Database(tmp_path).close()
    monkeypatch.setattr(database, "FORMAT_VERSION", 5)
    monkeypatch.setitem(upgrades.UPGRADES, 3, lambda db: db.write("CREATE TABLE a (x)"))
    monkeypatch.setitem(upgrades.UPGRADES, 4, lambda db: db.write(last_step))
    if last_step == "NOT SQL":
        with pytest.raises(StoreError):
            opening.open_folder(tmp_path)
    else:
        opening.open_folder(tmp_path).close()

    def contents(path):
        with closing(sqlite3.connect(path)) as db:
            new = db.execute("SELECT count(*) FROM sqlite_master WHERE name IN ('a', 'b')")
            return db.execute("PRAGMA user_version").fetchone() + new.fetchone()

    [backup] = (tmp_path / "backups").glob("upgrade-*")
    assert contents(backup) == (3, 0)
    assert contents(tmp_path / FILE_NAME) == ((3, 0) if last_step == "NOT SQL" else (5, 2))
