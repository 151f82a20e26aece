"""Describing a trial for the gate in a terminal, and seeing it through with or without a worker."""

import time
from collections.abc import Iterator
from uuid import UUID

from outcomes.evidence.models import EvidenceTrial
from outcomes.evidence.planning import Comparison
from outcomes.evidence.running import record_ended
from outcomes.trials.ending import settle
from outcomes.trials.models import Trial
from outcomes.trials.planning import Plan
from skillsplatform.management.progress import with_progress


def describe(comparison: Comparison, plan: Plan) -> Iterator[str]:
    cases = len(comparison.cases)
    yield f"{comparison.agent} answers {cases:,} cases without and with:"
    yield from (f"  {revision}" for revision in comparison.approved)
    for proposal in comparison.pending:
        flags = f", flagged: {', '.join(proposal.flags)}" if proposal.flags else ""
        yield f"  {proposal} (pending{flags})"
    if comparison.left_out:
        yield f"Left out, being kept from the proposals' own runs: {comparison.left_out}."
    yield f"It should take about {plan.estimated_tokens:,} tokens, of {plan.token_cap:,} allowed."
    for each in comparison.prospects:
        yield (
            f"With {each.win_rate:.0%} wins and {each.loss_rate:.0%} losses it passes "
            f"{min(each.chance, 0.99):.0%} of the time. "
            f"An 80% chance takes {each.pairs_needed} cases."
        )
    yield from comparison.warnings
    if plan.unjudgeable:
        yield f"{plan.unjudgeable} cases will be missing, since no model is set to judge them."


def see_through(started: EvidenceTrial) -> EvidenceTrial:
    keys = list(started.trial.answers.order_by("id").values_list("id", flat=True))
    for key in with_progress(keys, len(keys)):
        _await_answer(started.trial, key)
    settle(Trial.objects.filter(pk=started.pk))
    record_ended()
    return EvidenceTrial.objects.get(pk=started.pk)


def _await_answer(trial: Trial, key: UUID) -> None:
    # Imported here, so that the other commands never load the model clients.
    from outcomes.trials.working import work_on

    work_on(key)
    while trial.answers.filter(pk=key, finished_at=None).exists():
        time.sleep(0.5)
        settle(Trial.objects.filter(pk=trial.pk))
        work_on(key)
