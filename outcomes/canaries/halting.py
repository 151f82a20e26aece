"""A canary that is clearly worse gets no more sessions. Ending it is left to a person."""

from django.db import transaction
from django.utils import timezone

from accounts.actors import Actor
from outcomes.canaries.comparing import Comparison, Verdict, compare
from skills.agents.canaries import record
from skills.agents.models import Canary
from skills.agents.versions import lock_agent


def halt_the_worse() -> None:
    """Any number of workers may run this at once."""
    for canary in Canary.objects.in_full().filter(status=Canary.Status.RUNNING, ended_at=None):
        comparison = compare(canary)
        if comparison.verdict == Verdict.WORSE:
            _halt(canary, comparison)


@transaction.atomic
def _halt(canary: Canary, comparison: Comparison) -> None:
    tenant = canary.agent.tenant
    lock_agent(tenant, canary.agent.name)  # So that a promotion sees this, or comes before it.
    running = Canary.objects.filter(pk=canary.pk, status=Canary.Status.RUNNING)
    if running.update(status=Canary.Status.HALTED, halted_at=timezone.now()):
        record(
            Actor.system(tenant),
            "canary.halted",
            canary,
            baseline_rate=round(comparison.baseline.rate.share, 3),
            baseline_keys=comparison.baseline.keys,
            candidate_rate=round(comparison.candidate.rate.share, 3),
            candidate_keys=comparison.candidate.keys,
        )
