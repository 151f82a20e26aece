"""Running a review: the model's turns, inside their bounds, to a recorded end."""

from collections.abc import Collection, Sequence
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import transaction

from accounts.models import Via
from accounts.tokens import actor_for
from core.endpoints import Tool, reviewers_endpoint
from core.jobs import RENEW_SECONDS, LeaseLost
from core.model_client import Conversation, Reply, conversation
from core.refusals import Refusal
from learning.reviews import admission
from learning.reviews.admission import Skip
from learning.reviews.attempts import ReviewLease, proposals_made
from learning.reviews.briefing import Assignment, briefing, prompt, question
from learning.reviews.findings import Finding, offer_correction
from learning.reviews.models import Review, Step
from learning.reviews.tools import Tools
from skills.agents.catalog import Budgets
from skills.models import Revision, Skill, Source
from skills.sessions.access import lock_session
from skills.sessions.catalogs import Recipe
from skills.sessions.models import Session, Transcript

# A reviewer looks across the tenant's skills, so an agent's own budgets would be too tight.
BUDGETS = Budgets(catalog_entries=100, catalog_tokens=6000, load_skills=6, load_tokens=20_000)

CALLS_PER_TURN = 12


def run_review(review_id: UUID) -> None:
    """Run a review if it is due. Any number of workers may call this, any number of times."""
    if lease := ReviewLease.claim(Review.objects.filter(pk=review_id)):
        lease.attempt(_review_to_its_end)


@transaction.atomic
def open_child_session(
    lease: ReviewLease, tools: Sequence[Tool], suggestible: Collection[Skill]
) -> Session:
    # Erasure takes this lock too, so it either finds the child or leaves no review to open it.
    parent = lock_session(lease.row.parent_session.id, erased_at=None)
    if parent is None:
        raise LeaseLost
    with lease.held() as review:
        if review.session is None:
            revisions = _revisions_offered(review, parent, suggestible)
            recipe = Recipe(review.agent.version, revisions, BUDGETS, tools=tools, list_manual=True)
            review.session = Session.objects.create(
                kind=Session.Kind.REVIEW,
                tenant=review.tenant,
                service_id=parent.service_id,
                agent_id=parent.agent_id,
                catalog_id=recipe.pin().id,
                parent=parent,
                parent_run_id=review.parent_run_id,
            )
        return review.session


class Stopped(Exception):
    """A bound was reached."""


def _revisions_offered(
    review: Review, parent: Session, suggestible: Collection[Skill]
) -> list[UUID]:
    """Return what the parent read, then agents' other skills, each live if it may be changed."""
    agents = parent.tenant.skills.filter(source=Source.AGENT, live__isnull=False)
    offered: dict[str, UUID] = {}
    if review.answers:
        offered |= agents.filter(name=review.answers.name).values_list("name", "live")
    loads = parent.loads.select_related("revision__skill").defer("revision__body")
    for load in loads.order_by("sequence"):
        if (read := load.revision) is None:
            continue
        if (read.source == Source.AGENT or read.skill in suggestible) and read.skill.live_id:
            offered[load.name] = read.skill.live_id
        elif read.status != Revision.Status.QUARANTINED:
            offered[load.name] = read.id
    newest = agents.exclude(name__in=offered).order_by("-live__created_at")
    return [*offered.values(), *newest.values_list("live", flat=True)[: BUDGETS.catalog_entries]]


def _review_to_its_end(lease: ReviewLease) -> None:
    try:
        lease.finish(*_review(lease))
    except Stopped as bound:
        lease.finish(Review.Status.STOPPED, str(bound))


