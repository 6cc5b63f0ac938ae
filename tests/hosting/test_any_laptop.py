"""Starting up on odd machines. The adapters and routes are made up, and nothing leaves loopback."""

import asyncio
import logging
import os
import re
import shlex
import socket
import sqlite3
import subprocess
import threading
from html import unescape
from unittest.mock import MagicMock, Mock

import httpx
import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from config.databases import database
from config.logs import WithoutSeats
from sagas import addresses
from sagas.management.commands import serve
from tests.support.cast import Visitor
from tests.support.people import PASSWORD
from tests.support.server import HAINT, ROOT, Server
from tests.support.wire import Wire

ADAPTERS = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1"}
ADAPTERS |= {"unplugged": "169.254.3.4", "Wi-Fi": "10.0.0.7"}


@pytest.fixture
def route(monkeypatch, settings):
    """A laptop with a VM and Docker, listening everywhere. This stands for its UDP socket."""
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "socket", sockets := MagicMock())
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("10.0.0.7", 50000)
    settings.LISTENING, settings.ALLOWED_HOSTS = ("0.0.0.0", 8123), ["*"]
    return probe


def test_the_default_routes_address_comes_first_and_with_none_a_home_networks(route):
    assert [one.adapter for one in addresses.networks()] == ["Wi-Fi", "vboxnet0", "docker0"]
    route.connect.side_effect = OSError("Network is unreachable")
    assert [one.adapter for one in addresses.networks()] == ["vboxnet0", "Wi-Fi", "docker0"]


def test_invite_offers_the_other_addresses_and_keeps_to_the_one_chosen(route, cast):
    cast.gm.defaults["HTTP_HOST"] = "localhost:8123"
    page = cast.gm.read("invite")
    assert "http://10.0.0.7:8123/join/" in page
    assert "192.168.56.1 (vboxnet0)" in page
    for chosen in "192.168.56.1", "elsewhere.example":
        cast.gm.post(f"{cast.gm.url}door", {"address": chosen})
    assert "http://192.168.56.1:8123/join/" in cast.gm.read("invite")


def test_the_help_on_connecting_is_open_until_a_phone_has(cast):
    assert 'id="help-open" open' not in cast.gm.read("invite")
    for phone in cast.player, cast.other:
        cast.gm.tap("remove_seat", seat=phone.seat)
    assert 'id="help-open" open' in cast.gm.read("invite")


def test_a_gm_who_comes_through_the_tunnel_still_hands_out_the_rooms_address(route, cast, settings):
    settings.TUNNEL_URL, cast.gm.defaults["HTTP_HOST"] = "https://far.example", "far.example"
    assert "http://10.0.0.7:8123/join/" in cast.gm.read("invite")


def test_with_every_ipv6_address_haint_hears_ipv4_too_and_prints_that(
    route, db, monkeypatch, settings, tmp_path, capsys
):
    listener = Mock(getsockname=lambda: ("::", 8123))
    monkeypatch.setattr(socket, "create_server", create := Mock(return_value=listener))
    serve.listen("::", 0)
    assert [(*call.args, call.kwargs["family"]) for call in create.call_args_list] == [
        (("::", 0), socket.AF_INET6),
        (("0.0.0.0", 8123), socket.AF_INET),
    ]
    settings.LISTENING, settings.DATA = ("::", 8123), tmp_path
    assert serve.announce().startswith("http://localhost:8123/link/")
    printed = capsys.readouterr().out
    assert "Haint is at http://10.0.0.7:8123," in printed
    assert "try http://192.168.56.1:8123 (vboxnet0)" in printed


def test_the_loop_for_windows_goes_on_accepting_after_a_phone_drops_while_connecting():
    class Dropping(socket.socket):
        drops = [ConnectionResetError("The specified network name is no longer available")]

        def accept(self):
            if self.drops:
                raise self.drops.pop()
            return super().accept()

    async def connect():
        listener, arrived = Dropping(), asyncio.Event()
        listener.bind(("127.0.0.1", 0))
        server = await asyncio.start_server(lambda _, w: (w.close(), arrived.set()), sock=listener)
        async with server, asyncio.timeout(20):
            with socket.create_connection(listener.getsockname()):
                await arrived.wait()

    factory = serve.configuration("config.asgi:application", "win32").get_loop_factory()
    assert factory is asyncio.SelectorEventLoop
    # In a thread, since Playwright may have a loop running in this one.
    results = []
    thread = threading.Thread(
        target=lambda: results.append(factory().run_until_complete(connect()))
    )
    thread.start()
    thread.join()
    assert (results, Dropping.drops) == ([None], [])


