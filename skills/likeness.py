"""Finding near copies among many skills, without comparing every pair.

A sketch sorts the hashes of a text's pieces into bins, and keeps the least in each. Two texts agree
in about the share of bins that they have of pieces in common (one-permutation MinHash). Only
sketches that agree in a whole band of bins are compared, each with a few of its neighbours.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

from accounts.models import Tenant
from skills.models import Revision

MIN_SHARE = 0.6
BINS, BAND = 96, 4
_NEIGHBOURS = 3
_PIECE = 4
_EMPTY = 2**32 - 1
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
    return array("I", _bins(map(" ".join, word_pairs(revision.body))) + _bins(pieces)).tobytes()


def near_copies(tenant: Tenant, agents: Mapping[str, Sequence[str]]) -> list[Alike]:
    """Return pairs of live skills, those on one agent first. `agents` are by skill's name."""
    rows = tenant.skills.filter(live__examination__sketch__isnull=False).order_by("name")
    sketches = {
        name: array("I", bytes(sketch or b""))
        for name, sketch in rows.values_list("name", "live__examination__sketch")
    }
    by_agent = defaultdict(list)
    for name in sketches:
        for agent in agents.get(name, ()):
            by_agent[agent].append(name)
    groups = {tuple(names) for names in [sketches, *by_agent.values()]}
    found: dict[tuple[str, str], Alike] = {}
    for part, start in (("text", 0), ("description", BINS)):
        bins = {name: sketch[start : start + BINS] for name, sketch in sketches.items()}
        pairs = {pair for names in groups for pair in _candidates(names, bins)}
        for one, other in pairs - found.keys():
            if (share := _share(bins[one], bins[other])) >= MIN_SHARE:
                both = [agent for agent in agents.get(one, ()) if agent in agents.get(other, ())]
                found[one, other] = Alike((one, other), part, share, both)
    return sorted(found.values(), key=lambda pair: (not pair.agents, -pair.share, pair.names))


def _bins(pieces: Iterable[str]) -> list[int]:
    bins = [_EMPTY] * BINS
    # A checksum's bits follow its text too closely, until a multiplication mixes them.
    hashes = {crc32(piece.encode()) * 0x9E3779B97F4A7C15 >> 32 & _EMPTY for piece in pieces}
    for value in sorted(hashes, reverse=True):
        bins[value % BINS] = value
    return bins


def _candidates(
    names: Sequence[str], bins: Mapping[str, "array[int]"]
) -> Iterator[tuple[str, str]]:
    empty = array("I", [_EMPTY] * BAND).tobytes()
    for start in range(0, BINS, BAND):
        buckets: dict[bytes, list[str]] = {}
        for name in names:
            if (band := bins[name][start : start + BAND].tobytes()) != empty:
                earlier = buckets.setdefault(band, [])
                for other in earlier[-_NEIGHBOURS:]:
                    yield other, name
                earlier.append(name)


def _share(one: Sequence[int], other: Sequence[int]) -> float:
    same = [a for a, b in zip(one, other, strict=True) if a == b]
    unused = same.count(_EMPTY)
    return (len(same) - unused) / (BINS - unused)
