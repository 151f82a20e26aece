"""Finding a phrase in the text files of live revisions.

A small revision's texts are stored with it, so it is found once it is live. A worker then adds
each text's runs to the database's index, which only narrows down the texts that a search reads. A
run is one to three characters, or a space with the three on each side of it. The runs are stored as
numbers, so no query can be taken for the index's syntax, and neither database needs to know a
script's words or letter cases.
"""

import re
import unicodedata
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from hashlib import sha256
from itertools import chain, islice
from operator import or_
from typing import Any, NamedTuple
from uuid import UUID
from zlib import crc32

from django.db import connection, transaction
from django.db.models import Func, OuterRef, Q, Subquery, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Length
from django.db.models.lookups import IsNull

from core import memory
from core.credentials import is_credentials_file
from skills.models import Revision, Skill, Text, TextFile
from skills.package import SKILL_MD, PackageFile

MAX_PHRASE = 200
MAX_WORDS = 10
EXCERPT = 200
_BUCKETS = 1 << 18
# More runs of a phrase than this cost the index more than they save in reading.
_RUNS_ASKED = 24
_FEW_TEXTS = 400
"""If fewer hold a phrase, a search goes to their skills. If more do, a page soon fills anyway."""
_PART = 100_000
_PIECE = re.compile(r".{1,100000}\S{0,100}\s*", re.DOTALL)
_SPACES = re.compile(r"\s\s+|[^\S ]")
_AROUND_A_SPACE = re.compile("(?=(... ...))")


class Match(NamedTuple):
    path: str
    line: int
    text: str


class _Decoded(Func):
    """Text that is sent as UTF-8. As a string, a long one would take up to four times the room."""

    template = "convert_from(%(expressions)s, 'UTF8')"
    output_field = TextField()

    def __init__(self, content: bytes) -> None:
        super().__init__(Value(content))

    def as_sqlite(self, compiler: Any, connection: Any, **extra_context: Any) -> Any:
        return self.as_sql(compiler, connection, template="CAST(%(expressions)s AS TEXT)")


class FoldedFile(NamedTuple):
    path: str
    sha256: str
    content: bytes
    folded: bytes


def fold_files(files: Iterable[PackageFile]) -> list[FoldedFile]:
    """Return the files that can be searched. For long ones this takes seconds, so hold no lock."""
    return [
        FoldedFile(
            file.path,
            sha256(file.content).hexdigest(),
            file.content.removeprefix(BOM_UTF8),
            b"".join(map(str.encode, _folded_pieces(file.text))),
        )
        for file in files
        if file.text and not is_credentials_file(file.path, file.content)
    ]


def store_texts(revision: Revision, files: Sequence[FoldedFile]) -> None:
    """Store the texts of a revision whose skill is locked. Its other revisions share them."""
    stored = Text.objects.filter(skill=revision.skill_id).values_list("sha256", "id")
    ids = dict(stored) if revision.skill.head else {}
    new = {
        file.sha256: Text(
            skill_id=revision.skill_id,
            sha256=file.sha256,
            folded=_Decoded(file.folded),
            content=_Decoded(file.content),
        )
        for file in files
        if file.sha256 not in ids
    }
    ids |= {text.sha256: text.id for text in Text.objects.bulk_create(new.values())}
    TextFile.objects.bulk_create(
        TextFile(revision=revision, path=file.path, text_id=ids[file.sha256]) for file in files
    )


def index_texts(revision: Revision) -> None:
    """Add a revision's stored texts to the index, each in a short transaction of its own."""
    waiting = Text.objects.filter(files__revision=revision, indexed=False).distinct()
    for key in list(waiting.values_list("id", flat=True)):
        row = Text.objects.filter(pk=key)
        runs = _runs_of(row.values_list("folded", flat=True).get())
        with transaction.atomic():
            if row.filter(indexed=False).update(indexed=True):
                _add_to_index(key, runs)


def restore_index() -> None:
    """Fill the index, which is no model, after its texts were copied from another database."""
    for key, text in Text.objects.filter(indexed=True).values_list("id", "folded").iterator(1):
        _add_to_index(key, _runs_of(text))


def matching(phrase: str) -> Q:
    """Return the filter for skills that have the phrase in their name or in a live text."""
    if not (wanted := folded(phrase)):
        return Q()
    texts = Text.objects.filter(_holds(wanted, "pk"), pk__in=_likely(wanted))
    few = dict(texts.values_list("id", "skill")[:_FEW_TEXTS])
    is_rare = len(few) < _FEW_TEXTS
    files = TextFile.objects.filter(Q(text__in=list(few)) if is_rare else _holds(wanted))
    # Unlike EXISTS, this is only ever asked skill by skill, so a page stops once it is full.
    first = files.filter(revision=OuterRef("live")).values("text")[:1]
    has_it = Q(IsNull(Subquery(first), False))
    return (
        Q(name__contains=wanted)
        # A description may be written with escapes, and is known before a worker stores old texts.
        | Q(live_description__icontains=phrase.strip())
        | (Q(id__in=set(few.values())) & has_it if is_rare else has_it)
    )


