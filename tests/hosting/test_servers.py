import socket
import sqlite3
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress

import httpx

from tests.support import needs
from tests.support.people import PASSWORD
from tests.support.server import ROOT, Server, free_port
from tests.support.wire import Wire


def eventually(attempt):
    for _ in range(100):
        try:
            return attempt().raise_for_status()
        except httpx.HTTPError:
            time.sleep(0.2)
    return attempt().raise_for_status()


def test_two_servers_share_a_table_live_and_carry_on_after_the_database_restarts(
    postgres, tmp_path
):
    database = postgres.new_database()
    with Server(tmp_path / "a", database) as one, Server(tmp_path / "b", database) as other:
        [links] = one.demo("go_gentle")
        gm, player = Wire(one.url, links["gm"]), Wire(other.url, links["players"][0])
        with player.listen() as stream:
            gm.tap("say", text="Before the storm")
            assert "event: beat" not in stream.until("Before the storm")

        postgres.stop()
        assert gm.http.get("/health").status_code == 503
        assert gm.tap("say", "lost", text="In the storm").text.startswith("Not saved")
        postgres.start()

        eventually(lambda: player.http.get("/health"))
        with player.listen() as stream:
            eventually(lambda: gm.tap("say", "after", text="After the storm"))
            assert "In the storm" not in stream.until("After the storm")


def test_a_gm_hears_who_is_connected_to_another_server_and_a_player_does_not(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path / "a", database) as one, Server(tmp_path / "b", database) as other:
        [links] = one.demo("go_gentle")
        gm, player = Wire(one.url, links["gm"]), Wire(other.url, links["players"][0])
        with gm.listen() as gms, player.listen() as players:
            assert "event: connected" in gms.until(f" seat-{player.path.split('/')[3]}")
            gm.tap("say", text="All here")
            assert "event: connected" not in players.until("All here")


def test_tries_to_sign_in_are_counted_across_servers(postgres, tmp_path):
    database, key = postgres.new_database(), {"HAINT_SECRET_KEY": "shared " * 10}
    with (
        Server(tmp_path / "a", database, **key) as one,
        Server(tmp_path / "b", database, **key) as b,
    ):
        guessers = [Wire(server.url, "/sign-in") for server in (one, b)]
        statuses = [guesser.http.post("/sign-in").status_code for guesser in guessers * 5]
    assert statuses == [200] * 8 + [429] * 2


def test_health_answers_while_every_worker_is_busy(tmp_path):
    with Server(tmp_path / "data") as server, ThreadPoolExecutor(8) as threads:
        [links] = server.demo("go_gentle")
        gm = Wire(server.url, links["gm"])
        with closing(sqlite3.connect(server.data / "haint.sqlite3")) as writer:
            writer.execute("BEGIN IMMEDIATE")
            taps = [threads.submit(gm.tap, "say", text="d6") for _ in range(8)]
            wait(taps, timeout=1)
            assert gm.http.get("/health").text == "ok\n"
            assert not any(tap.done() for tap in taps)
        assert {tap.result().status_code for tap in taps} == {204}


def test_a_brief_stream_ends_with_its_message_and_the_next_goes_on_from_there(tmp_path):
    with Server(tmp_path / "data") as server:
        [links] = server.demo("go_gentle")
        gm, player = (Wire(server.url, link) for link in (links["gm"], links["players"][0]))

        def poll(after=""):
            resuming = {"Last-Event-ID": after.split()[-1]} if after else {}
            headers = {"Haint-Brief": "on", **resuming}
            return player.http.get(f"{player.path}stream/", headers=headers).text

        whole = poll()
        gm.tap("say", text="Between two polls")
        news, after_losing_it = poll(whole), poll(whole)
        assert ["Between two polls" in one for one in (whole, news)] == [False, True]
        assert ['id="tabs"' in one for one in (whole, news, after_losing_it)] == [True, False, True]
        assert "Between two polls" in after_losing_it


