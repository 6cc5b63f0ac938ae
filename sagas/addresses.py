"""Where phones can reach this server."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}
# Home networks first: 172.x is more often Docker's or a VM's.
LIKELIEST = ("192.168.", "10.", "172.")


def lan() -> str:
    found = [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [a for a in found if not (IPv4Address(a).is_loopback or IPv4Address(a).is_link_local)]
    ranked = [address for prefix in LIKELIEST for address in usable if address.startswith(prefix)]
    return (*ranked, *usable, "localhost")[0]


def url(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def for_others(request: HttpRequest) -> str:
    """The address to hand out. The GM's own "localhost" would lead a phone nowhere."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    if host in THIS_MACHINE and settings.ON_THE_LAN:
        return url(lan(), port or 80)
    return f"{request.scheme}://{request.get_host()}"
