"""A review's own session, and what the reviewer is told at the start."""

from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.actors import Actor
from approvals.models import Proposal
from approvals.reviews.lease import ReviewLease
from approvals.reviews.masking import excerpt
from approvals.reviews.messages import Entry
from approvals.reviews.models import Review
from approvals.reviews.toolset import TOOLS
from approvals.reviews.transcripts import as_lines
from approvals.reviews.work.leases import LeaseLost
from skills import envelope
from skills.agents.budgets import Budgets
from skills.models import Revision, Source
from skills.sessions.models import Session
from skills.sessions.pins import pin_catalog, read_catalog

INSTRUCTIONS = (Path(__file__).parent / "instructions.md").read_text(encoding="utf-8")
BRIEFING = """\
The agent is {agent}. Its run loaded: {loaded}.
You have at most {requests} turns and {proposals} proposals.

{catalog}
# Proposals that wait for a decision
{pending}

# Proposals that a person denied
{denied}

# Transcript
{transcript}

The transcript has ended. Decide, as your instructions say, whether it taught anything to keep.
"""
# A reviewer looks across the tenant's skills, so an agent's own budgets would be too tight.
BUDGETS = Budgets(catalog_entries=100, catalog_tokens=6000, load_skills=6, load_tokens=20_000)
PROPOSALS_TOLD = 20
DENIALS_KEPT = timedelta(days=90)


@transaction.atomic
def open_child_session(lease: ReviewLease, actor: Actor) -> Session:
    run = lease.review.run
    # Erasure takes this lock too, so it either finds the child or leaves no review to open it.
    living = Session.objects.select_for_update(no_key=True).filter(erased_at=None)
    parent = living.filter(pk=run.session_id).first()
    if parent is None:
        raise LeaseLost
    with lease.held() as review:
        if review.session is None:
            revisions = _revisions_offered(parent)
            catalog = pin_catalog(
                review.agent.version, revisions, budgets=BUDGETS, tools=TOOLS, list_manual=True
            )
            review.session = Session.objects.create(
                kind=Session.Kind.REVIEW,
                tenant=actor.tenant,
                service_id=parent.service_id,
                agent_id=parent.agent_id,
                catalog_id=catalog.id,
                parent=parent,
                parent_run_id=run.run_id,
            )
        return review.session


def briefing(review: Review, session: Session, entries: list[Entry]) -> str:
    loaded = review.run.session.loads.order_by("sequence").values_list("name", flat=True)
    denied = review.tenant.proposals.filter(
        status=Proposal.Status.DENIED, closed_at__gt=timezone.now() - DENIALS_KEPT
    ).exclude(reason="")
    return BRIEFING.format(
        agent=review.agent.name,
        loaded=", ".join(dict.fromkeys(loaded)) or "no skill",
        requests=settings.SKILLS_REVIEW_REQUESTS - review.requests,
        proposals=settings.SKILLS_REVIEW_PROPOSALS,
        catalog=read_catalog(session.catalog_id).text or "# Skills\nNone.\n",
        pending=_listing(review.tenant.proposals.pending().order_by("-id")[:PROPOSALS_TOLD]),
        denied=_listing(denied.order_by("-closed_at")[:PROPOSALS_TOLD]),
        transcript=envelope.block(as_lines(entries)),
    )


def _revisions_offered(parent: Session) -> list[UUID]:
    """What the parent read, then other agents' skills. An agent's is live, to be patched."""
    offered: dict[str, UUID] = {}
    for load in parent.loads.select_related("revision__skill").order_by("sequence"):
        if (read := load.revision) is None:
            continue
        if read.source == Source.AGENT and read.skill.live_id:
            offered[load.name] = read.skill.live_id
        elif read.status != Revision.Status.QUARANTINED:
            offered[load.name] = read.id
    others = parent.tenant.skills.filter(source=Source.AGENT, live__isnull=False)
    newest = others.exclude(name__in=offered).order_by("-live__created_at")
    return [*offered.values(), *newest.values_list("live", flat=True)[: BUDGETS.catalog_entries]]


def _listing(proposals: Iterable[Proposal]) -> str:
    return "\n".join(map(_line, proposals)) or "None."


def _line(proposal: Proposal) -> str:
    line = f"- {proposal}: {envelope.inline(excerpt(proposal.summary, 300))}"
    if proposal.reason:
        line += f" Denied because: {envelope.inline(excerpt(proposal.reason, 500))}"
    return line
