"""Facts: what the checks that flag a proposal find in a whole package. None says that it is safe.

The checks take several times as long as the rest of an import. So a draft is examined at once if
it is small or its facts are to be shown, and any other revision by a worker.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from django.db import transaction

from approvals.diffs import diff_files
from approvals.flags.checks import content_flags
from approvals.flags.scanning import EXCERPT, Kind
from core import jobs, memory
from core.credentials import mask_credentials
from core.refusals import Refusal
from skills import search, store
from skills.facts import Fact, FactKind, store_facts
from skills.likeness import sketch_of
from skills.models import Draft, Examination, Revision
from skills.package import SKILL_MD, PackageFile
from skills.revisions import lock_skill

QUICK_BYTES = 200_000
"""As much text as one request or command examines, unless it is to show the facts."""
MAX_PER_FILE = 500
RETRY_AFTER = timedelta(minutes=5)
_PICTURES_AND_FONTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico", ".ttf", ".otf", ".woff2")

logger = logging.getLogger(__name__)


def facts_in(files: Iterable[PackageFile]) -> list[Fact]:
    """Return a package's facts, in the order of their kinds."""
    first: dict[tuple[str, str], Fact] = {}
    for file in sorted(files, key=lambda file: (file.path != SKILL_MD, file.path)):
        for fact in _facts_in(file):
            first.setdefault(_identity(fact), fact)
    return sorted(first.values(), key=lambda fact: FactKind.values.index(fact["kind"]))


def facts_of(revision: Revision | None) -> list[Fact]:
    """Return a revision's facts, from its files if no worker has come to it yet."""
    if revision is None:
        return []
    if not Examination.objects.filter(revision=revision, has_facts=True).exists():
        return facts_in(store.read_files(revision))
    rows = revision.facts.order_by("id")
    return [Fact(kind=r.kind, subject=r.subject, path=r.path, line=r.line) for r in rows]


def new_facts(before: Iterable[Fact], after: Iterable[Fact]) -> list[Fact]:
    """Return the facts of one package that an earlier one lacks. One that only moved is not new."""
    # What could not be checked before may hold anything now.
    known = {_identity(fact) for fact in before if fact["kind"] != FactKind.UNCHECKED}
    return [fact for fact in after if _identity(fact) not in known]


def examine_draft(
    draft: Draft, files: Sequence[PackageFile], most_bytes: float = QUICK_BYTES
) -> list[Fact] | None:
    """Give a counted draft its facts and return them, unless it has more text than this."""
    assert draft.counted is not None
    if "facts" not in draft.counted and text_bytes(files) <= most_bytes:
        draft.counted["facts"] = facts_in(files)
    facts: list[Fact] | None = draft.counted.get("facts")
    return facts


def text_bytes(files: Iterable[PackageFile]) -> int:
    return sum(len(file.content) for file in files if file.text)


def examine_due() -> None:
    """Give each waiting revision what it lacks: texts, facts, a place in the index and a sketch."""
    while row := jobs.claim(Examination.objects.filter(sketch=None), jobs.LONGEST_TERM):
        with memory.scope():
            _examine(row)


def _examine(row: Examination) -> None:
    try:
        _fill(row)
    except Refusal as refusal:
        logger.warning("A revision cannot be examined yet: %s", refusal.detail)
        jobs.release(row, RETRY_AFTER)
        return
    search.index_texts(row.revision)
    jobs.release(row, timedelta(), sketch=sketch_of(row.revision))


def _fill(row: Examination) -> None:
    if row.has_texts and row.has_facts:
        return
    revision, rows = row.revision, Examination.objects.filter(pk=row.pk)
    files = store.read_files(revision)
    facts = [] if row.has_facts else facts_in(files)
    texts = [] if row.has_texts else search.fold_files(files)
    with transaction.atomic():
        lock_skill(revision.skill_id)
        if rows.filter(has_texts=False).update(has_texts=True):
            search.store_texts(revision, texts)
        if rows.filter(has_facts=False).update(has_facts=True):
            store_facts(revision, facts)


def _facts_in(file: PackageFile) -> Iterator[Fact]:
    [diff] = diff_files([], [file])
    if diff.withheld:
        yield Fact(kind="credential", subject=file.path, path=file.path, line=None)
    elif file.text is None and not file.path.lower().endswith(_PICTURES_AND_FONTS):
        # One byte that is not UTF-8 hides a file from every check, and a shell still runs it.
        yield Fact(kind="unchecked", subject=file.path, path=file.path, line=None)
    for flag in content_flags([diff], most=MAX_PER_FILE):
        subjects = flag.subjects or [file.path]
        if flag.kind in {Kind.HIDDEN, Kind.COMMENT, Kind.MARKUP}:
            kind, subjects = "hidden", [flag.excerpt.strip() or file.path]
        else:
            kind = flag.fact or flag.kind.value
        for subject in subjects:
            # Decoding an escape can give a character that no database stores.
            text = subject.replace("\0", "\ufffd").encode(errors="replace").decode()
            shown = mask_credentials(text)[: 2 * EXCERPT]
            yield Fact(kind=kind, subject=shown, path=file.path, line=flag.line)


def _identity(fact: Fact) -> tuple[str, str]:
    return fact["kind"], fact["subject"]