def matches_in(skills: Sequence[Skill], phrase: str, most: int) -> dict[UUID, list[Match]]:
    """Return, by each skill's id, the first lines of its live revision that hold the phrase."""
    found: dict[UUID, list[Match]] = defaultdict(list)
    if not (wanted := folded(phrase)):
        return found
    by_revision = {skill.live_id: skill.id for skill in skills if skill.live_id}
    rows = TextFile.objects.filter(_holds(wanted), revision__in=by_revision)
    rows = rows.annotate(size=Length("text__content"))
    files, longest = defaultdict(list), 1
    for revision, path, key, size in rows.values_list("revision", "path", "text", "size"):
        files[by_revision[revision]].append((path != SKILL_MD, path, key))
        longest = max(longest, size)
    first = {skill: sorted(each)[:most] for skill, each in files.items()}
    texts = Text.objects.filter(pk__in=[key for each in first.values() for _, _, key in each])
    pattern = re.compile(r"\s+".join(map(re.escape, wanted.split())))
    memory.expect(16 * longest)
    contents = texts.values_list("id", "content").iterator(memory.LIGHT_BYTES // (8 * longest) + 1)
    lines = {key: list(islice(_lines(content, pattern), most)) for key, content in contents}
    for skill, each in first.items():
        found[skill] = [Match(path, *line) for _, path, key in each for line in lines[key]][:most]
    return found


def folded(text: str) -> str:
    """Return text as searches compare it: in one case and Unicode form, with single spaces."""
    return "".join(_folded_pieces(text))


def having_words(text: str, *fields: str) -> Q:
    """Return the filter for rows that have each word in one of these short fields, in any case."""
    words = text.split()[:MAX_WORDS]
    return Q(*(reduce(or_, (_containing(field, word) for field in fields)) for word in words))


def _containing(field: str, word: str) -> Q:
    if word.isascii():
        return Q(**{f"{field}__icontains": word})
    # SQLite, and PostgreSQL in the C locale, know the cases of ASCII letters only.
    cases = (sorted({each, each.lower(), each.upper(), each.title()}) for each in word)
    pattern = "".join(f"(?:{'|'.join(map(re.escape, forms))})" for forms in cases)
    return Q(**{f"{field}__regex": pattern})


def _runs_of(text: str) -> list[int]:
    around_spaces = (match[1] for match in _AROUND_A_SPACE.finditer(text))
    return _numbers(chain(_short_runs(text), around_spaces))


def _short_runs(text: str) -> Iterator[str]:
    """Yield them part by part, since nearly every run of a long text may be a new one."""
    for at in range(0, len(text), _PART):
        threes = _threes(f"{text[at : at + _PART + 2]}  ")
        yield from {run[:length] for run in threes for length in (1, 2, 3)}


def _add_to_index(key: int, runs: list[int]) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "INSERT INTO skills_runs VALUES (%s, %s::integer[]) "
                "ON CONFLICT (id) DO UPDATE SET runs = EXCLUDED.runs",
                [key, runs],
            )
        else:
            words = " ".join(map(str, runs))
            cursor.execute("INSERT INTO skills_runs (rowid, runs) VALUES (%s, %s)", [key, words])


def _likely(wanted: str) -> RawSQL:
    """Return the query for texts that may hold the phrase: by the index, or as yet outside it."""
    rarest = _numbers(_AROUND_A_SPACE.findall(wanted))
    runs = [*rarest, *_numbers(_threes(wanted) or {wanted})][:_RUNS_ASKED]
    rest = "UNION ALL SELECT id FROM skills_text WHERE NOT indexed"
    if connection.vendor == "postgresql":
        return RawSQL(f"SELECT * FROM skills_texts_with(%s::integer[]) {rest}", [runs])
    return RawSQL(f"SELECT rowid FROM skills_runs(%s) {rest}", [" ".join(map(str, runs))])


def _holds(wanted: str, key: str = "text") -> IsNull:
    """Return the condition that the text whose id is in the field `key` holds the phrase.

    A planner takes long texts for cheap to read. As a subquery, this is asked last.
    """
    holding = Text.objects.filter(pk=OuterRef(key), folded__contains=wanted).values("id")
    return IsNull(Subquery(holding), False)


def _lines(content: str, pattern: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """Yield the number of each line in which the pattern starts, and the part around it."""
    caseless, lines = "".join(_caseless_pieces(content)), content.split("\n")
    start = number = 0
    while match := pattern.search(caseless, start):
        number += caseless.count("\n", start, match.start())
        line, begins = lines[number], caseless.rfind("\n", 0, match.start()) + 1
        ends = caseless.find("\n", match.start()) + 1 or len(caseless)
        # Folding can change a line's length, so the column is in proportion.
        column = (match.start() - begins) * len(line) // (ends - begins)
        left = max(0, min(column - EXCERPT // 4, len(line) - EXCERPT))
        part = line[left : left + EXCERPT].strip()
        yield number + 1, "…" * (left > 0) + part + "…" * (left + EXCERPT < len(line))
        start, number = ends, number + 1


def _folded_pieces(text: str) -> list[str]:
    pieces = [_SPACES.sub(" ", piece) for piece in _caseless_pieces(text)] or [""]
    pieces[0] = pieces[0].lstrip()
    pieces[-1] = pieces[-1].rstrip()
    return pieces


def _caseless_pieces(text: str) -> Iterator[str]:
    """Yield the text in one case and form. All at once, that takes 12 bytes a character."""
    for piece in _PIECE.finditer(text):
        lowered = unicodedata.normalize("NFKC", piece[0]).casefold()
        # Turkish has a capital i with a dot, and a small one without.
        yield lowered.replace("i\u0307", "i").replace("\u0131", "i")


def _threes(text: str) -> set[str]:
    return set(map("".join, set(zip(text, text[1:], text[2:], strict=False))))


def _numbers(runs: Iterable[str]) -> list[int]:
    return sorted({crc32(run.encode()) % _BUCKETS for run in runs})
