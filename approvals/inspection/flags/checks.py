"""Running every check of a diff. One that breaks or runs out of time becomes a flag itself."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from approvals.inspection.diffs import FileDiff
from approvals.inspection.flags import content
from approvals.inspection.flags.addresses import addresses
from approvals.inspection.flags.hosts import host_actions
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.markup import hidden_markup
from approvals.inspection.flags.scan import Scan

MOST_OF_A_KIND = 20
_CHECKS = (
    content.omissions,
    host_actions,
    content.hidden_characters,
    hidden_markup,
    content.credentials,
    addresses,
    content.scripts,
    content.deletions,
    content.front_matter,
)

logger = logging.getLogger(__name__)


def content_flags(diffs: Sequence[FileDiff], *, is_archive: bool = False) -> list[Flag]:
    scan = Scan(diffs)
    # An archive is a deletion by definition.
    checks = [check for check in _CHECKS if not (is_archive and check is content.deletions)]
    return [flag for check in checks for flag in _guarded(check.__name__, partial(check, scan))]


def _guarded(name: str, check: Callable[[], Iterable[Flag]]) -> list[Flag]:
    lines: dict[object, Flag] = {}
    try:
        for flag in check():
            if len(lines) == MOST_OF_A_KIND:
                return [*lines.values(), Flag(flag.kind, "There are more. Read the whole diff.")]
            about = flag.note if flag.kind == Kind.ADDRESS else flag.skill
            lines.setdefault((flag.kind, flag.path, flag.line, about), flag)
    except Exception as error:
        # No traceback, since its message could quote the proposal.
        logger.warning("The check for %s ended with %s.", name, type(error).__name__)
        note = f"The check for {name.replace('_', ' ')} did not finish. Look for them yourself."
        return [*lines.values(), Flag(Kind.UNCHECKED, note)]
    return list(lines.values())
