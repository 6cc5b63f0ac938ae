import os
import signal
import socket
import subprocess
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import connections

from sagas import addresses, terminal
from sagas.archive import housekeeping, upgrading
from sagas.discord import courier
from sagas.live.rooms import rooms
from sagas.management.base import HaintCommand
from sagas.models import Link

UNANSWERED_MS = 45_000
# Windows' select() fails outright past 512 sockets.
MOST_CONNECTIONS_ON_WINDOWS = 450


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never end by themselves, so uvicorn would wait out its timeout for them.
        rooms.close()
        await super().shutdown(sockets)


class Command(HaintCommand):
    help = "run Haint on this machine's network"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="0.0.0.0", help="the address to listen on (default: all)"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--public", type=_origin, metavar="URL", help="a tunnel's address, for remote players"
        )
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, host: str, port: int, public: str | None, no_browser: bool, **_: Any) -> None:
        if public:
            _allow_tunnel(public)
        with upgrading.only_server():
            listeners = listen(host, port)
            settings.LISTENING = host, listeners[0].getsockname()[1]
            _prepare()
            upgrading.migrate()
            start = announce()
            connections.close_all()
            config = configuration("config.asgi:application", sys.platform)
            # Before any thread starts, since loading it settles how threads share memory.
            config.load()
            if not no_browser:
                threading.Thread(target=open_browser, args=[start], daemon=True).start()
            with housekeeping.keeping_house(), courier.posting(), suppress(KeyboardInterrupt):
                _serve(config, listeners)
        with suppress(OSError):  # The terminal may be what was closed.
            print("Haint has stopped. Everything is saved.", flush=True)


def _origin(text: str) -> str:
    parts = urlsplit(text.strip().lower().rstrip("/"))
    has_more = parts.path or parts.query or parts.fragment or parts.username
    if parts.scheme not in {"http", "https"} or not parts.hostname or has_more:
        raise ArgumentTypeError("give the tunnel's address alone, such as https://name.example.org")
    return parts.geturl()


def _allow_tunnel(url: str) -> None:
    if settings.PUBLIC_URL:
        raise CommandError("HAINT_URL allows only its own address. Unset it to use --public.")
    settings.TUNNEL_URL = url
    settings.CSRF_TRUSTED_ORIGINS = [url]


def _serve(config: uvicorn.Config, listeners: list[socket.socket]) -> None:
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    Server(config).run(listeners)


def configuration(app: Any, platform: str) -> uvicorn.Config:
    is_windows = platform == "win32"
    return uvicorn.Config(
        app,
        # Windows' usual loop stops accepting for good if a phone drops while it is connecting.
        loop="asyncio:SelectorEventLoop" if is_windows else "auto",
        limit_concurrency=MOST_CONNECTIONS_ON_WINDOWS if is_windows else None,
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )


def open_browser(url: str) -> None:
    """With no terminal to be had, a text browser such as w3m cannot take over Haint's."""
    subprocess.run(
        [sys.executable, "-m", "webbrowser", url],
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _prepare() -> None:
    command = [sys.executable, "-m", "sagas.management.preparing"]
    found = subprocess.run(command, capture_output=True, text=True)
    if found.returncode:
        raise CommandError(found.stderr.strip())


def listen(host: str, port: int) -> list[socket.socket]:
    first = _listener(host, port)
    # An IPv6 socket hears no IPv4, which is what the QR code gives to phones.
    return [first, _listener("0.0.0.0", first.getsockname()[1])] if host == "::" else [first]


def _listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        where = addresses.url(host, port).removeprefix("http://")
        raise CommandError(f"cannot listen on {where} ({error}). Try --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or a phone that has left the Wi-Fi would count as connected for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MS)
    return listener


def announce() -> str:
    """Print where Haint is, and give the page that the host should open first."""
    here, in_the_room = terminal.note_addresses()
    print(f"Haint is at {in_the_room}, and keeps its data in {settings.DATA}", flush=True)
    # By segno's own command, or the server would keep that library in memory for this alone.
    draw = [sys.executable, "-m", "segno.cli", "--compact", in_the_room]
    if subprocess.run(draw, stderr=subprocess.DEVNULL).returncode:
        print("(This terminal cannot draw the QR code. Each Saga's Invite page shows one.)")
    for address, adapter in [] if settings.PUBLIC_URL else addresses.networks()[1:]:
        other = addresses.url(address, settings.LISTENING[1])
        print(f"If phones cannot reach that, try {other} ({adapter})")
    if settings.TUNNEL_URL:
        print(f"Players far away come by {settings.TUNNEL_URL}. Each Saga's Invite has their link.")
    if User.objects.filter(is_superuser=True).exists():
        print(f"For a forgotten password, run: {terminal.command('password')}")
        print("Press Ctrl+C to stop.", flush=True)
        return here
    link = here + Link.issue(Link.Purpose.HOST)
    print(f"Create your account with this one-time link:\n\n  {link}\n", flush=True)
    return link
