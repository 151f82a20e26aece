"""Finding near copies among many skills, without comparing every pair.

A sketch sorts the hashes of a text's pieces into bins, and keeps one byte of the least in each. Two
texts agree in about the share of bins that they have of pieces in common (one-permutation MinHash).
For each band of bins, a sketch is compared only with the last one that agreed in the whole band.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

from accounts.models import Tenant
from skills.models import Revision

MIN_SHARE = 0.6
BINS, BAND = 96, 4
_PIECE = 4
_EMPTY_BAND = bytes(BAND)
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|\w")


@dataclass(frozen=True, slots=True)
class Alike:
    names: tuple[str, str]
    part: str
    """`text` or `description`."""
    share: float
    agents: list[str]
    """Those that have both."""


def word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(_WORD.findall(text.casefold())))


def sketch_of(revision: Revision) -> bytes:
    """Return the bins of a revision's body, and then those of its description."""
    words = " ".join(_WORD.findall(revision.description.casefold()))
    pieces = (words[at : at + _PIECE] for at in range(len(words) - _PIECE + 1))
    return _bins(map(" ".join, word_pairs(revision.body))) + _bins(pieces)


def near_copies(tenant: Tenant, agents: Mapping[str, Sequence[str]]) -> list[Alike]:
    """Return pairs of live skills, those on one agent first. `agents` are by skill's name."""
    rows = tenant.skills.filter(live__examination__sketch__isnull=False).order_by("name")
    sketches = {
        name: bytes(sketch or b"")
        for name, sketch in rows.values_list("name", "live__examination__sketch")
    }
    by_agent = defaultdict(list)
    for name in sketches:
        for agent in agents.get(name, ()):
            by_agent[agent].append(name)
    groups = {tuple(names) for names in [sketches, *by_agent.values()]}
    found: dict[tuple[str, str], Alike] = {}
    for part, start in (("text", 0), ("description", BINS)):
        for names in groups:
            bins = [sketches[name][start : start + BINS] for name in names]
            for first, second, share in _alike_among(bins):
                one, other = names[first], names[second]
                both = [agent for agent in agents.get(one, ()) if agent in agents.get(other, ())]
                found.setdefault((one, other), Alike((one, other), part, share, both))
    return sorted(found.values(), key=lambda pair: (not pair.agents, -pair.share, pair.names))


def _bins(pieces: Iterable[str]) -> bytes:
    """Return a byte for each bin, which is 0 if no piece fell into it."""
    bins = bytearray(BINS)
    # A checksum's bits follow its text too closely, until a multiplication mixes them.
    hashes = {crc32(piece.encode()) * 0x9E3779B97F4A7C15 >> 32 & 0xFFFFFFFF for piece in pieces}
    for value in sorted(hashes, reverse=True):
        bins[value % BINS] = value // BINS % 255 + 1
    return bytes(bins)


def _alike_among(sketches: Sequence[bytes]) -> Iterator[tuple[int, int, float]]:
    """Yield the places of two near copies, and the share of their used bins that agree."""
    numbers, compared = [int.from_bytes(each) for each in sketches], set[tuple[int, int]]()
    for start in range(0, BINS, BAND):
        last: dict[bytes, int] = {}
        for second, sketch in enumerate(sketches):
            band = sketch[start : start + BAND]
            first, last[band] = last.get(band), second
            if first is None or band == _EMPTY_BAND:
                continue
            # XOR leaves a zero for each bin that agrees, and OR for each that neither uses.
            same = (numbers[first] ^ numbers[second]).to_bytes(BINS).count(0)
            if same >= MIN_SHARE * BINS and (first, second) not in compared:
                compared.add((first, second))
                unused = (numbers[first] | numbers[second]).to_bytes(BINS).count(0)
                if (share := (same - unused) / (BINS - unused)) >= MIN_SHARE:
                    yield first, second, share
