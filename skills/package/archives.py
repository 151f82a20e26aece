"""Listing a zip or a tar with bounded effort. The kind is recognised by content.

`tarfile` decodes each header, but does not walk them: its walk reads extended headers of any
size, takes quadratic time on some, and mistakes a damaged header for the end of the archive.
"""

import os
import posixpath
import stat
import struct
import tarfile
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO, Any

import zstandard

from core.credentials import is_credentials_name
from skills.package.errors import PackageError
from skills.package.files import (
    Entry,
    check_path,
    damaged,
    installed_folders,
    is_debris,
    starts_outside,
)
from skills.package.limits import (
    KIB,
    MAX_UPLOAD_BYTES,
    MAX_UPLOAD_ENTRIES,
    MAX_UPLOAD_UNPACKED_BYTES,
    MIB,
)

_BLOCK = tarfile.BLOCKSIZE
_PAX = (tarfile.XHDTYPE, tarfile.SOLARIS_XHDTYPE)
_EXTENDED = (*_PAX, tarfile.XGLTYPE, tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK)
_MAX_EXTENDED_BYTES = 256 * KIB
_MAX_TOTAL_EXTENDED_BYTES = 8 * MIB
_MAX_PAX_RECORDS = 8 * MAX_UPLOAD_ENTRIES

_MAX_DIRECTORY_BYTES = 4 * MIB
_DIRECTORY_RECORD = b"PK\x01\x02"
_ENCRYPTED = 0x1
_UNIX = 3
# zipfile sets no bound on what the other methods expand to in one step.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
)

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
        _check_unpacked_size(spool.tell() + len(chunk))
        spool.write(chunk)
    listed = _list_zip(spool) if head.startswith(_ZIP) else list_tar(spool)
    _check_unpacked_size(sum(entry.size for entry in listed))

    entries = []
    for entry in listed:
        path = entry.path.removeprefix("./")
        # These belong to no skill, so there is no single skill to refuse.
        if starts_outside(path) or len(path) > _MAX_LISTED_PATH:
            check_path(path)
        entries.append(replace(entry, path=path))
    entries = _without_debris(entries)
    by_path = {entry.path: entry for entry in entries}
    entries = [_followed(entry, by_path) for entry in entries]
    _check_unpacked_size(sum(entry.size for entry in entries))
    return entries


def list_tar(tar: IO[bytes]) -> list[Entry]:
    """Return the entries of an uncompressed tar, which must stay open while they are read."""
    entries = []
    files: dict[str, Entry] = {}
    try:
        for count, member in enumerate(_members(tar), start=1):
            if count > MAX_UPLOAD_ENTRIES:
                raise _too_many_entries()
            if member.isreg():
                read = partial(_read_tar_member, tar, member.offset_data, member.size)
                entry = Entry(member.name, member.size, bool(member.mode & 0o100), read)
                files[member.name] = entry
                entries.append(entry)
            elif member.islnk() and member.linkname in files:
                entries.append(replace(files[member.linkname], path=member.name))
            elif not member.isdir():
                entries.append(Entry(member.name, target=member.linkname if member.issym() else ""))
    except (tarfile.HeaderError, ValueError) as error:
        raise damaged("a tar header is not valid") from error
    return entries


def link_target(link: Entry) -> str:
    """Return the path, from the archive's root, that a link names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(link.path), link.target))


class _Guarded:
    """A zip's file that refuses a huge directory, which zipfile reads and parses in one go."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.listing = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > _MAX_DIRECTORY_BYTES:
            raise _too_many_entries()
        data = self.file.read(size)
        if self.listing and data.count(_DIRECTORY_RECORD) > MAX_UPLOAD_ENTRIES:
            raise _too_many_entries()
        return data


