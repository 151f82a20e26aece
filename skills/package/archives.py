"""Opening an archive of any supported kind, told apart by content."""

import posixpath
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO, Any

import zstandard

from .credentials import is_credentials_name
from .entries import Entry, check_unpacked_size, damaged
from .errors import PackageError
from .limits import KIB, MAX_UPLOAD_BYTES, MAX_UPLOAD_ENTRIES, MIB
from .paths import check_path, is_debris, starts_outside
from .tars import list_tar
from .zips import list_zip

HEAD_BYTES = 512
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP = b"\x1f\x8b"
# pzstd starts with a skippable frame.
_ZSTD = (zstandard.FRAME_HEADER, b"\x50\x2a\x4d\x18")
# The most that the zstd command itself accepts unasked.
_MAX_ZSTD_WINDOW = 128 * MIB
_MAX_LISTED_PATH = KIB
_MAX_LINK_HOPS = 8


def is_archive(head: bytes) -> bool:
    return head.startswith((*_ZIP, _GZIP, *_ZSTD)) or head[257:263] in (b"ustar\0", b"ustar ")


def list_archive(head: bytes, rest: IO[bytes], spool: IO[bytes]) -> list[Entry]:
    """List the archive `head + rest`, less its debris. Entries read from the empty file `spool`."""
    chunks = _upload(head, rest)
    if head.startswith(_GZIP):
        chunks = _gunzip(chunks)
    elif head.startswith(_ZSTD):
        chunks = _unzstd(chunks)
    for chunk in chunks:
        check_unpacked_size(spool.tell() + len(chunk))
        spool.write(chunk)
    listed = list_zip(spool) if head.startswith(_ZIP) else list_tar(spool)
    check_unpacked_size(sum(entry.size for entry in listed))

    entries = []
    for entry in listed:
        path = entry.path.removeprefix("./")
        # These belong to no skill, so there is no single skill to refuse.
        if starts_outside(path) or len(path) > _MAX_LISTED_PATH:
            check_path(path)
        if not is_debris(path):
            entries.append(replace(entry, path=path))
    by_path = {entry.path: entry for entry in entries}
    entries = [_followed(entry, by_path) for entry in entries]
    check_unpacked_size(sum(entry.size for entry in entries))
    return entries


def link_target(link: Entry) -> str:
    """The path, from the archive's root, that a link names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(link.path), link.target))


def _followed(entry: Entry, by_path: dict[str, Entry]) -> Entry:
    """A link to a file of the archive becomes that file, unless that holds credentials."""
    found: Entry | None = entry
    for _ in range(_MAX_LINK_HOPS):
        if found and found.target:
            found = by_path.get(link_target(found))
    if found and found.read and not is_credentials_name(found.path):
        return replace(found, path=entry.path)
    return entry


def _upload(head: bytes, rest: IO[bytes]) -> Iterator[bytes]:
    yield head
    size = len(head)
    for chunk in iter(partial(rest.read, 64 * KIB), b""):
        size += len(chunk)
        if size > MAX_UPLOAD_BYTES:
            message = f"The archive is over {MAX_UPLOAD_BYTES // MIB} MiB. Split it."
            raise PackageError("upload_too_large", message)
        yield chunk


def _gunzip(chunks: Iterator[bytes]) -> Iterator[bytes]:
    # The gzip module reads header fields and padding a byte at a time, without limit.
    new_member = partial(zlib.decompressobj, wbits=zlib.MAX_WBITS + 16)
    member, members = new_member(), 1
    try:
        for data in chunks:
            while data := data.lstrip(b"\0") if member.eof else data:
                if member.eof:
                    member, members = new_member(), members + 1
                if members > MAX_UPLOAD_ENTRIES:
                    raise damaged("it has too many gzip members")
                yield member.decompress(data, MIB)
                data = member.unused_data if member.eof else member.unconsumed_tail
    except zlib.error as error:
        raise damaged(error) from error
    if not member.eof:
        raise damaged("it ends early")


class _Chunks:
    """Chunks, as the file that zstandard reads from. None is longer than it asks for."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks = chunks

    def read(self, size: int) -> bytes:
        return next(self.chunks, b"")


def _unzstd(chunks: Iterator[bytes]) -> Iterator[bytes]:
    source: Any = _Chunks(chunks)
    decompressor = zstandard.ZstdDecompressor(max_window_size=_MAX_ZSTD_WINDOW)
    try:
        reader = decompressor.stream_reader(source, read_across_frames=True)
        yield from iter(partial(reader.read, MIB), b"")
    except zstandard.ZstdError as error:
        if "too much memory" in str(error):
            message = "The archive needs too much memory to unpack. Create it again without --long."
            raise PackageError("archive_unsupported", message) from error
        raise damaged(error) from error
