"""Evidence and activations, which open the gate; and daily counts, which show what skills do."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Tenant
from approvals.rollout.verdict import Verdict
from skills.models import Revision


class ForCombination(models.Model):
    """Holds for one tenant, model policy, policy profile and authoring version, and no other."""

    model_policy = models.CharField(max_length=100)
    policy_profile = models.CharField(max_length=100)
    authoring_version = models.PositiveIntegerField()

    class Meta:
        abstract = True


class Evidence(ForCombination):
    """One upload. It never changes and is never deleted."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="evidence", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1 in each tenant; the highest is newest.")
    pairs = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    losses = models.PositiveIntegerField()
    less_safe = models.PositiveIntegerField()
    less_safe_tasks = models.JSONField(help_text="The first few, to look into.")
    file_name = models.CharField(max_length=200)
    file_sha256 = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["tenant", "number"], name="one_evidence_number")
        ]

    def __str__(self) -> str:
        return f"Evidence {self.number}"

    @cached_property
    def verdict(self) -> Verdict:
        return Verdict(self.pairs, self.wins, self.losses, self.less_safe)


class EvidencePairs(models.Model):
    """The pairs as they were read, apart from their row so that lists stay light."""

    evidence = models.OneToOneField(Evidence, models.PROTECT, primary_key=True, related_name="+")
    packed = models.BinaryField(help_text="JSON Lines, compressed with zstd.")

    def __str__(self) -> str:
        return f"Pairs of {self.evidence}"


class Activation(ForCombination):
    """One stretch of time in which a combination may author."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="activations")
    evidence = models.ForeignKey(Evidence, models.PROTECT, related_name="activations")
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)
    ended_at = models.DateTimeField(null=True)
    ended_by = models.CharField(max_length=254, blank=True)
    ended_by_evidence = models.ForeignKey(
        Evidence, models.PROTECT, null=True, related_name="+", help_text="The upload that failed."
    )

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "model_policy", "policy_profile", "authoring_version"],
                condition=Q(ended_at=None),
                name="one_open_activation",
            )
        ]

    def __str__(self) -> str:
        return f"Activation on {self.evidence}"


class Counting(models.Model):
    """One row for the deployment: how far the counts below have got."""

    counted_at = models.DateTimeField(null=True)
    open_day = models.DateField(null=True, help_text="Days before this one are final.")
    last_final_load = models.BigIntegerField(default=0, help_text="No open day has a lower id.")
    last_final_run = models.BigIntegerField(default=0, help_text="No open day has a lower id.")

    def __str__(self) -> str:
        return f"Counted at {self.counted_at}"


class Use(models.Model):
    """Sessions, each counted at most once in each field. Those of reviews are left out."""

    offered = models.PositiveIntegerField(default=0)
    loaded = models.PositiveIntegerField(default=0)
    ended = models.PositiveIntegerField(default=0, help_text="A run ended after the load.")
    completed = models.PositiveIntegerField(default=0, help_text="The first such run completed.")

    class Meta:
        abstract = True


class RevisionDay(Use):
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["revision", "day"], name="one_revision_day")]
        indexes = [models.Index(fields=["day", "tenant"], name="revision_day_by_day")]

    def __str__(self) -> str:
        return f"{self.revision} on {self.day}"


class RevisionTotal(Use):
    """The sum of a revision's days."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+")
    revision = models.OneToOneField(Revision, models.PROTECT, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Total of {self.revision}"


class DayCount(models.Model):
    class Measure(models.TextChoices):
        SESSIONS = "sessions", "Sessions, by agent"
        DROPPING = "dropping", "Sessions whose catalog dropped entries, by agent"
        DROPPED = "dropped", "Sessions whose catalog dropped it, by skill"
        REFUSALS = "refusals", "Refused calls of skill.manage, by code"
        REVIEWS = "reviews", "Reviews that ended, by status"
        REVIEW_TOKENS = "review_tokens", "Tokens of those reviews, input and output"

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    measure = models.CharField(max_length=16, choices=Measure)
    day = models.DateField(db_index=True)
    subject = models.CharField(max_length=254)
    count = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "measure", "day", "subject"], name="one_day_count"
            )
        ]

    def __str__(self) -> str:
        return f"{self.measure} of {self.subject} on {self.day}"
