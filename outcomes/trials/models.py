"""A trial: what each of its sides is offered, its cases, and every answer to them."""

from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.deletion import Collector
from django.utils import timezone

from accounts.models import Service, Tenant, Token, Workstation
from approvals.models import Proposal
from core.database import new_id
from core.jobs import Leased
from outcomes.trials.verdicts import Tally, Verdict
from skills.agents.models import AgentVersion
from skills.models import Draft, Revision
from skills.package.cases import Case, Test
from skills.package.evals import read_case
from skills.sessions.models import Run

UNATTENDED_AFTER = timedelta(seconds=30)
SEARCH_TRIES = 30
"""How often a search asks for one answer during an outage, a minute apart."""


class Side(models.TextChoices):
    BASELINE = "baseline"
    CANDIDATE = "candidate"


class Runner(models.TextChoices):
    BUILTIN = "builtin", "Built-in runner"
    EXTERNAL = "external", "Your own agent"


class Trial(models.Model):
    class Kind(models.TextChoices):
        PROPOSAL = "proposal"
        BRANCH = "branch"
        SKILL = "skill", "A live skill against none"
        SELECTION = "selection"
        EVIDENCE = "evidence"

    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="trials", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    name = models.CharField(max_length=64, blank=True, help_text="The skill's, if it tries one.")
    version = models.ForeignKey(AgentVersion, models.PROTECT, related_name="trials")
    proposal = models.ForeignKey(Proposal, models.PROTECT, null=True, related_name="trials")
    has_baseline = models.BooleanField(default=True, help_text="If not, it has only one side.")
    cases_sha256 = models.CharField(max_length=64)
    case_count = models.PositiveIntegerField(help_text="At the start. An erased case is missing.")
    apart_count = models.PositiveIntegerField(default=0, help_text="Further cases, shown apart.")
    runner = models.CharField(max_length=16, choices=Runner)
    model = models.TextField(blank=True, help_text="The built-in runner's, or as runners said.")
    preload = models.BooleanField()
    samples = models.PositiveSmallIntegerField()
    estimated_tokens = models.PositiveBigIntegerField()
    token_cap = models.PositiveBigIntegerField()
    tokens = models.PositiveBigIntegerField(default=0, help_text="Spent, failed attempts included.")
    automatic = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)
    token = models.ForeignKey(
        Token, models.PROTECT, null=True, related_name="trials", help_text="That started it."
    )
    self_run = models.BooleanField(default=False, help_text="Its starter hands in the answers.")
    in_search = models.BooleanField(default=False, help_text="An improvement's, so not listed.")
    best_of = models.PositiveIntegerField(default=1, help_text="Searches that met these cases.")

    status = models.CharField(max_length=16, choices=Status, default=Status.RUNNING)
    reason = models.TextField(blank=True, help_text="Why it was cancelled.")
    ended_at = models.DateTimeField(null=True)
    # Set only at the finish, so that nobody cancels a trial on seeing it go badly.
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    ties = models.PositiveIntegerField(default=0)
    missing = models.PositiveIntegerField(default=0)
    tests = models.PositiveIntegerField(default=0, help_text="In the samples that count.")
    baseline_met = models.PositiveIntegerField(default=0)
    candidate_met = models.PositiveIntegerField(default=0)
    verdict = models.CharField(max_length=16, choices=Verdict, null=True)  # noqa: DJ001
    token_change = models.IntegerField(null=True, help_text="Of the mean answer, if reported.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(status="running", ended_at=None, verdict=None)
                | Q(status="cancelled", ended_at__isnull=False, verdict=None)
                | Q(status="finished", ended_at__isnull=False, verdict__isnull=False),
                name="only_a_finished_trial_has_a_verdict",
            )
        ]
        indexes = [
            models.Index(fields=["tenant", "-created_at"], name="trial_newest"),
            models.Index(fields=["tenant"], condition=Q(status="running"), name="trial_running"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def is_selection(self) -> bool:
        return self.kind == self.Kind.SELECTION

    @property
    def tally(self) -> Tally:
        return Tally(self.wins, self.losses, self.ties, self.missing)

    @cached_property
    def is_unread(self) -> bool:
        """Whether it has ended, and is known never to have read the text that it tried."""
        return not self.is_running and Trial.objects.filter(never_read(), pk=self.pk).exists()

    @cached_property
    def compared_with(self) -> Revision | None:
        """The baseline's revision of the tried skill. It is None if that side had no skill."""
        offer = self.offers.filter(side=Side.BASELINE, tried=True).first()
        return offer.revision if offer else None

    @property
    def difference(self) -> str:
        """What the candidate has and the baseline lacks, in words."""
        words = {"skill": "the skill", "evidence": "authored skills"}
        return words.get(self.kind, "the change") if self.has_baseline else "the catalog"

    @property
    def sides(self) -> list[Side]:
        return list(Side) if self.has_baseline else [Side.CANDIDATE]

    @property
    def answers_wanted(self) -> int:
        return (self.case_count + self.apart_count) * self.samples * len(self.sides)

    @cached_property
    def answers_done(self) -> int:
        return self.answers_wanted - self.answers.filter(finished_at=None).count()

    @property
    def delay(self) -> str:
        """Why some of its work waits to be tried again, if any does."""
        delayed = self.answers.filter(finished_at=None).exclude(reason="")
        return delayed.values_list("reason", flat=True).first() or ""

    @property
    def has_workstations_case(self) -> bool:
        """Whether a case was kept from a workstation, so that no team's runner is given it."""
        computers = Workstation.objects.values("service")
        return self.cases.filter(run__session__service__in=computers).exists()

    @property
    def is_unattended(self) -> bool:
        """Whether work is due, and nothing holds any. Workers get a while to come to it."""
        wanted, now = self.answers.filter(status=Answer.Status.WANTED), timezone.now()
        if self.runner == Runner.BUILTIN:
            lately = now - UNATTENDED_AFTER
            held = Answer.objects.filter(finished_at=None, taken=True, due_at__gt=now)
            busy = held.filter(trial__runner=Runner.BUILTIN).exists()
            if (
                busy
                or self.created_at > lately
                or self.answers.filter(finished_at__gt=lately).exists()
            ):
                return False
        return wanted.exists() and not wanted.filter(due_at__gt=now).exists()


def erase_answers(
    collector: Collector, field: Any, offers: QuerySet["OfferedSkill"], using: str
) -> None:
    """When a draft is erased, so is every answer that may quote it."""
    collector.collect(list(Answer.objects.using(using).filter(trial__offers__in=offers).only("id")))
    models.SET_NULL(collector, field, offers, using)


class OfferedSkill(models.Model):
    """One skill on one side: a revision or a draft. With neither, it was erased."""

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="offers")
    side = models.CharField(max_length=16, choices=Side)
    revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", db_index=False
    )
    draft = models.ForeignKey(Draft, erase_answers, null=True, related_name="offers")
    tried = models.BooleanField(help_text="The sides differ in this skill.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.revision or self.draft or "An erased draft")


class TrialCase(models.Model):
    """A case as it was when the trial started."""

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="cases")
    name = models.CharField(max_length=64, blank=True, help_text="The skill whose case it is.")
    apart = models.BooleanField(default=False, help_text="It is shown, but gives no verdict.")
    practised = models.BooleanField(
        default=False, help_text="A search fitted the text to it, so it can be lost but not won."
    )
    content = models.JSONField()
    run = models.ForeignKey(
        Run, models.CASCADE, null=True, related_name="+", help_text="It is erased with this."
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.case.id

    @cached_property
    def case(self) -> Case:
        return read_case(self.content)


class Answer(Leased):
    """One sample of one case on one side: first the work of getting it, then what came of that."""

    class Status(models.TextChoices):
        WANTED = "wanted"
        GIVEN = "given", "Waiting for the judge"
        GRADED = "graded"
        MISSING = "missing"

    id = models.UUIDField(primary_key=True, default=new_id)
    trial = models.ForeignKey(Trial, models.CASCADE, related_name="answers")
    case = models.ForeignKey(TrialCase, models.CASCADE, related_name="answers", db_index=False)
    side = models.CharField(max_length=16, choices=Side)
    sample = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.WANTED)
    taken = models.BooleanField(default=False, help_text="An attempt began, and has not ended.")
    excused = models.PositiveIntegerField(default=0, help_text="Attempts that were no failure.")

    session_id = models.UUIDField(null=True, unique=True, help_text="New for each attempt.")
    service = models.ForeignKey(
        Service, models.PROTECT, null=True, related_name="+", db_index=False
    )
    holds = models.JSONField(default=list, help_text="The session's loads: name, path, tokens.")
    loaded = models.BooleanField(
        null=True, default=False, help_text="A tried skill. Null if it only took the files."
    )
    first_load = models.CharField(  # noqa: DJ001
        max_length=64, null=True, help_text="A skill's name. Empty if none, and null if unknown."
    )
    seen = models.JSONField(
        default=dict, help_text="By skill: true if it was loaded, and null if only downloaded."
    )

    text = models.TextField(blank=True)
    files = models.JSONField(default=list, help_text="That its agent wrote: path, text, size.")
    tokens = models.PositiveBigIntegerField(null=True)
    model = models.TextField(blank=True)
    warning = models.TextField(blank=True, help_text="The runner's own doubt about its answer.")
    met = models.JSONField(default=list, help_text="For each test. Null until it is judged.")
    remarks = models.JSONField(default=list, help_text="The judge's, for each test.")
    reason = models.TextField(blank=True, help_text="Why it is missing, or must wait.")
    inputs_sha256 = models.CharField(
        max_length=64, blank=True, help_text="Of all that it depends on, if it may be reused."
    )
    reused = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["case", "side", "sample"], name="one_answer"),
            models.CheckConstraint(
                condition=Q(status__in=["wanted", "given"], finished_at=None)
                | Q(status__in=["graded", "missing"], finished_at__isnull=False),
                name="settled_answer_says_when",
            ),
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(finished_at=None), name="answer_due"),
            models.Index(fields=["inputs_sha256"], name="answer_by_inputs"),
        ]

    def __str__(self) -> str:
        return f"Sample {self.sample} of case {self.case}, {self.side}"

    @property
    def tries(self) -> int:
        return self.attempts - self.excused

    def retry_wait(self, asked: timedelta | None = None) -> timedelta | None:
        """A search outlasts an outage, since all its later steps build on each answer."""
        if asked is None and self.trial.in_search and self.tries < SEARCH_TRIES:
            asked = timedelta()
        return super().retry_wait(asked)

    @property
    def is_graded(self) -> bool:
        return self.status == self.Status.GRADED

    def meets(self, test: Test) -> bool | None:
        """Return whether it meets `loads` or `not_loads`, or None if the runner cannot tell."""
        if self.case.case.selection_only:
            loaded = None if self.first_load is None else self.first_load == test.value
        else:
            loaded = self.seen.get(test.value, False)
        return None if loaded is None else loaded == (test.kind == "loads")


def never_read() -> Q:
    """Match the trials in which no answer that counts can have read the tried text.

    That text is the candidate's, or the baseline's if the change only takes a skill away.
    An answer whose runner took the skill's files may have read it. A selection trial tries no text.
    """
    graded = Answer.objects.filter(status=Answer.Status.GRADED, case__apart=False)
    partner = graded.filter(case=OuterRef("case"), sample=OuterRef("sample"))
    counted = graded.filter(Exists(partner.exclude(side=OuterRef("side"))), trial=OuterRef("pk"))
    read = counted.filter(Q(loaded=True) | Q(loaded=None))
    proposed = OfferedSkill.objects.filter(trial=OuterRef("pk"), side=Side.CANDIDATE, tried=True)
    return Q(
        ~Q(kind=Trial.Kind.SELECTION),
        Exists(counted),
        ~Exists(read.filter(side=Side.CANDIDATE)),
        Exists(proposed) | ~Exists(read),
    )
