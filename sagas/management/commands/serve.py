import signal
import socket
import subprocess
import sys
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connections

from sagas import addresses
from sagas.archive import housekeeping, upgrading
from sagas.live.rooms import rooms
from sagas.management.base import HaintCommand
from sagas.models import Link

EVERY_ADDRESS = {"0.0.0.0", "::"}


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
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, host: str, port: int, no_browser: bool, **_: Any) -> None:
        with upgrading.only_server():
            listener = _listen(host, port)
            _check_games()
            upgrading.migrate()
            call_command("collectstatic", interactive=False, verbosity=0)
            start = _announce(host, listener.getsockname()[1])
            connections.close_all()
            if not no_browser:
                webbrowser.open(start)
            with housekeeping.keeping_house(), suppress(KeyboardInterrupt):
                _serve(listener)
        with suppress(OSError):  # The terminal may be what was closed.
            print("Haint has stopped. Everything is saved.", flush=True)


def _serve(listener: socket.socket) -> None:
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    config = uvicorn.Config(
        "config.asgi:application",
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listener])


def _check_games() -> None:
    # In a process of its own, so that the server holds only the games that are played.
    check = [sys.executable, "-m", "django", "check", "--tag", "games"]
    found = subprocess.run(check, capture_output=True, text=True)
    if found.returncode:
        raise CommandError(found.stderr.strip())


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(f"cannot listen on {host}:{port} ({error}). Try --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(host: str, port: int) -> str:
    """Print where Haint is, and give the page that the host should open first."""
    everywhere = settings.ON_THE_LAN = host in EVERY_ADDRESS
    here = settings.PUBLIC_URL or addresses.url("localhost" if everywhere else host, port)
    there = addresses.url(addresses.lan(), port) if everywhere and not settings.PUBLIC_URL else here
    print(f"Haint is at {there}, and keeps its data in {settings.DATA}")
    try:
        segno.make_qr(there).terminal(compact=True)
    except UnicodeEncodeError:
        print("(This terminal cannot draw the QR code. Each Saga's Invite page shows one.)")
    if User.objects.filter(is_superuser=True).exists():
        print("Press Ctrl+C to stop.", flush=True)
        return here
    link = here + Link.issue(Link.Purpose.HOST)
    print(f"Create your account with this one-time link:\n\n  {link}\n", flush=True)
    return link
