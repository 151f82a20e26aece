"""Skills, their immutable revisions and what is known of those, and drafts of revisions."""

from typing import TypedDict

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Team, Tenant
from core.database import new_id
from core.jobs import Scheduled

MAX_QUARANTINE_REASON = 1000
FEW_BODIES = 5
"""A body can fill 4 MiB of memory, so a query for many defers it, or reads this many at a time."""
FEW_LISTS = 50
"""The same for manifests and lists of files, each of which can fill 400 KiB."""


class Source(models.TextChoices):
    """Who writes a skill. MCP prompts are never stored, so they are no source here."""

    BUILTIN = "builtin"
    OPERATOR = "operator"
    AGENT = "agent"


class Trust(models.TextChoices):
    TRUSTED = "trusted_configuration", "Trusted"
    UNTRUSTED = "external_untrusted", "Untrusted"


class FileFacts(TypedDict):
    """One item of `Revision.files`. Only a text file has a token count."""

    path: str
    size: int
    executable: bool
    sha256: str
    tokens: int | None


class Skill(models.Model):
    """A named skill. Its row is the lock that orders every change to its revisions."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="skills", db_index=False)
    name = models.CharField(max_length=64)
    source = models.CharField(max_length=16, choices=Source)
    owner = models.ForeignKey(Team, models.PROTECT, null=True, related_name="skills")
    head = models.PositiveIntegerField(default=0, help_text="The highest revision number.")
    live = models.OneToOneField(
        "Revision",
        models.PROTECT,
        null=True,
        related_name="+",
        help_text="The newest revision that is neither archived nor quarantined.",
    )
    live_description = models.TextField(
        blank=True, help_text="Copied here so that a search reads no wide revision rows."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "name"], name="one_skill_name"),
            models.CheckConstraint(condition=Q(source__in=Source.values), name="skill_source"),
        ]
        indexes = [models.Index(fields=["tenant", "source", "name"], name="skill_by_source")]

    def __str__(self) -> str:
        return self.name


class Revision(models.Model):
    """One version of a skill. Only `status`, the archive marker and `run_id` ever change."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        ARCHIVED = "archived"
        QUARANTINED = "quarantined"

    id = models.UUIDField(primary_key=True, default=new_id)
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    source = models.CharField(
        max_length=16, choices=Source, help_text="The skill's, here for the constraints to see."
    )
    trust = models.CharField(max_length=32, choices=Trust)
    content_sha256 = models.CharField(max_length=64)

    description = models.TextField()
    version = models.TextField(blank=True)
    required_tools = models.JSONField(default=list)
    manifest = models.JSONField()
    body = models.TextField()
    files = models.JSONField()
    warnings = models.JSONField(default=list)

    entry = models.TextField(help_text="This revision's line in a catalog.")
    entry_tokens = models.PositiveIntegerField()
    body_tokens = models.PositiveIntegerField()
    token_counter = models.CharField(max_length=32)

    created_at = models.DateTimeField(default=timezone.now)
    principal = models.CharField(max_length=254)
    invocation_id = models.CharField(max_length=200, blank=True)
    arguments_sha256 = models.CharField(max_length=64, blank=True)
    approver = models.CharField(max_length=254, blank=True)
    run_id = models.CharField(max_length=200, null=True)  # noqa: DJ001 (null once erased)

    archived_at = models.DateTimeField(null=True)
    archived_by = models.CharField(max_length=254, blank=True)
    archive_invocation_id = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["skill", "number"], name="one_revision_number"),
            models.CheckConstraint(condition=Q(number__gte=1), name="revisions_start_at_one"),
            models.CheckConstraint(
                condition=Q(source=Source.AGENT, trust=Trust.UNTRUSTED)
                | Q(source__in=[Source.BUILTIN, Source.OPERATOR], trust=Trust.TRUSTED),
                name="trust_follows_source",
            ),
            models.CheckConstraint(condition=~Q(principal=""), name="revision_has_principal"),
            models.CheckConstraint(
                condition=~Q(source=Source.AGENT)
                | ~(Q(invocation_id="") | Q(arguments_sha256="") | Q(approver="")),
                name="agent_revision_has_provenance",
            ),
            models.CheckConstraint(
                condition=Q(status="active", archived_at=None)
                | Q(status="archived", archived_at__isnull=False)
                | Q(status="quarantined"),
                name="status_follows_archive_marker",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.skill.name}@{self.number}"

    def same_content(self) -> "models.QuerySet[Revision]":
        """This revision, and any other of its skill with the same bytes."""
        same = self.skill.revisions.filter(content_sha256=self.content_sha256)
        return same.defer("body").order_by("number")


class Draft(models.Model):
    """A validated package that is not a revision. `skills.drafts` makes, reads and discards them.

    A draft is reached only through what points at it, and never by its hash. Two proposals or
    uploads with the same content have a draft each, so that erasing one leaves the other whole.
    """

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    name = models.CharField(max_length=64)
    source = models.CharField(max_length=16, choices=Source)
    number = models.PositiveIntegerField(help_text="That of the revision which it would become.")
    content_sha256 = models.CharField(max_length=64, help_text="Of the whole package.")
    base = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+", db_index=False)
    inherited = models.JSONField(default=list, help_text="The paths that it takes from its base.")
    warnings = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    counted = models.JSONField(null=True, help_text="Its revision's fields, once worked out.")
    archive = models.BinaryField(help_text="Its files, but for the inherited ones.")

    def __str__(self) -> str:
        return f"Draft of {self.name}"


class Quarantine(models.Model):
    """One emergency stop of one revision, and its release."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="quarantines")
    reason = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)
    released_at = models.DateTimeField(null=True)
    released_by = models.CharField(max_length=254, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["revision"], condition=Q(released_at=None), name="one_open_quarantine"
            )
        ]

    def __str__(self) -> str:
        return f"Quarantine of {self.revision}"


class Examination(Scheduled):
    """What has been worked out of a revision's files. A worker's last step is the sketch."""

    revision = models.OneToOneField(Revision, models.PROTECT, primary_key=True)
    has_texts = models.BooleanField(default=False)
    has_facts = models.BooleanField(default=False)
    sketch = models.BinaryField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(sketch=None), name="examination_due")
        ]

    def __str__(self) -> str:
        return f"Examination of {self.revision}"


class StoredFact(models.Model):
    """One `skills.facts.Fact` of a revision."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="facts", db_index=False)
    kind = models.CharField(max_length=16)
    subject = models.TextField()
    path = models.TextField()
    line = models.PositiveIntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["revision", "kind"], name="fact_by_revision")]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"


class Text(models.Model):
    """A text that some of a skill's files have, as searches compare it and as it is written."""

    skill = models.ForeignKey(Skill, models.PROTECT, related_name="+")
    sha256 = models.CharField(max_length=64)
    indexed = models.BooleanField(default=False)
    folded = models.TextField()
    content = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(indexed=False), name="text_unindexed")]

    def __str__(self) -> str:
        return self.sha256


class TextFile(models.Model):
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    path = models.TextField()
    text = models.ForeignKey(Text, models.PROTECT, related_name="files", db_index=False)

    class Meta:
        indexes = [models.Index(fields=["revision", "text"], name="text_by_revision")]

    def __str__(self) -> str:
        return self.path
