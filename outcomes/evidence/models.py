"""Trials that are run for the rollout gate, and the labels that the built-in runner stands for."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Tenant
from approvals.rollout.models import Evidence
from outcomes.trials.models import Trial


class EvidenceTrial(models.Model):
    """A trial that is run to become evidence. Uploaded evidence has no such row."""

    trial = models.OneToOneField(Trial, models.PROTECT, primary_key=True, related_name="for_gate")
    authoring_version = models.PositiveIntegerField(help_text="The product's, at the start.")
    left_out = models.PositiveIntegerField(help_text="Cases kept from the proposals' own runs.")
    policy_tests = models.PositiveIntegerField(default=0, help_text="In the pairs recorded.")
    evidence = models.OneToOneField(Evidence, models.PROTECT, null=True, related_name="tried")
    settled = models.BooleanField(default=False, help_text="Recorded, or it never will be.")

    class Meta:
        indexes = [
            models.Index(fields=["trial"], condition=Q(settled=False), name="evidence_awaited")
        ]

    def __str__(self) -> str:
        return f"Trial {self.trial_id}, for the gate"

    @property
    def why_no_evidence(self) -> str:
        if self.evidence_id or not self.settled:
            return ""
        if self.trial.verdict and self.trial.tally.is_sound and self.trial.is_unread:
            return "The agent never loaded an authored skill, so its wins show nothing."
        return self.trial.reason or "Over a fifth of its cases are missing, so it shows nothing."


class Declaration(models.Model):
    """An admin's word that agents with these labels run on this model."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="declarations", db_index=False)
    model_policy = models.CharField(max_length=100)
    policy_profile = models.CharField(max_length=100)
    model = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "model_policy", "policy_profile"], name="one_declaration"
            )
        ]

    def __str__(self) -> str:
        return f"{self.model_policy} / {self.policy_profile} is {self.model}"
