"""Proposals: frozen changes that wait for a person."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import Tenant, Token, Via
from skills.agents.models import Agent
from skills.models import Revision
from skills.sessions.models import Session

ERASED_NAME = "erased"


class Operation(models.TextChoices):
    CREATE = "create"
    EDIT = "edit"
    PATCH = "patch"
    ARCHIVE = "archive"


class Proposals(models.QuerySet["Proposal"]):
    def pending(self) -> Self:
        """Those that can still be decided, whether or not the periodic expiry has caught up."""
        return self.filter(status=Proposal.Status.PENDING, expires_at__gt=timezone.now())


class Proposal(models.Model):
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

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="proposals", db_index=False)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="proposals", db_index=False)
    session = models.ForeignKey(Session, models.PROTECT, related_name="proposals", db_index=False)
    token = models.ForeignKey(Token, models.PROTECT, related_name="proposals")
    origin = models.CharField(max_length=16, choices=Origin)
    principal = models.CharField(max_length=254)
    run_id = models.CharField(max_length=200, blank=True, help_text="Empty once erased.")
    invocation_id = models.CharField(max_length=200)
    arguments_sha256 = models.CharField(max_length=64)

    operation = models.CharField(max_length=16, choices=Operation)
    name = models.CharField(max_length=64)
    summary = models.TextField(blank=True)
    base = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Live when proposed."
    )
    base_head = models.PositiveIntegerField(help_text="The skill's head when proposed.")
    fallback = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Live after an archive."
    )
    content_sha256 = models.CharField(max_length=64, blank=True)
    digest = models.CharField(max_length=64, help_text="Binds a decision to what was shown.")
    lines_added = models.PositiveIntegerField()
    lines_removed = models.PositiveIntegerField()
    flags = models.JSONField(default=list, help_text="Their kinds. The draft has the details.")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.CharField(max_length=254, blank=True)
    closed_via = models.CharField(max_length=16, choices=Via, blank=True)
    reason = models.TextField(blank=True)
    revision = models.OneToOneField(Revision, models.PROTECT, null=True, related_name="proposal")

    objects = Proposals.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "invocation_id"], name="one_invocation"),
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
            if self.name == ERASED_NAME and not self.summary
            else self.name
        )

    @property
    def current_revision(self) -> int | None:
        if self.operation == Operation.CREATE:
            return None
        return self.base.number if self.base else 0

    @property
    def proposed_revision(self) -> int | None:
        return None if self.operation == Operation.ARCHIVE else self.base_head + 1

    @property
    def expires_soon(self) -> bool:
        return self.expires_at - timezone.now() <= timedelta(days=1)

    @property
    def diff(self) -> str:
        """The whole canonical diff; empty once the text is erased."""
        return self.draft.diff if hasattr(self, "draft") else ""


class Draft(models.Model):
    """A proposal's text, apart from its row so that lists stay light and erasure is a delete.

    Both sides are kept, so that a proposal can be read while the package store is down.
    """

    proposal = models.OneToOneField(Proposal, models.CASCADE, primary_key=True)
    before = models.JSONField(help_text="Path to text.")
    after = models.JSONField(help_text="Path to text.")
    diff = models.TextField(blank=True)
    description = models.TextField(blank=True)
    flags = models.JSONField(default=list)
    tokens = models.JSONField(default=dict, help_text="Of the revision that would be live.")

    def __str__(self) -> str:
        return f"Draft of {self.proposal}"
