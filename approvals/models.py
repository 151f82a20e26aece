"""Proposals: frozen changes that wait for a person."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Max, Q
from django.db.models.functions import Length
from django.utils import timezone

from accounts.models import Team, Tenant, Token, Via
from approvals.diffs import withhold_credentials
from core import memory
from core.database import new_id
from skills.agents.models import Agent
from skills.models import FEW_BODIES, Draft, Revision, Skill, Source
from skills.sessions.models import Session

ERASED_NAME = "erased"


class Operation(models.TextChoices):
    CREATE = "create"
    EDIT = "edit"
    PATCH = "patch"
    ARCHIVE = "archive"


class Proposals(models.QuerySet["Proposal"]):
    def pending(self) -> Self:
        """Return the proposals that can still be decided, even if expiry has not caught up."""
        return self.filter(status=Proposal.Status.PENDING, expires_at__gt=timezone.now())


class Proposal(models.Model):
    class Kind(models.TextChoices):
        AUTHORING = "SKILL_AUTHORING", "Agent's proposal"
        CHANGE = "SKILL_CHANGE", "Person's change"
        SUGGESTION = "SKILL_SUGGESTION", "Suggestion"

    class Status(models.TextChoices):
        PENDING = "pending"
        APPROVED = "approved"
        DENIED = "denied"
        EXPIRED = "expired"
        STALE = "stale"
        CANCELLED = "cancelled"

    class Origin(models.TextChoices):
        FOREGROUND = "foreground"
        REVIEW = "review"
        EDIT = "edit"
        IMPORT = "import"
        COPY = "copy"
        AMENDMENT = "amendment"
        ADOPTION = "adoption"
        IMPROVEMENT = "improvement"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="proposals", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.AUTHORING)
    origin = models.CharField(max_length=16, choices=Origin)
    follows = models.ForeignKey("self", models.PROTECT, null=True, related_name="followers")
    author = models.CharField(
        max_length=254, blank=True, help_text="Who wrote this round. Empty if a model did."
    )
    principal = models.CharField(max_length=254, help_text="Whom its revision will name.")
    token = models.ForeignKey(Token, models.PROTECT, null=True, related_name="proposals")
    # Set where the text began with a model, so that erasing that session reaches it.
    agent = models.ForeignKey(
        Agent, models.PROTECT, null=True, related_name="proposals", db_index=False
    )
    session = models.ForeignKey(Session, models.PROTECT, null=True, related_name="proposals")
    run_id = models.CharField(max_length=200, blank=True, help_text="Empty once erased.")
    invocation_id = models.CharField(max_length=200, blank=True)
    arguments_sha256 = models.CharField(max_length=64)
    authoring_version = models.PositiveIntegerField(
        null=True, help_text="Under which a model first wrote it, if that was 3 or later."
    )

    operation = models.CharField(max_length=16, choices=Operation)
    name = models.CharField(max_length=64)
    source = models.CharField(max_length=16, choices=Source, default=Source.AGENT)
    owner = models.ForeignKey(
        Team,
        models.SET_NULL,
        null=True,
        related_name="proposals",
        help_text="Its skill's, or the team that a new skill would belong to.",
    )
    summary = models.TextField(blank=True)
    forced = models.BooleanField(default=False, help_text="It may restore withdrawn content.")
    base = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Live when proposed."
    )
    base_head = models.PositiveIntegerField(help_text="The skill's head when proposed.")
    fallback = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Live after an archive."
    )
    draft = models.OneToOneField(
        Draft,
        models.SET_NULL,
        null=True,
        related_name="proposal",
        help_text="What would be live afterwards. Null if nothing would, or once erased.",
    )
    content_sha256 = models.CharField(max_length=64, blank=True)
    digest = models.CharField(max_length=64, help_text="Binds a decision to what was shown.")
    lines_added = models.PositiveIntegerField()
    lines_removed = models.PositiveIntegerField()
    flags = models.JSONField(default=list, help_text="Their kinds. The text has the details.")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.CharField(max_length=254, blank=True)
    closed_via = models.CharField(max_length=16, choices=Via, blank=True)
    reason = models.TextField(blank=True)
    changes_requested = models.BooleanField(default=False, help_text="Denied, but try again.")
    revision = models.OneToOneField(Revision, models.PROTECT, null=True, related_name="proposal")

    objects = Proposals.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["session", "invocation_id"], condition=Q(author=""), name="one_invocation"
            ),
            models.CheckConstraint(
                condition=(Q(kind="SKILL_CHANGE") & ~Q(author=""))
                | Q(kind="SKILL_AUTHORING", source="agent", session__isnull=False)
                | Q(kind="SKILL_SUGGESTION", session__isnull=False, revision=None)
                | Q(kind="SKILL_SUGGESTION", origin="improvement", revision=None),
                name="proposal_fits_its_kind",
            ),
            models.CheckConstraint(
                condition=Q(status="pending", closed_at=None)
                | (~Q(status="pending") & Q(closed_at__isnull=False)),
                name="closed_proposal_says_when",
            ),
        ]
        indexes = [
            models.Index(fields=["tenant", "-id"], name="proposal_newest"),
            models.Index(fields=["tenant", "status", "-id"], name="proposal_by_status"),
            models.Index(fields=["tenant", "name", "-id"], name="proposal_by_name"),
            models.Index(fields=["agent", "-id"], name="proposal_by_agent"),
            models.Index(
                fields=["expires_at"], condition=Q(status="pending"), name="proposal_by_expiry"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.operation} {self.name}"

    @property
    def title(self) -> str:
        """What a page calls its skill."""
        return (
            "a skill whose name was erased"
            if self.name == ERASED_NAME and self.session_id and not self.summary
            else self.name
        )

    @property
    def verb(self) -> str:
        return "Retire" if self.retires else self.get_operation_display()

    @property
    def current_revision(self) -> int | None:
        if self.operation == Operation.CREATE:
            return None
        return self.base.number if self.base else 0

    @property
    def proposed_revision(self) -> int | None:
        return None if self.operation == Operation.ARCHIVE else self.base_head + 1

    @property
    def successor(self) -> "Proposal | None":
        """What its decider wrote in its place, by amending or adopting it."""
        if not (self.changes_requested or self.is_suggestion):
            return None
        own = {self.Origin.AMENDMENT, self.Origin.ADOPTION}
        theirs = (each for each in self.followers.all() if each.origin in own)
        # An author's next try, after someone else sent it back, takes nobody's place.
        return next((x for x in theirs if not x.author == self.author != self.closed_by), None)

    @property
    def is_suggestion(self) -> bool:
        return self.kind == self.Kind.SUGGESTION

    @property
    def retires(self) -> bool:
        """Whether it would retire its skill, which a third party has removed."""
        return self.kind == self.Kind.CHANGE and self.operation == Operation.ARCHIVE

    @property
    def third_party_placement(self) -> Any:
        """The `Placement` that says where a third party's repository has this, or None."""
        placement = getattr(self, "placement", None) if self.kind == self.Kind.CHANGE else None
        return placement if placement and placement.repository.third_party else None

    @property
    def conflicts(self) -> list[str]:
        """The paths in which a third party's update conflicts with a local fix."""
        placed = self.origin == self.Origin.IMPORT and hasattr(self, "placement")
        return self.placement.conflicts if placed else []

    @property
    def outcome(self) -> str:
        """Its status, in the word for the decision that led to it."""
        if self.changes_requested:
            return "Amended" if self.successor else "Changes requested"
        if self.is_suggestion and self.status == self.Status.APPROVED:
            return "Adopted"
        return self.get_status_display()

    @property
    def expires_soon(self) -> bool:
        return self.expires_at - timezone.now() <= timedelta(days=1)

    @property
    def diff(self) -> str:
        """The whole canonical diff; empty once the text is erased."""
        if not hasattr(self, "text"):
            return ""
        return withhold_credentials(self.text.diff, lambda: self.text.before)[0]


