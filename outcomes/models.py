"""Scores of runs, and daily counts, which show what skills do."""

from django.db import models
from django.db.models import Q

from accounts.models import Tenant
from skills.models import Revision, Skill
from skills.sessions.models import Run

SUCCESS = "success"
"""The name of the score that figures, canaries and reviews use."""
POOR_BELOW = 0.5


class Score(models.Model):
    run = models.ForeignKey(Run, models.CASCADE, related_name="scores", db_index=False)
    name = models.CharField(max_length=64)
    value = models.FloatField()
    comment = models.TextField(blank=True)
    scored_at = models.DateTimeField()
    scored_by = models.CharField(max_length=254)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["run", "name"], name="one_score_a_name"),
            models.CheckConstraint(condition=Q(value__range=(0, 1)), name="score_from_0_to_1"),
        ]

    def __str__(self) -> str:
        return f"{self.name} {self.value:g}"

    @property
    def is_poor(self) -> bool:
        return self.name == SUCCESS and self.value < POOR_BELOW


class ScoreName(models.Model):
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    name = models.CharField(max_length=64)
    used_on = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_score_name")]

    def __str__(self) -> str:
        return self.name


class ScoredUse(models.Model):
    """A run's `success`, filed under a revision that its session had loaded by then.

    A session counts once for a revision, so only its first row is ever due or counted.
    """

    score = models.ForeignKey(Score, models.CASCADE, related_name="uses")
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="+", db_index=False)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    value = models.FloatField(help_text="The score's, here for the index of the worst.")
    mean = models.FloatField(help_text="In that first row, of all its session's values.")
    completed = models.BooleanField(help_text="The first run to end after the load did.")
    day = models.DateField(help_text="That run's.")
    counted = models.FloatField(null=True, help_text="The mean that the daily counts hold.")
    due = models.BooleanField(help_text="They have yet to take this mean in.")

    class Meta:
        indexes = [
            models.Index(fields=["skill", "value", "-id"], name="worst_scored"),
            models.Index(fields=["day"], name="scored_use_by_day"),
            models.Index(fields=["id"], condition=Q(due=True), name="scored_use_due"),
        ]

    def __str__(self) -> str:
        return f"{self.revision}: {self.value:g}"


class Counting(models.Model):
    """One row for the deployment: how far the counts below have got."""

    counted_at = models.DateTimeField(null=True)
    open_day = models.DateField(null=True, help_text="Days before this one are final.")
    last_final_load = models.BigIntegerField(default=0, help_text="No open day has a lower id.")
    last_final_run = models.BigIntegerField(default=0, help_text="No open day has a lower id.")

    class Meta:
        db_table = "rollout_counting"

    def __str__(self) -> str:
        return f"Counted at {self.counted_at}"


class Use(models.Model):
    """Sessions, each counted at most once in each field. Those of reviews are left out."""

    offered = models.PositiveIntegerField(default=0)
    loaded = models.PositiveIntegerField(default=0)
    ended = models.PositiveIntegerField(default=0, help_text="A run ended after the load.")
    completed = models.PositiveIntegerField(default=0, help_text="The first such run completed.")
    scored = models.PositiveIntegerField(default=0, help_text="Any such run has a success score.")
    correction = models.FloatField(
        default=0, help_text="What those scores add to `completed`, or take from it."
    )

    class Meta:
        abstract = True


class RevisionDay(Use):
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()

    class Meta:
        db_table = "rollout_revisionday"
        constraints = [models.UniqueConstraint(fields=["revision", "day"], name="one_revision_day")]
        indexes = [models.Index(fields=["day", "tenant"], name="revision_day_by_day")]

    def __str__(self) -> str:
        return f"{self.revision} on {self.day}"


class RevisionTotal(Use):
    """The sum of a revision's days."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+")
    revision = models.OneToOneField(Revision, models.PROTECT, primary_key=True, related_name="+")

    class Meta:
        db_table = "rollout_revisiontotal"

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
        db_table = "rollout_daycount"
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "measure", "day", "subject"], name="one_day_count"
            )
        ]

    def __str__(self) -> str:
        return f"{self.measure} of {self.subject} on {self.day}"