def test_removing_a_seat_ends_its_stream_and_a_stranger_gets_none(tmp_path):
    with Server(tmp_path / "data") as server:
        [links] = server.demo("go_gentle")
        gm, player = (Wire(server.url, link) for link in (links["gm"], links["players"][0]))
        for seat in gm, player:
            assert httpx.get(f"{server.url}{seat.path}stream/", trust_env=False).status_code == 404
        assert player.http.get(f"{gm.path}stream/").status_code == 404
        with player.listen() as stream:
            gm.tap("say", text="A secret", _secret="on")
            gm.tap("remove_seat", seat=f"seat-{player.path.split('/')[3]}")
            assert stream.until(None).split() == ["event:", "gone", "data:"]


def test_behind_nginx_streams_flow_no_seat_is_logged_and_the_deploy_check_is_clean(tmp_path):
    if not (needs.program("nginx") and needs.program("openssl")):
        needs.missing("nginx or openssl")
    port, certificate = free_port(), tmp_path / "fullchain.pem"
    url = f"https://127.0.0.1:{port}"
    subject = ["-subj", "/CN=haint", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", tmp_path / "privkey.pem", "-out", certificate]
    subprocess.run(
        ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", *subject, *files],
        check=True,
        capture_output=True,
    )

    with Server(tmp_path / "data", HAINT_URL=url) as server:
        site = (ROOT / "docs/nginx.conf").read_text().replace("/etc/ssl/haint", str(tmp_path))
        site = site.replace("443", f"127.0.0.1:{port}").replace(":8000", f":{server.port}")
        spools = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{name}_temp_path {name};" for name in spools)
        conf, errors = tmp_path / "nginx.conf", tmp_path / "error.log"
        conf.write_text(
            f"daemon off; pid pid; error_log {errors};"
            f" events {{}} http {{ access_log off; {paths} {site} }}"
        )
        nginx = subprocess.Popen([needs.program("nginx"), "-p", tmp_path, "-c", conf, "-e", errors])
        try:
            trusted = ssl.create_default_context(cafile=certificate)
            eventually(lambda: httpx.get(f"{url}/health", verify=trusted, trust_env=False))
            [links] = server.demo("go_gentle")
            gm, player = (
                Wire(url, link, verify=trusted) for link in (links["gm"], links["players"][0])
            )
            with player.listen() as stream:
                assert gm.tap("say", text="Over HTTPS").status_code == 204
                stream.until("Over HTTPS")
            assert all(cookie.secure for cookie in player.http.cookies.jar)
            assert f"{url}/join/" in gm.read("invite")

            server.stop()
            assert player.tap("pause").status_code == gm.http.get("/").status_code == 502
            assert "GET / " in errors.read_text()
            assert player.path not in errors.read_text()

            trusted.set_alpn_protocols(["h2", "http/1.1"])
            plain = socket.create_connection(("127.0.0.1", port))
            with trusted.wrap_socket(plain, server_hostname="127.0.0.1") as secured:
                assert secured.selected_alpn_protocol() == "h2"
        finally:
            nginx.terminate()
            nginx.wait()
        checked = server.python("manage.py", "check", "--deploy", "--fail-level", "WARNING")
        assert "no issues" in checked.stdout


def test_hsts_binds_this_host_only(tmp_path):
    with Server(tmp_path / "data", HAINT_URL="https://haint.example.org") as server:
        headers = {"Host": "haint.example.org", "X-Forwarded-Proto": "https"}
        home = httpx.get(server.url, headers=headers, trust_env=False)
    assert home.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_only_a_gm_may_send_an_import_larger_than_any_other_request(tmp_path):
    def status(cookies):
        """Of a request that says it is 400 MB, and then sends nothing."""
        head = f"POST /import HTTP/1.1\r\nHost: x\r\nCookie: {cookies}\r\nContent-Length: 400000000"
        with socket.create_connection(("127.0.0.1", server.port), timeout=5) as connection:
            connection.sendall(f"{head}\r\n\r\n".encode())
            with suppress(TimeoutError):
                return int(connection.recv(100).split()[1])
            return "still listening"

    with Server(tmp_path / "data") as server:
        typed = {"username": "host", "password1": PASSWORD, "password2": PASSWORD}
        session = Wire(server.url, server.first_link, typed=typed).http.cookies["haint_session"]
        assert [status(""), status(f"haint_session={session}")] == [413, "still listening"]
