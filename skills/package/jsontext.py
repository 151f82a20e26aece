"""A bound on what a JSON text takes once it is parsed. Two bytes of it can take a hundred."""

from .limits import MAX_JSON_CONTAINERS

TOO_MANY = f"has over {MAX_JSON_CONTAINERS:,} lists and objects"

_UNMARKED = bytes(set(range(256)) - set(b'"[{'))


def has_too_many_containers(text: bytes) -> bool:
    """Counted in UTF-8 without parsing. Brackets in strings do not count."""
    if len(text) <= MAX_JSON_CONTAINERS:
        return False
    marks = text.replace(rb"\\", b"").replace(rb"\"", b"").translate(None, _UNMARKED)
    outside = marks.replace(b'""', b"").split(b'"')[::2]
    return sum(map(len, outside)) > MAX_JSON_CONTAINERS
