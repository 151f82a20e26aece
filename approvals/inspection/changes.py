"""A change to one skill: both packages, and their diff."""

from collections.abc import Sequence
from dataclasses import dataclass

from approvals.inspection.diffs import FileDiff
from skills.models import Revision, Skill
from skills.package import Package, PackageFile


@dataclass(frozen=True, slots=True)
class Change:
    skill: Skill | None
    """As it was when the change was built; None for a create."""
    before: Sequence[PackageFile]
    after: Sequence[PackageFile]
    package: Package | None
    """None for an archive."""
    fallback: Revision | None
    diffs: list[FileDiff]
    diff: str

    @property
    def base(self) -> Revision | None:
        return self.skill.live if self.skill else None
