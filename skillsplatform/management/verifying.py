"""Walking every revision, and naming those whose archive is missing or corrupt."""

from collections.abc import Callable, Iterator

from skills.models import Revision
from skills.verify import fault_in
from skillsplatform.management.progress import with_progress


def every_revision() -> Iterator[Revision]:
    revisions = Revision.objects.select_related("skill__tenant").defer("body", "manifest")
    yield from with_progress(revisions.order_by("id").iterator(200), revisions.count())


def name_the_damaged(note: Callable[[str], None]) -> tuple[int, int]:
    """How many revisions there are, and how many of them were named."""
    checked = damaged = 0
    for revision in every_revision():
        checked += 1
        if fault := fault_in(revision):
            damaged += 1
            note(f"{revision.skill.tenant}: {fault}")
    return checked, damaged
