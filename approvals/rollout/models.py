"""Evidence and activations, which open the gate."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Tenant
from approvals.rollout.verdict import Verdict


class ForCombination(models.Model):
    """Holds for one tenant, model policy, policy profile and authoring version, and no other."""

    model_policy = models.CharField(max_length=100)
    policy_profile = models.CharField(max_length=100)
    authoring_version = models.PositiveIntegerField()

    class Meta:
        abstract = True


class Evidence(ForCombination):
    """The pairs of one upload or one trial. It never changes and is never deleted."""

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
