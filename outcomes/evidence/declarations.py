"""Labels are the team's own words, so only an admin can say that they mean the runner's model."""

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.models import Tenant
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.rollout.combinations import Combination
from outcomes.trials.endpoints import runners_endpoint


@transaction.atomic
def declare(
    *,
    actor: Actor,
    model_policy: str,
    policy_profile: str,
    declared: bool = True,
    confirm: Confirm = unasked,
) -> None:
    """Make or withdraw a declaration. It lapses when the runner's model changes."""
    require(actor, Action.OPEN_GATE)
    combination = Combination.named(model_policy, policy_profile)
    lock_tenant(actor.tenant)
    confirm()
    subject = " / ".join(combination.labels.values())
    rows = actor.tenant.declarations.filter(**combination.labels)
    if not declared:
        if rows.delete()[0]:
            audit.record(actor, "evidence.declaration_withdrawn", subject)
    elif not is_declared(actor.tenant, combination):
        if not (model := runners_model()):
            raise Refusal(
                "invalid_request", "The built-in runner has no model. Set SKILLS_TRIAL_MODEL."
            )
        rows.delete()
        actor.tenant.declarations.create(model=model, created_by=actor.name, **combination.labels)
        audit.record(actor, "evidence.model_declared", subject, model=model)


def is_declared(tenant: Tenant, combination: Combination) -> bool:
    return tenant.declarations.filter(model=runners_model(), **combination.labels).exists()


def runners_model() -> str:
    endpoint = runners_endpoint()
    return endpoint.model if endpoint else ""
