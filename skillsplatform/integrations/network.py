"""Telling public addresses from private ones, and why a message did not arrive."""

import ipaddress
import re
import socket

from core.refusals import Refusal

_NAT64 = ipaddress.ip_network("64:ff9b::/96")

_CAUSES = {
    r"error=(401|403)\b|\((53[045]),": "The server refused the address's secret or password ({}).",
    r"error=(404|410)\b": "The server no longer knows this address ({}). Make a new one.",
    r"error=(3\d\d)\b": "The server answered with a redirect ({}), which is never followed.",
    r"error=(429|5\d\d)\b|\((4\d\d),": "The server is busy or failing ({}).",
    r"error=(\d{3})\b|\((5\d\d),": "The server refused the message ({}).",
    r"timed out": "The server did not answer in time.",
    r"SSL|STARTTLS": "No secure connection could be made. Check the server's certificate and port.",
    r"Connection refused|attempts failed": "The server refused the connection. Check its port.",
}


def look_up(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Refusal(
            "invalid_request", "The server's name was not found. Check the address."
        ) from None
    return [str(address[0]) for *_, address in found]


def is_private(host: str) -> bool:
    """Return whether `host` is the server's own name, or an IP address outside the internet."""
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


def cause_in(report: str) -> str:
    """Return a plain cause for a library's `report` of an HTTP, SMTP or socket error."""
    for pattern, sentence in _CAUSES.items():
        if found := re.search(pattern, report):
            return sentence.format(*filter(None, found.groups()))
    return "The server could not be reached. Check the address."
