"""Listing a zip with bounded effort."""

import os
import stat
import struct
import zipfile
import zlib
from functools import partial
from typing import IO, Any

from .entries import Entry, damaged, too_many_entries
from .errors import PackageError
from .limits import KIB, MAX_UPLOAD_ENTRIES, MIB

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


class _Guarded:
    """A zip's file that refuses a huge directory, which zipfile reads and parses in one go."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.listing = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > _MAX_DIRECTORY_BYTES:
            raise too_many_entries()
        data = self.file.read(size)
        if self.listing and data.count(_DIRECTORY_RECORD) > MAX_UPLOAD_ENTRIES:
            raise too_many_entries()
        return data


def list_zip(file: IO[bytes]) -> list[Entry]:
    """The entries of a zip, which must stay open while they are read."""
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
        read = partial(_read, archive, member)
        if stat.S_ISLNK(mode):
            target = read() if member.file_size <= KIB else b""
            entries.append(Entry(path, target=target.decode(errors="replace")))
        else:
            entries.append(Entry(path, member.file_size, bool(mode & stat.S_IXUSR), read))
    return entries


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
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
