"""Cases that a model wrote, which wait for a person to accept or discard them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action
from core.refusals import Refusal
from outcomes.cases.editing import add_case, require_cases
from outcomes.cases.models import DraftedCase
from skills.models import Revision
from skills.package.cases import Case
from skills.sessions.models import Run

MAX_WAITING = 40
"""For one name. One page shows them all."""


def waiting(tenant: Tenant, name: str) -> QuerySet[DraftedCase]:
    """Return a name's drafted cases, except those written from text that is now quarantined."""
    drafted = tenant.drafted_cases.filter(name=name)
    return drafted.exclude(revision__status=Revision.Status.QUARANTINED)


def offer(
    tenant: Tenant,
    name: str,
    cases: Iterable[Case],
    *,
    revision: Revision | None = None,
    run: Run | None = None,
) -> None:
    """Store as many of the cases as there is room for, with the revision or run they came from."""
    for case in list(cases)[: max(0, MAX_WAITING - waiting(tenant, name).count())]:
        content = replace(case, model_written=True).as_json()
        tenant.drafted_cases.create(name=name, content=content, revision=revision, run=run)


def accept(*, actor: Actor, name: str, ids: Collection[UUID]) -> int:
    """Add the drafted cases that a person has read. Return how many of them were still waiting."""
    require_person(actor, name)
    accepted = 0
    for draft in waiting(actor.tenant, name).filter(pk__in=ids).select_related("run"):
        with transaction.atomic():
            # Adding takes the locks, so only then is it known whether another request was first.
            add_case(actor=actor, name=name, case=draft.case, run=draft.run)
            deleted, _ = DraftedCase.objects.filter(pk=draft.pk).delete()
            transaction.set_rollback(not deleted)
        accepted += deleted
    return accepted


@transaction.atomic
def discard(*, actor: Actor, name: str, ids: Collection[UUID]) -> int:
    """Delete drafted cases. Return how many of them were still waiting."""
    require_person(actor, name)
    count, _ = actor.tenant.drafted_cases.filter(name=name, pk__in=ids).delete()
    if count:
        audit.record(actor, "case.drafts_discarded", name, count=count)
    return count


def require_person(actor: Actor, name: str) -> None:
    require_cases(actor, Action.ADD_CASES, name)
    if actor.user_id is None:
        raise Refusal("role_missing", "Only a person can ask for drafted cases, or decide on them.")
