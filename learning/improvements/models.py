"""An improvement: a search for a better text of one skill, with its cases, edits and trials."""

from difflib import ndiff
from functools import cached_property

from django.db import models
from django.db.models import Q, QuerySet, Sum

from accounts.models import Tenant
from approvals.models import Proposal
from core.database import new_id
from core.jobs import LongJob
from outcomes.cases.editing import Held
from outcomes.cases.models import AddedCase, Part
from outcomes.trials.models import Answer, Runner, Trial
from skills.agents.models import AgentVersion
from skills.models import Draft, Revision
from skills.package.evals import read_case
from skills.sessions.masking import excerpt
from skills.sessions.models import Run

MAX_REASON = 1000


class Aim(models.TextChoices):
    BODY = "body", "What it says"
    DESCRIPTION = "description", "When it is picked"


class Improvement(LongJob):
    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="improvements")
    name = models.CharField(max_length=64, help_text="The skill's.")
    base = models.ForeignKey(Revision, models.PROTECT, related_name="+", help_text="Its start.")
    version = models.ForeignKey(AgentVersion, models.PROTECT, related_name="+")
    aim = models.CharField(max_length=16, choices=Aim)
    runner = models.CharField(max_length=16, choices=Runner)
    editor = models.TextField(help_text="The editing model.")
    answers = models.PositiveIntegerField(help_text="The most, with the held-out trial's.")
    token_cap = models.PositiveBigIntegerField()
    estimated_tokens = models.PositiveBigIntegerField()
    editor_tokens = models.PositiveBigIntegerField(default=0)
    cases_sha256 = models.CharField(max_length=64, help_text="Of all its cases, at the start.")
    created_by = models.CharField(max_length=254)

    status = models.CharField(max_length=16, choices=Status, default=Status.RUNNING)
    verb = models.CharField(max_length=16, blank=True, help_text="The editor's, for the task.")
    stopped = models.TextField(blank=True, help_text="Why the editing ended, once it has.")
    reason = models.TextField(blank=True, help_text="How it ended.")
    trial = models.OneToOneField(
        Trial, models.PROTECT, null=True, related_name="improvement", help_text="The held-out one."
    )
    proposal = models.OneToOneField(Proposal, models.PROTECT, null=True, related_name="improvement")

    def __str__(self) -> str:
        return f"Improvement of {self.name}"

    def set_fault(self, cause: str) -> None:
        self.fault = excerpt(cause, MAX_REASON)

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def trials(self) -> QuerySet[Trial]:
        """The search's own trials, and the held-out one."""
        return Trial.objects.filter(Q(pk__in=self.batches.values("trial")) | Q(pk=self.trial_id))

    @property
    def answers_done(self) -> int:
        done = Answer.objects.filter(trial__in=self.trials, finished_at__isnull=False)
        return done.filter(attempts__gt=0).count()

    @property
    def tokens(self) -> int:
        answering: int = self.trials.aggregate(tokens=Sum("tokens", default=0))["tokens"]
        return answering + self.editor_tokens

    @property
    def edits(self) -> "QuerySet[Candidate]":
        """Every candidate but the starting text."""
        return self.candidates.filter(number__gt=0).select_related("parent")

    @property
    def best(self) -> "Candidate | None":
        """The newest candidate that was kept. That is the starting text until an edit beats it."""
        return self.candidates.filter(kept=True).last()

    @property
    def held_out(self) -> list[str]:
        """The ids of the cases that the search never sees."""
        return [row.content["id"] for row in self.cases.filter(part=Part.HELD_OUT)]

    @property
    def can_be_sent(self) -> bool:
        """Whether its best text led on the held-out cases, and is not in the inbox yet."""
        trial = self.trial
        if self.status != self.Status.FINISHED or self.proposal_id or not (trial and self.best):
            return False
        return trial.tally.is_sound and trial.wins > trial.losses and not trial.is_unread


class DealtCase(models.Model):
    """A case as it was when the improvement started, and the part that it plays."""

    improvement = models.ForeignKey(Improvement, models.CASCADE, related_name="cases")
    name = models.CharField(max_length=64, help_text="The skill whose case it is.")
    part = models.CharField(max_length=16, choices=Part)
    prompt_sha256 = models.CharField(max_length=64)
    content = models.JSONField()
    run = models.ForeignKey(
        Run, models.CASCADE, null=True, related_name="+", help_text="It is erased with this."
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.held.case.id

    @cached_property
    def held(self) -> Held:
        return Held(self.name, read_case(self.content), AddedCase(run_id=self.run_id))


class Candidate(models.Model):
    """One edit, the text that it made, and what became of it. Number 0 is the starting text."""

    class Method(models.TextChoices):
        START = "start", "The starting text"
        REWORD = "reword", "A line reworded"
        EDIT = "edit", "The model's edit"
        EXAMPLES = "examples", "Worked examples from training cases"
        PRUNE = "prune", "Pruning"

    improvement = models.ForeignKey(Improvement, models.CASCADE, related_name="candidates")
    number = models.PositiveIntegerField()
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    method = models.CharField(max_length=16, choices=Method)
    text = models.TextField(help_text="The body or the description. Empty if it was thrown away.")
    draft = models.ForeignKey(
        Draft, models.SET_NULL, null=True, related_name="+", help_text="Null if it never runs."
    )
    score = models.FloatField(null=True, help_text="On the validation cases, from 0 to 1.")
    answers_done = models.PositiveIntegerField(default=0, help_text="The search's, when scored.")
    kept = models.BooleanField(null=True, help_text="Null while it is being tried.")
    reason = models.TextField(blank=True, help_text="Why it was kept or dropped.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["improvement", "number"], name="one_candidate_number")
        ]

    def __str__(self) -> str:
        return f"Edit {self.number}"

    @property
    def changes(self) -> list[tuple[str, str]]:
        """The lines that it removed from its parent's text and added, each after "-" or "+"."""
        if not (self.parent and self.text):
            return []
        lines = ndiff(self.parent.text.splitlines(), self.text.splitlines())
        return [(line[0], line[2:]) for line in lines if line[0] in "+-" and line[2:].strip()]


class Batch(models.Model):
    """One of the search's own trials, in which one candidate answers some cases."""

    improvement = models.ForeignKey(Improvement, models.CASCADE, related_name="batches")
    trial = models.OneToOneField(Trial, models.PROTECT, primary_key=True, related_name="batch")
    number = models.PositiveIntegerField(help_text="The candidate's.")
    cases = models.JSONField(help_text="The keys of its dealt cases, in the trial's order.")

    def __str__(self) -> str:
        return f"Trial {self.trial_id}, of candidate {self.number}"
