import gzip
import re
import signal
import sqlite3
import threading
from contextlib import closing

from tests.support.purse import earn, wealth
from tests.support.server import Server
from tests.support.wire import Wire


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
        assert "takes a seat" in player.read("search?q=seat").split("<aside")[0]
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
    old.python("manage.py", "migrate", "sagas", "0001")
    with old:
        title = re.search("<title>.+", Wire(old.url, links["gm"]).read())[0]
    [backup] = (old.data / "backups").glob("before-upgrade-*")
    assert "Restored 1 Saga" in new.haint("restore", backup).stdout
    issue = "Link.issue('seat', saga=Saga.objects.get(), seat='seat-gm')"
    link = new.python("manage.py", "shell", "--verbosity=0", "-c", f"print({issue})").stdout.strip()
    with new:
        assert title in Wire(new.url, link).read()


def test_stopping_the_server_backs_up_the_evening_and_old_backups_rotate(tmp_path):
    server = Server(tmp_path / "data")
    (folder := server.data / "backups").mkdir()
    for day in range(10, 30):
        (folder / f"daily-2001-01-{day}.haint-backup").touch()
    with server:
        server.demo("go_gentle")
        server.process.send_signal(signal.SIGINT)
        server.process.wait(60)
    kept = sorted(folder.iterdir())
    assert (len(kept), kept[0].name) == (14, "daily-2001-01-17.haint-backup")
    assert "Restored 1 Saga" in Server(tmp_path / "new").haint("restore", kept[-1]).stdout
