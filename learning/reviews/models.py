"""Background reviews: their state, what they read and did, and the notes that they keep."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Tenant, Token
from approvals.models import Proposal
from core.database import new_id
from core.jobs import Leased
from skills.agents.models import Agent
from skills.sessions.models import Run, Session


class Review(Leased):
    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        PROPOSED = "proposed"
        NO_CHANGE = "no_change", "No change"
        STOPPED = "stopped", "Stopped early"
        SKIPPED = "skipped"
        FAILED = "failed"

    class Cause(models.TextChoices):
        REPORTED = "reported", "The run was reported"
        POOR_SCORE = "poor_score", "The run scored poorly"
        CHANGES_REQUESTED = "changes_requested", "A person asked for changes"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="reviews", db_index=False)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="reviews")
    run = models.ForeignKey(Run, models.PROTECT, null=True, related_name="reviews")
    answers = models.OneToOneField(
        Proposal,
        models.PROTECT,
        null=True,
        related_name="next_review",
        help_text="The proposal whose next try it writes. That one's run may be unreported.",
    )
    cause = models.CharField(max_length=32, choices=Cause, default=Cause.REPORTED)
    token = models.ForeignKey(Token, models.PROTECT, related_name="+", help_text="The reporter's.")
    session = models.OneToOneField(
        Session, models.PROTECT, null=True, related_name="review", help_text="Its own, once begun."
    )

    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    reason = models.TextField(blank=True, help_text="The reviewer's last word, or what ended it.")

    model = models.TextField(blank=True)
    requests = models.PositiveIntegerField(default=0)
    input_tokens = models.PositiveBigIntegerField(default=0)
    output_tokens = models.PositiveBigIntegerField(default=0)
    seconds = models.FloatField(default=0, help_text="Spent running, over all attempts.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(status__in=["queued", "running"], finished_at=None)
                | (~Q(status__in=["queued", "running"]) & Q(finished_at__isnull=False)),
                name="finished_review_says_when",
            ),
            models.CheckConstraint(
                condition=Q(run__isnull=False) | Q(answers__isnull=False),
                name="review_has_a_subject",
            ),
            models.UniqueConstraint(
                fields=["run", "cause"],
                condition=~Q(cause="changes_requested"),
                name="one_review_a_cause",
            ),
        ]
        indexes = [
            models.Index(fields=["tenant", "-id"], name="review_newest"),
            models.Index(fields=["tenant", "status", "-id"], name="review_by_status"),
            models.Index(fields=["tenant", "finished_at"], name="review_by_end"),
            models.Index(fields=["due_at"], condition=Q(finished_at=None), name="review_due"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def parent_session(self) -> Session:
        if self.run:
            return self.run.session
        assert self.answers is not None
        assert self.answers.session is not None
        return self.answers.session.parent or self.answers.session

    @property
    def parent_run_id(self) -> str:
        if self.run:
            return self.run.run_id
        assert self.answers is not None
        return self.answers.run_id


def reviews_of(session: Session) -> models.QuerySet[Review]:
    """Return the reviews of a session's runs, and of its proposals that were sent back."""
    proposals = Proposal.objects.filter(session__in=[session, *session.children.all()])
    return Review.objects.filter(Q(run__in=session.runs.all()) | Q(answers__in=proposals))


class Step(models.Model):
    """One thing that a review did. It never copies another session's text, which may be erased."""

    class Kind(models.TextChoices):
        SAID = "said"
        CALLED = "called"
        REFUSED = "refused"
        INTERRUPTED = "interrupted"

    review = models.ForeignKey(Review, models.CASCADE, related_name="steps")
    kind = models.CharField(max_length=16, choices=Kind)
    tool = models.TextField(blank=True)
    arguments = models.TextField(blank=True)
    text = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.kind} {self.tool}".strip()


class Note(models.Model):
    """A lesson that waits for a second sighting. No agent ever reads one."""

    id = models.UUIDField(primary_key=True, default=new_id)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="notes", db_index=False)
    review = models.ForeignKey(Review, models.CASCADE, related_name="notes")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["agent", "-id"], name="note_by_agent")]

    def __str__(self) -> str:
        return self.text


class DailySpend(models.Model):
    """Counted apart from reviews, so that erasing them does not reset the cap."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()
    tokens = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "day"], name="one_spend_a_day")]

    def __str__(self) -> str:
        return f"{self.tokens} tokens on {self.day}"


class DailySkips(models.Model):
    """How many of a day's runs got no review, for one reason."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()
    reason = models.CharField(max_length=16)
    runs = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "day", "reason"], name="one_skip_count")
        ]

    def __str__(self) -> str:
        return f"{self.runs} runs on {self.day}: {self.reason}"
