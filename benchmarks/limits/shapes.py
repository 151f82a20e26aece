"""Contents that cost the most for their size."""

import io
import random
import tarfile
import zipfile
from collections.abc import Mapping

import zstandard

from benchmarks.limits.probe import Form

KIB, MIB = 1 << 10, 1 << 20
# One such character makes Python hold each of its text's in four bytes.
WIDE = "\N{GRINNING FACE}"
NEST = b"[" * 100 + b"]" * 100

Files = Mapping[str, str | bytes]


def filled(size: int, piece: str) -> str:
    """Wide text of just under `size` bytes."""
    return WIDE + piece * ((size - 200) // len(piece.encode()))


def listed(piece: bytes, count: int) -> bytes:
    return b"[" + b",".join([piece] * count) + b"]"


def noise(size: int) -> bytes:
    return random.Random(size).randbytes(size)


def skill_md(name: str, body: str = "Do it.", more: str = "") -> str:
    return f"---\nname: {name}\ndescription: About {name}.\n{more}---\n{body}\n"


def skill(name: str, body: str = "Do it.", files: Files | None = None, more: str = "") -> Files:
    inside = {"SKILL.md": skill_md(name, body, more), **(files or {})}
    return {f"{name}/{path}": content for path, content in inside.items()}


def together(*skills: Files) -> Files:
    return {path: content for each in skills for path, content in each.items()}


def zipped(files: Files, method: int = zipfile.ZIP_STORED) -> tuple[str, bytes]:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return "skills.zip", buffer.getvalue()


def tarred(files: Files) -> bytes:
    """A path that is not ASCII gets an extended header, which doubles the headers to read."""
    parts = []
    for path, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        member = tarfile.TarInfo(path)
        member.size = len(data)
        parts += [member.tobuf(tarfile.PAX_FORMAT), data, bytes(-len(data) % 512)]
    return b"".join([*parts, bytes(1024)])


def zstd(data: bytes) -> tuple[str, bytes]:
    """With the largest window that is taken."""
    options = zstandard.ZstdCompressionParameters.from_level(1, window_log=27)
    return "skills.tar.zst", zstandard.ZstdCompressor(compression_params=options).compress(data)


def upload(files: Files) -> Form:
    return Form(file=zipped(files))
