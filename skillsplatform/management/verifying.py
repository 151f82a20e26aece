"""Walking every revision, and naming those whose archive is damaged or holds credentials."""

from collections.abc import Callable, Iterator

from skills.models import Revision
from skills.package.errors import printable
from skills.verify import examine
from skillsplatform.management.progress import with_progress


def every_revision() -> Iterator[Revision]:
    revisions = Revision.objects.select_related("skill__tenant").defer("body", "manifest")
    yield from with_progress(revisions.order_by("id").iterator(200), revisions.count())


def name_the_damaged(note: Callable[[str], None]) -> tuple[int, int]:
    """How many revisions there are, and how many of them are damaged."""
    checked = damaged = 0
    for revision in every_revision():
        checked += 1
        fault, paths = examine(revision)
        if fault:
            damaged += 1
            note(f"{revision.skill.tenant}: {fault}")
        elif paths:
            names = printable(", ".join(paths))
            note(f"{revision.skill.tenant}: {revision} is whole, but holds credentials: {names}.")
    return checked, damaged
