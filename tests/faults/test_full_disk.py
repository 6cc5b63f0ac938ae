import psutil
import psycopg
import pytest

from tests.support.purse import earn, wealth

FULL = """
CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
CREATE TRIGGER full_disk BEFORE INSERT ON sagas_storedentry EXECUTE FUNCTION full_disk();
"""


def set_full(server, database, full):
    """SQLite's writes really fail. PostgreSQL raises its disk-full error at a move's last row."""
    if database:
        with psycopg.connect(database, autocommit=True) as connection:
            connection.execute(FULL if full else "DROP FUNCTION full_disk CASCADE")
        return
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("only Linux can limit another process's files")
    limit = 1 if full else psutil.RLIM_INFINITY
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (limit, psutil.RLIM_INFINITY))


def test_a_full_disk_gives_a_clear_error_and_does_no_damage(server, database, seats):
    player = seats[1]
    character = player.own_character()
    start = wealth(player, character)

    set_full(server, database, True)
    refused = earn(player, character, "the same tap")
    assert refused.status_code == 503
    assert refused.text.startswith("Not saved: the server's disk is full")
    assert wealth(player, character) == start

    set_full(server, database, False)
    assert earn(player, character, "the same tap").status_code == 204
    assert wealth(player, character) == start + 1
