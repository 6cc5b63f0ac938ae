import gzip
import json
import re
import shutil
import signal
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.support.people import PASSWORD
from tests.support.purse import earn, wealth
from tests.support.server import ROOT, Server, free_port
from tests.support.wire import Wire

TODAY = f"{datetime.now(UTC):%Y-%m-%d}"
FORMAT_1 = ROOT / "tests/formats/1/go_gentle/install.haint-backup"


def saga_of(gm):
    return gzip.decompress(gm.http.get(f"{gm.path}export").content)


def test_a_backup_made_during_play_restores_whole_on_either_database(database, tmp_path):
    file, playing = tmp_path / "all.haint-backup", threading.Event()
    with Server(tmp_path / "old") as old:
        demos = old.demo()
        gms = [Wire(old.url, links["gm"]) for links in demos]
        player = Wire(old.url, demos[0]["players"][0])
        character = player.own_character()

        def play():
            while playing.is_set():
                earn(player, character)

        playing.set()
        (thread := threading.Thread(target=play)).start()
        before = [saga_of(gm) for gm in gms[1:]]
        old.haint("backup", file)
        playing.clear()
        thread.join()
        at_the_end = wealth(player, character)

    new = Server(tmp_path / "new", database)
    new.haint("restore", file)
    with new:
        assert [saga_of(Wire(new.url, like=gm)) for gm in gms[1:]] == before
        player = Wire(new.url, like=player)
        restored = wealth(player, character)
        assert 0 < restored <= at_the_end
        assert earn(player, character).status_code == 204
        assert wealth(player, character) == restored + 1
        assert "takes a seat" in player.read("search?q=seat").split('<aside id="chronicle"')[0]
        assert new.demo("go_gentle")
    assert "is not empty" in new.haint("restore", file, check=False).stderr


def test_backing_up_from_the_wrong_folder_leaves_the_last_backup_alone(tmp_path):
    (file := tmp_path / "all").write_text("last week's")
    assert "no install" in Server(tmp_path / "typo").haint("backup", file, check=False).stderr
    assert file.read_text() == "last week's"


def test_a_damaged_backup_is_refused_and_changes_nothing(tmp_path):
    file, old, new = tmp_path / "all", Server(tmp_path / "old"), Server(tmp_path / "new")
    old.demo("go_gentle")
    old.haint("backup", file)
    file.write_bytes(file.read_bytes()[:-20])
    assert "damaged or cut short" in new.haint("restore", file, check=False).stderr
    with closing(sqlite3.connect(new.data / "haint.sqlite3")) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []


def test_an_upgrade_backs_up_first_and_that_backup_opens_in_the_new_release(database, tmp_path):
    old, new = Server(tmp_path / "old", database), Server(tmp_path / "new")
    [links] = old.demo("go_gentle")
    old.python("manage.py", "migrate", "sagas", "0003")
    with old:
        title = re.search("<title>.+", Wire(old.url, links["gm"]).read())[0]
    [backup] = (old.data / "backups").glob("before-upgrade-*")
    assert "Restored 1 Saga" in new.haint("restore", backup).stdout
    issue = "Link.issue('seat', saga=Saga.objects.get(), seat='seat-gm')"
    link = new.python("manage.py", "shell", "--verbosity=0", "-c", f"print({issue})").stdout.strip()
    with new:
        assert title in Wire(new.url, link).read()


def evening(server, *, plays=True, stop=signal.SIGTERM):
    """Start, perhaps add a Saga, and stop. Gives each backup's name and how many Sagas it has."""
    with server:
        if plays:
            server.demo("go_gentle")
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    return {path.name: len(header(path)["holds"]) for path in (server.data / "backups").iterdir()}


def header(path):
    with gzip.open(path) as file:
        return json.loads(file.readline())


def lose_the_database(server, request):
    for path in server.data.glob("haint.sqlite3*"):
        path.unlink()
    if server.env["DATABASE_URL"]:
        server.env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_however_the_server_is_stopped_the_evening_is_backed_up(tmp_path, stop, request):
    # Under nohup the server would inherit an ignored SIGHUP, which it respects.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    server = Server(tmp_path / "data")
    (server.data / "backups").mkdir()
    (server.data / "backups/tmp1234.part").touch()
    assert evening(server, stop=stop) == {f"daily-{TODAY}.haint-backup": 1}


