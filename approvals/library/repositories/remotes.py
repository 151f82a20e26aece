"""Naming a repository by its remote, less whatever in the remote may be a credential."""

import re
from typing import NamedTuple

from accounts.errors import Refusal
from approvals.library.repositories.models import MAX_ADDRESS

_LOCAL = re.compile(r"local:[0-9a-f]{0,64}")
# Everything up to the last @ is dropped, since a password may hold any character.
_REMOTE = re.compile(
    r"(?:(?P<scheme>[a-z+]+)://)?(?:.*@)?(?P<host>[\w.-]+|\[[0-9a-f:]+\])"
    r"(?(scheme)(?P<port>:\d+)?/|[:/])/*+(?P<path>[^?#@]*?)(?:\.git)?/*+(?:[?#][^@]*)?",
    re.IGNORECASE | re.ASCII,
)


class Remote(NamedTuple):
    address: str
    web: str = ""


def read_remote(text: str) -> Remote:
    """`local:` stands for no remote, and may be followed by the repository's first commit."""
    if _LOCAL.fullmatch(text):
        return Remote(text)
    found = _REMOTE.fullmatch(text)
    address = f"{found['host']}/{found['path']}".lower() if found and found["path"] else ""
    if not (found and 0 < len(address) <= MAX_ADDRESS and address.isprintable()):
        raise Refusal(
            "invalid_request",
            "The repository's remote is not an address such as https://example.com/team/skills.git "
            f"of up to {MAX_ADDRESS} characters. Check `git remote -v`.",
        )
    scheme, port = (found["scheme"] or "").lower(), found["port"] or ""
    if scheme not in {"http", "https"}:
        scheme, port = "https", ""
    return Remote(address, f"{scheme}://{found['host']}{port}/{found['path']}")