def _review(lease: ReviewLease) -> tuple[Review.Status, str]:
    review = lease.row
    try:
        actor = actor_for(review.token, via=Via.REVIEW)
    except Refusal:
        return Review.Status.SKIPPED, "The token that reported the run no longer works."
    if skip := admission.why_not_now(actor, review.parent_session, review.answers):
        return Review.Status.SKIPPED, skip.label
    transcript = Transcript.objects.filter(run=review.run_id).first()
    if transcript is None and review.answers is None and review.cause != Review.Cause.POOR_SCORE:
        return Review.Status.SKIPPED, Skip.NO_TRANSCRIPT.label
    assignment = Assignment.of(review)
    if needless := assignment.why_needless:
        return Review.Status.SKIPPED, needless
    review.model = settings.SKILLS_REVIEW_MODEL
    session = open_child_session(lease, assignment.tools, assignment.suggestible)
    entries = transcript.entries if transcript else []
    with conversation(reviewers_endpoint()) as model:
        lease.start_clock()
        finding = Finding()
        if review.answers is None:
            model.begin(prompt("instructions"), question(review, entries))
            answer = _ask(lease, model).text
            finding = Finding.read(answer)
            if finding.is_nothing:
                return Review.Status.NO_CHANGE, f"The model found no lesson. It said: {answer}"
            if answer:
                lease.record(Step.Kind.SAID, answer)
        tools = Tools(lease, actor, session, assignment)
        told = briefing(assignment, session, entries, tools.hand_over(), finding.lesson)
        model.begin(prompt("instructions"), told, assignment.tools, lenient=True)
        try:
            last_word = _take_turns(
                lease, model, tools, has_lesson=bool(finding.lesson or review.answers)
            )
        finally:  # A correction is worth a case even if no proposal comes of it.
            with lease.held():
                offer_correction(lease.row, finding, entries)
    status = Review.Status.PROPOSED if proposals_made(review) else Review.Status.NO_CHANGE
    return status, last_word


def _take_turns(lease: ReviewLease, model: Conversation, tools: Tools, *, has_lesson: bool) -> str:
    """Carry out the model's calls until it has proposed or is done, and return the reason."""
    while True:
        reply = _ask(lease, model)
        if has_lesson and not (reply.calls or tools.is_settled):
            reply = _insist(lease, model)
        if not reply.calls:
            return reply.text
        if reply.text:
            lease.record(Step.Kind.SAID, reply.text)
        if len(reply.calls) > CALLS_PER_TURN:
            raise Stopped(f"The model made more than {CALLS_PER_TURN} tool calls in one turn.")
        model.answer(reply.calls, tools.answer(reply.calls))
        if tools.last_word:
            return tools.last_word
        if tools.is_looping:
            raise Stopped("The model kept repeating a call that was refused.")


def _insist(lease: ReviewLease, model: Conversation) -> Reply:
    """Ask again, and require a call.

    The first request does not, since some servers then keep a model writing until it is cut off.
    """
    model.tell(prompt("insist"))
    reply = _ask(lease, model, must_call=True)
    if not reply.calls:
        raise Stopped(
            "There was a lesson, but the model answered without the required call. Check that "
            f"its server supports tool_choice. It said: {reply.text}"
        )
    return reply


def _ask(lease: ReviewLease, model: Conversation, *, must_call: bool = False) -> Reply:
    _require_room(lease.row)
    reply = model.ask(partial(_patience, lease, asked_at=lease.seconds), must_call=must_call)
    _charge(lease, reply)
    if reply.cut_short and not reply.calls:
        raise Stopped(str(reply.fault))
    if reply.fault:
        raise reply.fault
    return reply


def _require_room(review: Review) -> None:
    if review.requests >= (most := settings.SKILLS_REVIEW_REQUESTS):
        raise Stopped(f"It reached its bound of {most} model requests (SKILLS_REVIEW_REQUESTS).")
    if review.tokens >= (most := settings.SKILLS_REVIEW_TOKENS):
        raise Stopped(f"It reached its bound of {most:,} tokens (SKILLS_REVIEW_TOKENS).")
    if admission.spent_today(review.tenant) >= settings.SKILLS_REVIEW_DAILY_TOKENS:
        raise Stopped(Skip.DAILY_CAP.label)


def _patience(lease: ReviewLease, asked_at: float) -> float:
    """Return the seconds to wait, or stop at the deadline. Celery's limits need prefork."""
    lease.renew()
    left = settings.SKILLS_REVIEW_SECONDS - lease.seconds
    if left <= 0:
        raise Stopped(
            f"The model had not answered after {lease.seconds - asked_at:.0f} s, when the review "
            f"reached its deadline of {settings.SKILLS_REVIEW_SECONDS} s. Check that its server "
            "is not stuck or overloaded. For a slow model, raise SKILLS_REVIEW_SECONDS."
        )
    return min(left, RENEW_SECONDS)


def _charge(lease: ReviewLease, reply: Reply) -> None:
    # Apart from the review's own row: the tokens are spent even if the lease has been lost.
    admission.spend(lease.row.tenant, reply.tokens)
    with lease.held() as review:
        review.requests += 1
        review.input_tokens += reply.input_tokens
        review.output_tokens += reply.output_tokens
