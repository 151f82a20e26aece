"""Daily counts, which show what skills do."""

from django.db import models

from accounts.models import Tenant
from skills.models import Revision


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