def test_a_text_browser_is_never_given_the_terminal(monkeypatch, tmp_path):
    def opened_with(program, **env):
        folder = tmp_path / program
        folder.mkdir()
        (folder / program).write_text(f'#!/bin/sh\necho "$1" > {folder}/opened\n')
        (folder / program).chmod(0o755)
        monkeypatch.setattr(os, "environ", {"PATH": str(folder), "TERM": "xterm", **env})
        serve.open_browser("a-page")
        return (folder / "opened").exists()

    assert not opened_with("w3m")
    assert opened_with("chosen-browser", BROWSER="chosen-browser")


@pytest.mark.parametrize("minor", [31, 34])
def test_an_sqlite_too_old_for_a_move_is_named_at_the_start(monkeypatch, tmp_path, minor):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, minor, 1))
    with pytest.raises(ImproperlyConfigured, match=rf"has SQLite 3\.{minor}\.1.*needs 3\.35"):
        database("", tmp_path)
    assert database("postgres://haint@db/haint", tmp_path)["HOST"] == "db"


@pytest.mark.parametrize(
    "password", ["hush/hush", "12/hush", "hush#1", "12#hush", "12?hush", "[hush"]
)
def test_a_password_that_breaks_the_databases_address_gets_a_clear_word(tmp_path, password):
    with pytest.raises(ImproperlyConfigured, match="%2F") as raised:
        database(f"postgres://haint:{password}@db/haint", tmp_path)
    assert "hush" not in str(raised.value)


def test_a_password_written_as_the_message_says_is_read_right(tmp_path):
    assert database("postgres://haint:a%2Fb%23@db/haint", tmp_path)["PASSWORD"] == "a/b#"


def test_a_mistake_in_the_settings_is_one_line_and_no_traceback(tmp_path):
    failed = Server(tmp_path / "data", "postgres://haint:a/b@db/haint").haint("demo", check=False)
    [line] = failed.stderr.splitlines()
    assert line.startswith("haint: DATABASE_URL must look like")


@pytest.mark.parametrize("url", ["far.example", "ftp://far.example", "https://far.example/haint"])
def test_public_takes_only_a_whole_address_with_no_path(url):
    with pytest.raises(CommandError, match="the tunnel's address alone"):
        call_command("serve", "--host=127.0.0.1", f"--public={url}")


def test_public_is_refused_beside_haint_url(settings):
    settings.PUBLIC_URL = "https://haint.example.org"
    with pytest.raises(CommandError, match="Unset it"):
        call_command("serve", "--host=127.0.0.1", "--public=https://far.example")


def test_the_printed_links_and_the_sign_in_pages_command_work_as_they_stand(tmp_path):
    with Server(tmp_path / "my data") as server:
        typed = {"username": "host", "password1": PASSWORD, "password2": PASSWORD}
        host = Wire(server.url, server.first_link, typed=typed)
        command = unescape(re.search("<code>(.+?)</code>", host.http.get("/sign-in").text)[1])
        assert shlex.split(command)[: len(HAINT)] == HAINT
        printed = subprocess.check_output(shlex.split(command), cwd=ROOT, env={}, text=True)
        links = re.findall(r"http://\S+", printed + server.haint("demo", "--game=go_gentle").stdout)
        assert len(links) > 2
        for link in links:
            assert link.startswith(server.url)
            assert httpx.get(link, trust_env=False).status_code == 200


def test_the_sign_in_page_names_this_machines_folders_to_nobody_else(db):
    assert "<code>" not in Visitor().get("/sign-in").text


def test_haints_own_log_does_not_say_whose_request_failed():
    record = logging.makeLogRecord({"msg": "Failed: %s", "args": ("/s/3/9f2c/moves/pause",)})
    assert WithoutSeats().format(record) == "Failed: /s/3/-/moves/pause"
