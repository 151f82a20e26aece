"""Listing a tar with bounded effort.

`tarfile` decodes each header, but does not walk them: its walk reads extended headers of any
size, takes quadratic time on some, and mistakes a damaged header for the end of the archive.
"""

import os
import tarfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO

from .entries import Entry, damaged, too_many_entries
from .errors import PackageError
from .limits import KIB, MAX_UPLOAD_ENTRIES, MIB

_BLOCK = tarfile.BLOCKSIZE
_PAX = (tarfile.XHDTYPE, tarfile.SOLARIS_XHDTYPE)
_EXTENDED = (*_PAX, tarfile.XGLTYPE, tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK)
_MAX_EXTENDED_BYTES = 256 * KIB
_MAX_TOTAL_EXTENDED_BYTES = 8 * MIB
_MAX_PAX_RECORDS = 8 * MAX_UPLOAD_ENTRIES


def list_tar(tar: IO[bytes]) -> list[Entry]:
    """The entries of an uncompressed tar, which must stay open while they are read."""
    entries = []
    files: dict[str, Entry] = {}
    try:
        for count, member in enumerate(_members(tar), start=1):
            if count > MAX_UPLOAD_ENTRIES:
                raise too_many_entries()
            if member.isreg():
                read = partial(_read, tar, member.offset_data, member.size)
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
                raise too_many_entries()
            for key, value in _records(member, read(member.offset_data, member.size)):
                overrides[key] = value
                records += 1
            if records > _MAX_PAX_RECORDS:
                raise too_many_entries()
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
    return _read(tar, offset, size)


def _read(tar: IO[bytes], offset: int, size: int) -> bytes:
    tar.seek(offset)
    return tar.read(size)


def _decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")
