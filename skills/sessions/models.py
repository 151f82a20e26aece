"""Sessions: what each was offered, what it read, and how its runs ended."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Service, Tenant, Token
from core.database import new_id
from skills.agents.models import Agent, AgentVersion, Canary
from skills.models import Revision, Trust


class Catalog(models.Model):
    """Never changes. Its id is a hash of its inputs, so like sessions share one row."""

    id = models.UUIDField(primary_key=True)
    agent_version = models.ForeignKey(AgentVersion, models.PROTECT, related_name="catalogs")
    text = models.TextField(blank=True)
    sha256 = models.CharField(max_length=64)
    tokens = models.PositiveIntegerField()
    dropped = models.JSONField(help_text="Names that did not fit.")
    shadowed = models.JSONField(help_text="MCP prompts left out because their name was in use.")
    tools = models.TextField(help_text="JSON, as text because jsonb would reorder its keys.")
    load_skills = models.PositiveIntegerField()
    load_tokens = models.PositiveIntegerField()
    erasable = models.BooleanField(
        default=False, help_text="It quotes MCP prompts, so it goes with its last session."
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.sha256[:12]


class Pin(models.Model):
    """One entry of a catalog: a revision, or what the runtime declared of an MCP prompt."""

    class Kind(models.TextChoices):
        SKILL = "skill"
        MANUAL = "manual", "Manual-only skill"
        PROMPT = "prompt", "MCP prompt"

    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="pins", db_index=False)
    position = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.SKILL)
    name = models.CharField(max_length=64)
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="pins")
    prompt = models.JSONField(null=True, help_text="Its server, description and hash; no text.")
    erasable = models.BooleanField(
        default=False, help_text="The catalog's, here for the trigger to see."
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["catalog", "name"], name="pinned_once"),
            models.CheckConstraint(
                condition=Q(kind="prompt") ^ Q(prompt__isnull=True), name="prompt_pin_has_prompt"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Session(models.Model):
    class Kind(models.TextChoices):
        CONVERSATION = "conversation"
        REVIEW = "review"
        HOST = "host", "Raw files"

    id = models.UUIDField(primary_key=True, default=new_id)
    kind = models.CharField(
        max_length=16, choices=Kind, default=Kind.CONVERSATION, db_default=Kind.CONVERSATION
    )
    # A constraint would make every open lock these three rows, which all opens share. Nothing
    # deletes them, and the constraints of tokens and agent versions would refuse it.
    tenant = models.ForeignKey(
        Tenant, models.PROTECT, related_name="sessions", db_index=False, db_constraint=False
    )
    service = models.ForeignKey(
        Service, models.PROTECT, related_name="sessions", db_index=False, db_constraint=False
    )
    agent = models.ForeignKey(
        Agent, models.PROTECT, related_name="sessions", db_index=False, db_constraint=False
    )
    catalog = models.ForeignKey(Catalog, models.PROTECT, related_name="sessions")
    external_id = models.CharField(max_length=200, null=True)  # noqa: DJ001 (unique when set)
    available_tools = models.JSONField(null=True, help_text="Null if the runtime did not say.")
    parent = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        related_name="children",
        db_index=False,
        help_text="Set on a background review's session.",
    )
    parent_run_id = models.CharField(max_length=200, blank=True)
    canary = models.ForeignKey(
        Canary, models.PROTECT, null=True, related_name="+", db_index=False, db_constraint=False
    )
    on_candidate = models.BooleanField(null=True, help_text="Its side of that canary.")
    canary_key = models.CharField(  # noqa: DJ001 (null like the two above)
        max_length=32, null=True, help_text="A digest. Sessions that share it count as one."
    )
    created_at = models.DateTimeField(default=timezone.now)
    erased_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["service", "external_id", "kind"],
                condition=Q(external_id__isnull=False),
                name="one_external_id",
            )
        ]
        indexes = [
            models.Index(fields=["tenant", "-created_at"], name="session_newest"),
            models.Index(fields=["agent", "-created_at"], name="session_by_agent"),
            models.Index(
                fields=["parent"], condition=Q(parent__isnull=False), name="session_by_parent"
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)


class Load(models.Model):
    """One read of a skill by a session. An unloaded row stays, as the record of that read."""

    class Kind(models.TextChoices):
        CONTEXT = "context", "Loaded"
        DOWNLOAD = "download", "Downloaded"

    session = models.ForeignKey(Session, models.PROTECT, related_name="loads", db_index=False)
    sequence = models.PositiveIntegerField(
        help_text="Of two loads that saw the same state, only one can take the next number."
    )
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.CONTEXT)
    name = models.CharField(max_length=64)
    revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="loads", db_index=False
    )
    trust = models.CharField(max_length=32, choices=Trust)
    path = models.TextField(blank=True, help_text="Empty for the body.")
    tokens = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    unloaded_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "sequence"], name="one_load_at_a_time")
        ]
        indexes = [
            models.Index(fields=["revision", "-session"], name="load_by_revision"),
            models.Index(fields=["session"], condition=Q(unloaded_at=None), name="load_held"),
        ]

    def __str__(self) -> str:
        return f"{self.name}/{self.path}" if self.path else self.name


class Run(models.Model):
    """How one of the runtime's runs ended, as the runtime reported it."""

    class Status(models.TextChoices):
        COMPLETED = "completed"
        FAILED = "failed"
        CANCELLED = "cancelled"

    ENDED = (Status.COMPLETED, Status.FAILED)
    """A cancelled run says nothing of how well it went."""

    session = models.ForeignKey(Session, models.PROTECT, related_name="runs", db_index=False)
    run_id = models.CharField(max_length=200)
    status = models.CharField(max_length=16, choices=Status)
    tool_calls = models.PositiveIntegerField()
    token = models.ForeignKey(
        Token,
        models.PROTECT,
        null=True,
        related_name="+",
        db_index=False,
        help_text="The reporter's, with which a later review acts.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "run_id"], name="one_run_id")]
        indexes = [models.Index(fields=["run_id"], name="run_by_own_id")]

    def __str__(self) -> str:
        return self.run_id


class CanaryKey(models.Model):
    """The run by which a key counts in a canary: the first of its sessions' to end."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="+")
    canary = models.ForeignKey(Canary, models.PROTECT, related_name="+", db_index=False)
    key = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["canary", "key"], name="one_run_a_key")]

    def __str__(self) -> str:
        return self.key


class CanaryDay(models.Model):
    """What one side of a canary came to, by the day on which its runs ended."""

    canary = models.ForeignKey(Canary, models.PROTECT, related_name="days", db_index=False)
    on_candidate = models.BooleanField()
    day = models.DateField()
    sessions = models.PositiveIntegerField(default=0, help_text="That had their first run end.")
    keys = models.PositiveIntegerField(default=0, help_text="The same, of keys.")
    scored = models.PositiveIntegerField(default=0, help_text="Keys measured by a score.")
    total = models.FloatField(default=0, help_text="Of the keys' measures, each from 0 to 1.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["canary", "on_candidate", "day"], name="one_canary_day")
        ]

    def __str__(self) -> str:
        return f"{self.canary} on {self.day}"


class Transcript(models.Model):
    """A run's messages. They have their own row, so that lists stay light and they can go first."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True)
    entries = models.JSONField(help_text="Masked and cut; each has a role, a tool and a text.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        db_table = "reviews_transcript"

    def __str__(self) -> str:
        return f"Transcript of {self.run}"
