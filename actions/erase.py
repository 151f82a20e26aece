"""Erasing a session: its words go, and the ids of what it read and proposed stay."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Team, Tenant, Workstation
from accounts.permissions import SOMETHING, Action, require
from approvals.models import ERASED_NAME, Proposal, Proposals, ProposalText, Repeat
from approvals.proposals import queue
from core.refusals import Confirm, unasked
from learning.improvements import lifecycle as improvements
from learning.reviews.models import Review, reviews_of
from skills.models import Draft, Revision
from skills.sessions.access import lock_session, no_such_session
from skills.sessions.catalogs import forget_prompts, forget_unused_prompts
from skills.sessions.models import Session

BATCH = 1000


@transaction.atomic
def erase_session(*, actor: Actor, session_id: UUID, confirm: Confirm = unasked) -> None:
    """Erase a session, for an owner or the service that opened it. A repeat changes nothing."""
    reach: dict[str, object] = {}
    if actor.service_id is None:
        require(actor, Action.ERASE_SESSIONS, SOMETHING)
    else:
        require(actor, Action.ERASE_OWN_SESSIONS)
        reach["service"] = actor.service_id
        if actor.bound_agent:
            reach["agent__name"] = actor.bound_agent
    # A review's session has a parent, and is erased only with that.
    session = lock_session(session_id, tenant=actor.tenant, parent=None, **reach)
    if session is None:
        raise no_such_session()
    if actor.service_id is None:
        require(actor, Action.ERASE_SESSIONS, team_over(session))
    else:
        require(actor, Action.ERASE_OWN_SESSIONS, session.agent)
    if session.erased_at is None:
        confirm()
        _erase(actor, session)


def team_over(session: Session) -> Team | None:
    """Return the team that may erase a session: its agent's, unless a workstation opened it."""
    on_a_computer = Workstation.objects.filter(pk=session.service_id).exists()
    return None if on_a_computer else session.agent.owner


def erase_old_sessions() -> int:
    """Erase what is past SKILLS_ERASE_AFTER_DAYS, once no proposal or review of it waits."""
    forget_unused_prompts()
    if not settings.SKILLS_ERASE_AFTER_DAYS:
        return 0
    cutoff = timezone.now() - timedelta(days=settings.SKILLS_ERASE_AFTER_DAYS)
    erased = 0
    for tenant in Tenant.objects.all():
        old = tenant.sessions.filter(parent=None, erased_at=None, created_at__lt=cutoff)
        ids = old.order_by("id").values_list("id", flat=True)
        batch = list(ids[:BATCH])
        while batch:
            erased += sum(_erase_if_settled(tenant, session_id) for session_id in batch)
            batch = list(ids.filter(id__gt=batch[-1])[:BATCH])
    return erased


def proposals_of(session: Session) -> Proposals:
    """Return the proposals of a session and of its reviews."""
    return Proposal.objects.filter(session__in=_family(session))


@transaction.atomic
def _erase_if_settled(tenant: Tenant, session_id: UUID) -> bool:
    session = lock_session(session_id, erased_at=None)
    if (
        session is None
        # Reviews first: one that has finished has made all its proposals.
        or reviews_of(session).filter(finished_at=None).exists()
        or proposals_of(session).pending().exists()
    ):
        return False
    _erase(Actor.system(tenant), session)
    return True


def _erase(actor: Actor, session: Session) -> None:
    # Locks go in the order that writers take them: sessions, reviews, improvements, runs,
    # proposals. A writer that waits for one then finds its session erased or its review gone.
    _family(session).update(
        erased_at=timezone.now(),
        external_id=None,
        available_tools=None,
        parent_run_id="",
        canary_key=None,
    )
    reviews = list(reviews_of(session).select_for_update(of=["self"]).values_list("id", flat=True))
    Review.objects.filter(id__in=reviews).delete()
    improvements.lock_those_with(session.runs.all())
    # Locked before Django gathers what hangs on them, which a starting trial may be adding to.
    list(session.runs.select_for_update().order_by("id").values_list("id"))
    searched = improvements.forget(actor, session.runs.all())
    session.runs.all().delete()
    Repeat.objects.filter(session__in=_family(session)).delete()
    _erase_proposals(actor, proposals_of(session))
    _erase_proposals(actor, Proposal.objects.filter(pk__in=searched))
    forget_prompts(session.catalog_id)
    audit.record(actor, "session.erased", session.id, session_id=session.id, reviews=len(reviews))


def _erase_proposals(actor: Actor, proposals: QuerySet[Proposal]) -> None:
    locked = list(proposals.select_for_update(no_key=True).order_by("id"))
    if not locked:
        return
    proposals.update(run_id="", summary="", reason="")
    for proposal in locked:
        if not queue.expire_if_overdue(proposal):
            queue.close(actor, proposal, Proposal.Status.CANCELLED, "Its session was erased.")
    Revision.objects.filter(proposal__in=proposals).update(run_id=None)
    # Of an adopted suggestion, what was applied is its adoption.
    unapplied = proposals.filter(
        ~Q(status=Proposal.Status.APPROVED) | Q(kind=Proposal.Kind.SUGGESTION)
    )
    ProposalText.objects.filter(proposal__in=unapplied).delete()
    # Trials' answers that may quote a draft go with it.
    Draft.objects.filter(proposal__in=unapplied).only("id").delete()
    # A name that never became a skill's is the model's own text.
    unapplied.exclude(name__in=actor.tenant.skills.values("name")).update(name=ERASED_NAME)


def _family(session: Session) -> QuerySet[Session]:
    return Session.objects.filter(Q(pk=session.pk) | Q(parent=session))