class ProposalText(models.Model):
    """What a proposal shows, apart from its row so that lists stay light and erasure is a delete.

    This has the old side of each changed file and the draft has the new, so a proposal can be
    read while the package store is down.
    """

    proposal = models.OneToOneField(Proposal, models.CASCADE, primary_key=True, related_name="text")
    before = models.JSONField(help_text="Path to file.")
    replacements = models.JSONField(default=list, help_text="If it was proposed as such.")
    comments = models.JSONField(default=list, help_text="On lines, with a request for changes.")
    diff = models.TextField(blank=True)
    description = models.TextField(blank=True)
    flags = models.JSONField(default=list)
    tokens = models.JSONField(default=dict, help_text="Of the revision that would be live.")

    def __str__(self) -> str:
        return f"Text of {self.proposal}"


def with_diffs(proposals: Iterable[Proposal]) -> Iterator[Proposal]:
    """Yield the proposals in any order. A deferred diff is there only until the next is yielded.

    A diff may take megabytes, so a page of them is never held at once.
    """
    waiting = {}
    for each in proposals:
        if hasattr(each, "text") and "diff" in each.text.get_deferred_fields():
            waiting[each.id] = each
        else:
            yield each
    if not waiting:
        return
    texts = ProposalText.objects.filter(pk__in=list(waiting))
    memory.expect(40 * texts.aggregate(most=Max(Length("diff"), default=0))["most"])
    rows = texts.values_list("pk", "diff", "replacements")
    for key, diff, replacements in rows.iterator(FEW_BODIES):
        each = waiting.pop(key)
        each.text.diff, each.text.replacements = diff, replacements
        yield each
        del each.text.diff, each.text.replacements
    for each in waiting.values():  # These have just been erased.
        each.text.diff, each.text.replacements = "", []
        yield each


class Repeat(models.Model):
    """Another review that came to a suggestion which was already waiting."""

    proposal = models.ForeignKey(Proposal, models.PROTECT, related_name="repeats", db_index=False)
    session = models.ForeignKey(Session, models.PROTECT, related_name="repeats")
    summary = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["proposal", "session"], name="one_repeat")]

    def __str__(self) -> str:
        return f"Repeat of {self.proposal}"


class SuggestionOptIn(models.Model):
    """A skill that takes suggestions, whatever its tenant's switch says."""

    skill = models.OneToOneField(
        Skill, models.PROTECT, primary_key=True, related_name="suggestion_opt_in"
    )

    def __str__(self) -> str:
        return f"Suggestions for {self.skill}"
