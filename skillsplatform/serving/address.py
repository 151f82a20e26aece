"""The address that a server listens on."""

import errno
import ipaddress
import socket
from dataclasses import dataclass
from typing import Self

from django.core.management import CommandError

from skillsplatform.serving import protocol


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    listener: socket.socket

    @classmethod
    def claim(cls, host: str, port: int) -> Self:
        try:
            family, *_, where = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
            both = where[0] == "::" and socket.has_dualstack_ipv6()
            listener = socket.create_server(where[:2], family=family, dualstack_ipv6=both)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop what is using it, or choose another with --port."
                ) from error
            raise CommandError(
                f"Cannot listen on {host!r}, port {port}: {error}. Check --host and --port."
            ) from error
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Each connection inherits this, and Linux ends one whose caller has stopped reading.
            milliseconds = int(protocol.STALL_SECONDS * 1000)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        return cls(host, listener)

    @property
    def is_wildcard(self) -> bool:
        return ipaddress.ip_address(self.listener.getsockname()[0]).is_unspecified

    @property
    def url(self) -> str:
        host, port = self.reachable
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    @property
    def reachable(self) -> tuple[str, int]:
        ip, port = self.listener.getsockname()[:2]
        loopback = "::1" if ":" in ip else "127.0.0.1"
        return loopback if self.is_wildcard else self.host, port
