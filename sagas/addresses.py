"""Where phones in the room, and players far away, can reach this server."""

import socket
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

EVERY_ADDRESS = {"0.0.0.0", "::"}
THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"}
# With no default route, home networks come first: 172.x is more often Docker's or a VM's.
LIKELIEST = ("192.168.", "10.", "172.", "")
# Reserved for documentation, so only the default route leads there.
NOWHERE = ("192.0.2.1", 9)
# Holds the address that a GM chose over the likeliest.
CHOICE_COOKIE = "haint_address"


class LocalNetwork(NamedTuple):
    address: str
    adapter: str


class Ways(NamedTuple):
    """The address of one page, from the room and through the tunnel if there is one."""

    near: str
    far: str


def networks() -> list[LocalNetwork]:
    """Those that Haint is listening on, with the default route's first."""
    if settings.LISTENING[0] not in EVERY_ADDRESS:
        return []
    found = [
        LocalNetwork(str(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    routed = _on_the_default_route()

    def rank(network: LocalNetwork) -> tuple[bool, int]:
        starts = [network.address.startswith(prefix) for prefix in LIKELIEST]
        return network.address != routed, starts.index(True)

    return sorted(found, key=rank)


def _on_the_default_route() -> str:
    # Connecting a UDP socket sends nothing: the system only picks the address it would send from.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(NOWHERE)
        except OSError:
            return ""
        return str(probe.getsockname()[0])


def url(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def here() -> str:
    """For a browser on this machine."""
    host, port = settings.LISTENING
    return str(settings.PUBLIC_URL) or url("localhost" if host in EVERY_ADDRESS else host, port)


def in_the_room() -> str:
    found = [] if settings.PUBLIC_URL else networks()
    return url(found[0].address, settings.LISTENING[1]) if found else here()


def is_from_afar(request: HttpRequest) -> bool:
    """By the tunnel's name, or forwarded at all, since a caller can send any name it likes."""
    if not settings.TUNNEL_URL:
        return False
    is_named = _host(request) == urlsplit(settings.TUNNEL_URL).hostname
    return is_named or "X-Forwarded-For" in request.headers


def is_from_this_machine(request: HttpRequest) -> bool:
    is_loopback = request.META.get("REMOTE_ADDR") in {"127.0.0.1", "::1"}
    return is_loopback and _host(request) in THIS_MACHINE and not is_from_afar(request)


def choices(request: HttpRequest) -> list[LocalNetwork]:
    """With the one in use first. There are none where the GM's own address will do for phones."""
    if settings.PUBLIC_URL or not (_host(request) in THIS_MACHINE or is_from_afar(request)):
        return []
    chosen = request.COOKIES.get(CHOICE_COOKIE)
    return sorted(networks(), key=lambda network: network.address != chosen)


def for_others(request: HttpRequest) -> str:
    """The address to hand out in the room. The GM's own "localhost" would lead a phone nowhere."""
    is_far = is_from_afar(request)
    if found := choices(request):
        port = settings.LISTENING[1] if is_far else split_domain_port(request.get_host())[1]
        return url(found[0].address, port or 80)
    return here() if settings.PUBLIC_URL or is_far else f"{request.scheme}://{request.get_host()}"


def to_hand_out(request: HttpRequest, path: str) -> Ways:
    return Ways(for_others(request) + path, settings.TUNNEL_URL and settings.TUNNEL_URL + path)


def _host(request: HttpRequest) -> str:
    return split_domain_port(request.get_host())[0]
