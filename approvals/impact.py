"""What approving a proposal would do to agents, and how far a revision has already reached."""

from dataclasses import dataclass
from typing import Self

from django.db.models import Exists, OuterRef, QuerySet

from approvals.models import Operation, Proposal
from skills.agents.effects import Effect, Forecast, file_tokens
from skills.entries import is_manual_only
from skills.models import Revision, Skill
from skills.sessions.models import Load, Session


@dataclass(frozen=True, slots=True)
class Tokens:
    entry: int
    body: int
    files: dict[str, int]
    manual: bool = False
    """If so, the entry is in no catalog's text."""

    @classmethod
    def of(cls, revision: Revision | None) -> Self:
        if revision is None:
            return cls(0, 0, {})
        manual = is_manual_only(revision.manifest)
        return cls(revision.entry_tokens, revision.body_tokens, file_tokens(revision), manual)

    def as_revision(self, name: str) -> Revision:
        """Return as much of the unwritten revision as a forecast reads."""
        return Revision(
            skill=Skill(name=name),
            manifest={"disable-model-invocation": str(self.manual)},
            entry_tokens=self.entry,
            body_tokens=self.body,
            files=[{"path": path, "tokens": tokens} for path, tokens in self.files.items()],
        )


@dataclass(frozen=True, slots=True)
class Impact:
    before: Tokens
    after: Tokens
    floating: list[Effect]
    pinned: list[Effect]

    @property
    def token_changes(self) -> list[tuple[str, int, int]]:
        before, after = self.before, self.after
        parts = [
            ("catalog entry", before.entry, after.entry),
            ("body", before.body, after.body),
            ("other files", sum(before.files.values()), sum(after.files.values())),
        ]
        return [(part, was, now) for part, was, now in parts if was or now]


def impact_of(proposal: Proposal) -> Impact:
    """Return what a pending proposal would do to each agent's current version."""
    after = Tokens(**proposal.text.tokens)
    archives = proposal.operation == Operation.ARCHIVE
    live = proposal.fallback if archives else after.as_revision(proposal.name)
    effects = Forecast(proposal.tenant).change(proposal.name, live)
    return Impact(
        before=Tokens.of(proposal.base),
        after=after,
        floating=[effect for effect in effects if not effect.pinned_to],
        pinned=[effect for effect in effects if effect.pinned_to],
    )


def first_reads(revision: Revision) -> QuerySet[Load]:
    """Return one load or download for each session that read the revision."""
    loads = _loads(revision)
    earlier = loads.filter(session=OuterRef("session"), sequence__lt=OuterRef("sequence"))
    return loads.filter(~Exists(earlier))


def proposals_by_readers(revision: Revision) -> QuerySet[Proposal]:
    """Return the proposals of the sessions that read a revision, and of their reviews."""
    readers = _loads(revision).values("session")
    reviews = Session.objects.filter(parent__in=readers).values("id")
    # No condition on the tenant, which would lead the database through all of its proposals.
    return Proposal.objects.filter(session__in=readers.union(reviews))


def _loads(revision: Revision) -> QuerySet[Load]:
    return Load.objects.filter(
        revision__in=list(revision.same_content().values_list("pk", flat=True))
    )
