"""The address that a server listens on."""

import errno
import ipaddress
import socket
from dataclasses import dataclass
from typing import Self

from django.core.management import CommandError


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    ip: str
    port: int

    @classmethod
    def claim(cls, host: str, port: int) -> Self:
        """Check that the port is free: granian would quietly share it with another granian."""
        try:
            family, *_, where = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
            with socket.create_server(where[:2], family=family) as probe:
                return cls(host, *probe.getsockname()[:2])
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop what is using it, or choose another with --port."
                ) from error
            raise CommandError(
                f"Cannot listen on {host!r}, port {port}: {error}. Check --host and --port."
            ) from error

    @property
    def is_wildcard(self) -> bool:
        return ipaddress.ip_address(self.ip).is_unspecified

    @property
    def url(self) -> str:
        host = self._reachable(self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def answers(self) -> bool:
        try:
            socket.create_connection((self._reachable(self.ip), self.port), timeout=1).close()
        except OSError:
            return False
        return True

    def _reachable(self, host: str) -> str:
        if not self.is_wildcard:
            return host
        return "::1" if ":" in self.ip else "127.0.0.1"
