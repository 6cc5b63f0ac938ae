import socket
import threading
import webbrowser

import segno
import uvicorn
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connections

from config import install
from sagas import addresses
from sagas.live.rooms import rooms
from sagas.models import Link

EVERY_ADDRESS = {"0.0.0.0", "::"}


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never end by themselves, so uvicorn would wait out its timeout for them.
        rooms.close()
        await super().shutdown(sockets)


def run(host: str, port: int, no_browser: bool) -> None:
    listener = _listen(host, port)
    install.migrate()
    call_command("collectstatic", interactive=False, verbosity=0)
    start = _announce(host, listener.getsockname()[1])
    connections.close_all()
    housekeeper = install.Housekeeper()
    threading.Thread(target=housekeeper.keep_house, name="housekeeping", daemon=True).start()
    if not no_browser:
        webbrowser.open(start)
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
    try:
        Server(config).run([listener])
    except KeyboardInterrupt:
        print("Haint has stopped, and everything is saved. Making today's backup.", flush=True)
        housekeeper.tidy()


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
