"""Telling the public internet from the networks around the server."""

import ipaddress
import socket

from accounts.errors import Refusal

_NAT64 = ipaddress.ip_network("64:ff9b::/96")


def look_up(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Refusal(
            "invalid_request", "The server's name was not found. Check the address."
        ) from None
    return [str(address[0]) for *_, address in found]


def is_private(host: str) -> bool:
    """Whether `host` is this machine's name, or an IP address outside the public internet."""
    try:
        ip = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    if isinstance(ip, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        if inner := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_private(str(inner))
        if ip.is_site_local:
            return True
    return not ip.is_global or ip.is_multicast or ip.is_reserved
