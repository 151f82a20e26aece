"""A review's own session, and the skills that it may load."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db import transaction

from approvals.leases import LeaseLost
from approvals.reviews.lease import ReviewLease
from approvals.reviews.models import Review
from skills.agents.budgets import Budgets
from skills.models import Revision, Skill, Source
from skills.sessions.models import Session
from skills.sessions.pins import pin_catalog
from skills.sessions.tools import Tool

# A reviewer looks across the tenant's skills, so an agent's own budgets would be too tight.
BUDGETS = Budgets(catalog_entries=100, catalog_tokens=6000, load_skills=6, load_tokens=20_000)


@transaction.atomic
def open_child_session(
    lease: ReviewLease, tools: Sequence[Tool], suggestible: Collection[Skill]
) -> Session:
    # Erasure takes this lock too, so it either finds the child or leaves no review to open it.
    living = Session.objects.select_for_update(no_key=True).filter(erased_at=None)
    parent = living.filter(pk=lease.review.parent_session.id).first()
    if parent is None:
        raise LeaseLost
    with lease.held() as review:
        if review.session is None:
            revisions = _revisions_offered(review, parent, suggestible)
            catalog = pin_catalog(
                review.agent.version, revisions, budgets=BUDGETS, tools=tools, list_manual=True
            )
            review.session = Session.objects.create(
                kind=Session.Kind.REVIEW,
                tenant=review.tenant,
                service_id=parent.service_id,
                agent_id=parent.agent_id,
                catalog_id=catalog.id,
                parent=parent,
                parent_run_id=review.parent_run_id,
            )
        return review.session


def _revisions_offered(
    review: Review, parent: Session, suggestible: Collection[Skill]
) -> list[UUID]:
    """What the parent read, then other agents' skills. One that may be changed is live."""
    agents = parent.tenant.skills.filter(source=Source.AGENT, live__isnull=False)
    offered: dict[str, UUID] = {}
    if review.answers:
        offered |= agents.filter(name=review.answers.name).values_list("name", "live")
    for load in parent.loads.select_related("revision__skill").order_by("sequence"):
        if (read := load.revision) is None:
            continue
        if (read.source == Source.AGENT or read.skill in suggestible) and read.skill.live_id:
            offered[load.name] = read.skill.live_id
        elif read.status != Revision.Status.QUARANTINED:
            offered[load.name] = read.id
    newest = agents.exclude(name__in=offered).order_by("-live__created_at")
    return [*offered.values(), *newest.values_list("live", flat=True)[: BUDGETS.catalog_entries]]
