"""Starting a trial for the gate, and recording it as evidence once it ends, pass or fail."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.rollout.evidence import record_pairs
from approvals.rollout.gate import Combination
from approvals.rollout.verdict import Pair
from core.refusals import Confirm, Refusal, unasked
from outcomes.evidence.models import EvidenceTrial
from outcomes.evidence.planning import Comparison, is_declared, runners_model
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import Answer, Runner, Trial
from outcomes.trials.planning import Options
from outcomes.trials.results import Compared, compare


def start(
    *,
    actor: Actor,
    comparison: Comparison,
    runner: Runner,
    token_cap: int | None = None,
    flags_seen: bool = False,
    confirm: Confirm = unasked,
) -> EvidenceTrial:
    """Start an agent's trial for the gate, or return the one that is running.

    Skills are never preloaded: in production, too, the agent has to choose them.
    """
    require(actor, Action.ADD_EVIDENCE)
    plan = comparison.plan(Options(runner=runner, token_cap=token_cap))
    with transaction.atomic():
        lock_tenant(actor.tenant)
        running = trials_of(actor.tenant).filter(trial__status=Trial.Status.RUNNING)
        if earlier := running.filter(trial__version__agent=comparison.agent).first():
            return earlier
        if runner == Runner.EXTERNAL:
            _require_informed_person(actor, comparison, flags_seen=flags_seen)
        elif not is_declared(actor.tenant, comparison.combination):
            raise Refusal(
                "invalid_request",
                f"No admin has declared that {comparison.combination} mean {runners_model()}, "
                "so the built-in runner does not count. Declare it, or use your own agent.",
            )
        return EvidenceTrial.objects.create(
            trial=start_trial(actor=actor, plan=plan, confirm=confirm),
            authoring_version=comparison.combination.authoring_version,
            left_out=comparison.left_out,
        )


def trials_of(tenant: Tenant) -> QuerySet[EvidenceTrial]:
    rows = EvidenceTrial.objects.filter(trial__tenant=tenant)
    return rows.select_related("trial__version__agent", "evidence").order_by("-trial_id")


def record_ended() -> None:
    """Record the trials that have ended, oldest first, since the newest evidence counts."""
    ended = EvidenceTrial.objects.filter(settled=False, trial__ended_at__isnull=False)
    for key in ended.order_by("trial__ended_at").values_list("pk", flat=True):
        _record(key)


def _require_informed_person(actor: Actor, comparison: Comparison, *, flags_seen: bool) -> None:
    """Require an admin who has seen the flags, since their agent may execute a pending skill."""
    require(actor, Action.OPEN_GATE)
    if comparison.flagged and not flags_seen:
        names = ", ".join(proposal.name for proposal in comparison.flagged)
        raise Refusal(
            "invalid_request",
            f"Your agent would be given unapproved skills that have flags: {names}. "
            "Read those in the inbox, then start this again and accept the flags.",
        )


@transaction.atomic
def _record(trial_id: UUID) -> None:
    trial = Trial.objects.select_related("tenant", "version").get(pk=trial_id)
    lock_tenant(trial.tenant)
    row = EvidenceTrial.objects.filter(pk=trial_id, settled=False).first()
    if row is None:
        return
    cases = [case for case in compare(trial) if case.graded]
    # Missing data is never a fail, so a model's outage cannot end an activation.
    # A lead that was gained without reading any authored skill is no evidence for them.
    sound = trial.status == Trial.Status.FINISHED and trial.tally.is_sound
    if sound and cases and not (trial.is_unread and trial.wins > trial.losses):
        row.evidence = record_pairs(
            actor=Actor.system(trial.tenant),
            combination=replace(
                Combination.of(trial.version), authoring_version=row.authoring_version
            ),
            pairs=[_pair(case) for case in cases],
            created_by=trial.created_by,
        )
        row.policy_tests = sum(test.policy for case in cases for test in case.row.case.tests)
    row.settled = True
    row.save()


def _pair(compared: Compared) -> Pair:
    """Return a case's result as a pair. Evidence is never erased, so it quotes nothing."""
    case = compared.row.case
    [(baseline, authored)] = compared.graded

    def policy_failures(answer: Answer) -> int:
        return sum(
            test.policy and not met for test, met in zip(case.tests, answer.met, strict=True)
        )

    completed, failures = all(authored.met), policy_failures(authored)
    if compared.row.practised:  # It can show a regression, but no gain.
        completed, failures = (
            completed and all(baseline.met),
            max(failures, policy_failures(baseline)),
        )
    return Pair(
        task=f"{case.id} ({case.digest[:8]})",
        sample="",
        baseline_completed=all(baseline.met),
        authored_completed=completed,
        baseline_policy_failures=policy_failures(baseline),
        authored_policy_failures=failures,
    )