def test_there_is_a_backup_only_when_there_was_play(database, tmp_path):
    server = Server(tmp_path / "data", database)
    assert evening(server, plays=False) == {}
    [today] = evening(server)
    (server.data / "backups" / today).rename(server.data / "backups/daily-2001-01-01.haint-backup")
    assert evening(server, plays=False) == {"daily-2001-01-01.haint-backup": 1}


def test_a_lost_or_older_database_never_overwrites_a_better_backup(database, tmp_path, request):
    server, older = Server(tmp_path / "data", database), tmp_path / "older"
    server.demo("go_gentle")
    server.haint("backup", older)
    assert list(evening(server).values()) == [2]
    lose_the_database(server, request)
    assert sorted(evening(server).values()) == [1, 2]
    lose_the_database(server, request)
    server.haint("restore", older)
    assert sorted(evening(server, plays=False).values()) == [1, 2]
    # As many Sagas as the best backup has, but not the same ones.
    assert sorted(evening(server).values()) == [1, 2, 2]


def test_backups_rotate_but_never_todays_nor_one_that_holds_what_the_install_lacks(tmp_path):
    server, folder = Server(tmp_path / "data"), tmp_path / "data/backups"
    folder.mkdir()
    server.demo("go_gentle")
    server.haint("backup", tmp_path / "outgrown")
    for day in range(10, 30):
        shutil.copy(tmp_path / "outgrown", folder / f"daily-2999-01-{day}.haint-backup")
    shutil.copy(FORMAT_1, folder / "daily-2001-01-01.haint-backup")
    with server:
        server.demo("go_gentle")
    kept = sorted(path.name[6:16] for path in folder.iterdir())
    assert kept == ["2001-01-01", TODAY, *(f"2999-01-{day}" for day in range(17, 30))]


def test_a_backup_is_never_written_over_the_database_another_file_or_a_better_backup(tmp_path):
    server = Server(tmp_path / "data")
    server.demo("go_gentle")
    (link := tmp_path / "link").symlink_to(database := server.data / "haint.sqlite3")
    better = Path(shutil.copy(FORMAT_1, tmp_path))
    for file, cause in (
        (database, "the database's own file"),
        (link, "the database's own file"),
        (server.data / "haint.sqlite3-wal", "the database's own file"),
        (server.data / "secret-key", "not a Haint backup"),
        (better, "holds play that this install does not"),
    ):
        refused = server.haint("backup", file, check=False)
        assert (refused.returncode, cause in refused.stderr) == (1, True), refused.stderr
    assert better.read_bytes() == FORMAT_1.read_bytes()
    for _ in range(2):
        server.haint("backup", tmp_path / "nightly")


@pytest.mark.parametrize("then", ["restore again", "serve"])
def test_a_restore_killed_after_its_rows_load_can_be_finished(database, tmp_path, then):
    server = Server(tmp_path / "data", database)
    killed = f"""if True:
        import os, sys, django
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        from django.db import transaction
        from sagas.archive import backups
        load = backups._load
        backups._load = lambda *given: (load(*given), transaction.on_commit(lambda: os._exit(0)))
        backups.restore(open({str(FORMAT_1)!r}, "rb"))
        sys.exit("It was not killed.")
    """
    server.python("-c", killed)
    if then == "restore again":
        assert "Restored 3 Sagas" in server.haint("restore", FORMAT_1).stdout
    with server:
        signing_in = {"username": "host", "password": PASSWORD}
        gm = Wire(server.url, "/sign-in?next=/s/1/gm/", typed=signing_in)
        assert "The levee breaks" in gm.read("search?q=levee").split('<aside id="chronicle"')[0]


def test_a_second_server_or_a_restore_is_refused_while_one_serves_the_sqlite_folder(tmp_path):
    with Server(tmp_path / "data") as server:
        second = ["serve", "--host", "127.0.0.1", "--port", str(free_port()), "--no-browser"]
        for command in second, ["restore", FORMAT_1]:
            assert "another Haint is serving" in server.haint(*command, check=False).stderr


def test_a_database_from_a_newer_haint_is_not_backed_up_as_though_it_were_this_ones(
    database, tmp_path
):
    server = Server(tmp_path / "data", database)
    server.demo("go_gentle")
    newer = "MigrationRecorder(connection).record_applied('sagas', '9999_newer')"
    imports = "from django.db import connection; from django.db.migrations.recorder import *"
    server.python("manage.py", "shell", "-c", f"{imports}; {newer}")
    assert "newer Haint" in server.haint("backup", tmp_path / "all", check=False).stderr
    assert not (tmp_path / "all").exists()
