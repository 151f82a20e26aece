"""Starting a trial for every proposal, where the tenant has asked for that."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, Sum
from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.switches import Switch
from outcomes.trials.ending import cancel
from outcomes.trials.endpoints import runners_endpoint
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options
from outcomes.trials.starting import plan_for, start_trial, usual_agent
from skills.package.evals import EVALS_JSON


def try_new_proposals() -> None:
    """Always with the built-in runner, since a user's own agent may execute what a skill holds."""
    if runners_endpoint() is None:
        return
    for tenant in Tenant.objects.all():
        if Switch.TRY_EVERY_PROPOSAL.is_on(tenant) and _has_room(tenant):
            _try_the_oldest(tenant)


def spent_in_a_day(tenant: Tenant) -> int:
    recent = tenant.trials.filter(automatic=True, created_at__gt=timezone.now() - timedelta(days=1))
    return recent.aggregate(tokens=Sum("tokens"))["tokens"] or 0


def _has_room(tenant: Tenant) -> bool:
    """One at a time, so that the day's spend is known before the next begins."""
    busy = tenant.trials.filter(automatic=True, status=Trial.Status.RUNNING).exists()
    return not busy and spent_in_a_day(tenant) < settings.SKILLS_TRIAL_DAILY_TOKENS


def _try_the_oldest(tenant: Tenant) -> None:
    may_have_cases = Q(name__in=tenant.cases.values("name")) | Q(base__files__icontains=EVALS_JSON)
    actor = Actor.system(tenant)
    for proposal in tenant.proposals.pending().filter(may_have_cases, trials=None).order_by("id"):
        agent = usual_agent(proposal) or tenant.agents.order_by("name").first()
        # Such as a lack of any agent to try it with. It is tried once that is mended.
        with suppress(Refusal):
            plan = plan_for(proposal, agent.name if agent else None, Options())
            too_costly = plan.estimated_tokens > plan.token_cap
            with transaction.atomic():
                trial = start_trial(actor=actor, plan=plan)
                if too_costly and trial.automatic:
                    cancel(actor, trial.id, "Its estimate is over SKILLS_TRIAL_TOKENS.")
            return