class _Chunks:
    """A file over an iterator, for zstandard to read. No chunk is longer than it asks for."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.chunks = chunks

    def read(self, size: int) -> bytes:
        return next(self.chunks, b"")


def _members(tar: IO[bytes]) -> Iterator[tarfile.TarInfo]:
    offset = extended_count = extended_bytes = records = 0
    overrides: dict[str, str] = {}
    read = partial(_read_within, tar.seek(0, os.SEEK_END), tar)
    while any(header := read(offset, _BLOCK)):
        member = tarfile.TarInfo.frombuf(header, "utf-8", "surrogateescape")
        member.offset_data = offset + _BLOCK
        if member.size < 0:
            raise ValueError
        if member.type in _EXTENDED:
            extended_count += 1
            extended_bytes += member.size
            if member.size > _MAX_EXTENDED_BYTES:
                raise damaged("a tar header is too long")
            if extended_count > MAX_UPLOAD_ENTRIES or extended_bytes > _MAX_TOTAL_EXTENDED_BYTES:
                raise _too_many_entries()
            for key, value in _records(member, read(member.offset_data, member.size)):
                overrides[key] = value
                records += 1
            if records > _MAX_PAX_RECORDS:
                raise _too_many_entries()
        else:
            _apply(overrides, member)
            overrides = {}
            yield member
        offset = member.offset_data + -(-member.size // _BLOCK) * _BLOCK


def _records(member: tarfile.TarInfo, data: bytes) -> Iterator[tuple[str, str]]:
    """What an extended header says of the next member. A pax record is "LENGTH key=value\\n"."""
    if member.type == tarfile.GNUTYPE_LONGNAME:
        yield "path", _decode(data.rstrip(b"\0"))
    elif member.type == tarfile.GNUTYPE_LONGLINK:
        yield "linkpath", _decode(data.rstrip(b"\0"))
    elif member.type in _PAX:
        start = 0
        while start < len(data):
            space = data.index(b" ", start, start + 10)
            end = start + int(data[start:space])
            if end <= space or data[end - 1 : end] != b"\n":
                raise ValueError
            key, _, value = _decode(data[space + 1 : end - 1]).partition("=")
            yield key, value
            start = end


def _apply(overrides: dict[str, str], member: tarfile.TarInfo) -> None:
    member.name = overrides.get("path", member.name)
    member.linkname = overrides.get("linkpath", member.linkname)
    if member.type == tarfile.GNUTYPE_SPARSE or any("GNU.sparse" in key for key in overrides):
        message = "The file is stored as sparse. Create the tar again without --sparse."
        raise PackageError("archive_unsupported", message, member.name)
    member.size = int(overrides.get("size", member.size))
    if member.size < 0:
        raise ValueError
    if member.type in tarfile.SUPPORTED_TYPES and not member.isreg():
        member.size = 0


def _read_within(end: int, tar: IO[bytes], offset: int, size: int) -> bytes:
    if offset + size > end:
        raise damaged("it ends early")
    return _read_tar_member(tar, offset, size)


def _read_tar_member(tar: IO[bytes], offset: int, size: int) -> bytes:
    tar.seek(offset)
    return tar.read(size)


def _decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _list_zip(file: IO[bytes]) -> list[Entry]:
    """Return the entries of a zip, which must stay open while they are read."""
    guarded: Any = _Guarded(file)
    try:
        # macOS writes UTF-8 names without setting the flag that says so.
        archive = zipfile.ZipFile(guarded, metadata_encoding="utf-8")
    except UnicodeDecodeError as error:
        message = (
            "A file name in the zip is not UTF-8. "
            "Rename the files in ASCII, or use a tool that writes UTF-8 names."
        )
        raise PackageError("archive_unsupported", message) from error
    except _DAMAGE as error:
        raise damaged(error) from error
    guarded.listing = False
    # Members that share bytes could make a small zip take hours to read.
    if sum(member.compress_size for member in archive.infolist()) > file.seek(0, os.SEEK_END):
        raise damaged("its files overlap")

    entries = []
    for member in archive.infolist():
        path = member.orig_filename.replace("\\", "/")
        mode = member.external_attr >> 16 if member.create_system == _UNIX else 0
        if path.endswith("/") or stat.S_ISDIR(mode):
            continue
        read = partial(_read_zip_member, archive, member)
        if stat.S_ISLNK(mode):
            target = read() if member.file_size <= KIB else b""
            entries.append(Entry(path, target=target.decode(errors="replace")))
        else:
            entries.append(Entry(path, member.file_size, bool(mode & stat.S_IXUSR), read))
    return entries


def _read_zip_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
        message = (
            "The file is encrypted, or compressed with a method other than Deflate. "
            "Create the zip again with default settings and no password."
        )
        raise PackageError("archive_unsupported", message)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise damaged(error) from error


def _without_debris(entries: list[Entry]) -> list[Entry]:
    """Drop debris, and put one entry in the place of each folder of installed packages."""
    installed = installed_folders(entry.path for entry in entries)
    kept = [Entry(each[:-1], installed=True) for each in installed]
    kept = [entry for entry in kept if not is_debris(posixpath.dirname(entry.path))]
    for entry in entries:
        nearest = bisect_right(installed, entry.path)
        if not (is_debris(entry.path) or entry.path.startswith(installed[nearest - 1 : nearest])):
            kept.append(entry)
    return kept


def _followed(entry: Entry, by_path: dict[str, Entry]) -> Entry:
    """Return the file that a link leads to, unless it holds credentials, or else the entry."""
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


def _too_many_entries() -> PackageError:
    message = (
        f"The archive lists more than one import takes ({MAX_UPLOAD_ENTRIES:,} files and folders). "
        "Leave out .git and node_modules, or split it."
    )
    return PackageError("archive_too_large", message)


def _check_unpacked_size(size: int) -> None:
    if size > MAX_UPLOAD_UNPACKED_BYTES:
        message = f"The archive unpacks to over {MAX_UPLOAD_UNPACKED_BYTES // MIB} MiB. Split it."
        raise PackageError("archive_too_large", message)
