"""Imports and exports at the real server, where each is a process of its own."""

import asyncio
import gzip
import json
import time

import psutil
import pytest

from config import replies
from sagas.jobs.responses import JOBS
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.wire import Wire


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def server(database, tmp_path, scratch):
    with Server(tmp_path / "data", database, TMPDIR=str(scratch)) as server:
        yield server


def lengthened(export, entries):
    lines = gzip.decompress(export).splitlines(keepends=True)
    entry = json.loads(lines[-1])["entry"]
    more = (json.dumps({"entry": entry | {"id": f"entry-{n}"}}) + "\n" for n in range(entries))
    return gzip.compress(b"".join(lines) + "".join(more).encode(), 1)


def until_no_job_is_left(server, scratch):
    for _ in range(1200):
        if not (psutil.Process(server.process.pid).children() or any(scratch.iterdir())):
            return
        time.sleep(0.05)
    pytest.fail("A job has left its process or its files behind.")


def test_an_import_shows_its_progress_and_leaves_nothing_if_its_browser_goes(server, scratch):
    typed = {"username": "host", "password1": PASSWORD, "password2": PASSWORD}
    host = Wire(server.url, server.first_link, typed=typed)
    [links] = server.demo("southern_gothic")
    gm = Wire(server.url, links["gm"])
    export = gm.http.get(f"{gm.path}export").content

    with host.http.stream("POST", "/import", files={"file": lengthened(export, 50_000)}) as answer:
        next(line for line in answer.iter_lines() if json.loads(line)["done"])
        assert gm.tap("say", text="d20").status_code == 204
    until_no_job_is_left(server, scratch)
    assert host.http.get("/s/2/gm/").status_code == 404

    answer = host.http.post("/import", files={"file": lengthened(export, 2500)})
    *steps, last = map(json.loads, answer.text.splitlines())
    done = [step["done"] for step in steps]
    assert (done, done[-1]) == (sorted(done), 1)
    assert len(set(done)) > 2
    assert host.http.get(last["ending"]["go"]).status_code == 200
    until_no_job_is_left(server, scratch)


def test_one_seat_may_have_only_five_downloads_under_way(cast):
    def export(visitor):
        return visitor.get(f"{visitor.url}export", **{"asgi.scope": {JOBS: waiting}}).status_code

    waiting = []
    assert [export(cast.player) for _ in range(6)] == [200] * 5 + [429]
    assert export(cast.other) == 200
    for job in waiting:
        job.folder.cleanup()
    assert cast.player.read("export")


def test_a_large_response_waits_on_disk_and_goes_out_whole_in_small_pieces():
    body, sent, reply = bytes(range(256)) * 20_000, [], replies.Reply({})

    async def send(message):
        sent.append(message)

    def wsgi(environ, start_response):
        start_response("200 OK", [])
        yield from (body[:10], body[10:-10], body[-10:])

    reply.keep(wsgi, {})
    asyncio.run(reply.deliver(asyncio.Event().wait, send))
    pieces = [message["body"] for message in sent[1:]]
    assert b"".join(pieces) == body
    assert max(map(len, pieces)) <= replies.CHUNK
    assert not sent[-1].get("more_body")
