"""A review's suggestion on a person's skill, which no decision but an adoption can apply."""

import re
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from accounts.tenants import Switch, lock_tenant
from approvals.diffs import Change
from approvals.models import Proposal, Repeat, SuggestionOptIn
from approvals.proposals import queue
from approvals.proposals.arguments import Arguments, replaced
from approvals.proposals.building import (
    change_to,
    live_files,
    require_expected,
    require_readable,
)
from approvals.proposals.edits import package_of
from approvals.proposals.files import changed_files
from approvals.proposals.freezing import freeze
from approvals.proposals.tool import ReviewLimits, auditing_refusals, compose_call, replay
from approvals.rollout.gate import only_suggests, require_open
from core.refusals import Refusal
from skills.models import Skill, Source
from skills.package.evals import is_for_cases
from skills.sessions.access import find_session
from skills.sessions.models import Session

MAX_PER_SKILL = 5
_WORDING = re.compile(r"[.,;:!]*(\s+|\Z)")


@transaction.atomic
def set_suggestions(*, actor: Actor, skill: Skill, on: bool) -> None:
    """Let one skill take suggestions, whatever the tenant's switch says."""
    require(actor, Action.SET_SWITCHES)
    if skill.tenant_id != actor.tenant.id or skill.source != Source.OPERATOR:
        raise Refusal("invalid_request", "Only a skill that people wrote takes suggestions.")
    if on:
        _, changed = SuggestionOptIn.objects.get_or_create(skill=skill)
    else:
        changed = bool(SuggestionOptIn.objects.filter(skill=skill).delete()[0])
    if changed:
        audit.record(actor, f"suggestions.{'on' if on else 'off'}", skill)


def opted_in(tenant: Tenant) -> QuerySet[Skill]:
    return tenant.skills.filter(suggestion_opt_in__isnull=False).order_by("name")


def open_to_suggestions(tenant: Tenant, run_session: Session) -> list[Skill]:
    """Return the people's skills that a session loaded, and that a review of it may suggest on."""
    loaded = run_session.loads.values("revision__skill")
    skills = tenant.skills.all() if Switch.SUGGESTIONS.is_on(tenant) else opted_in(tenant)
    skills = skills.filter(pk__in=loaded, source=Source.OPERATOR, live__isnull=False)
    return list(skills.select_related("live").defer("live__body").order_by("name"))


def suggest(
    *,
    actor: Actor,
    session_id: UUID,
    invocation_id: str,
    arguments: Arguments,
    review: ReviewLimits | None = None,
) -> Proposal:
    """Queue a patch by replacements, or count it under the same one if that already waits."""
    with auditing_refusals(actor, session_id, "suggest"):
        require(actor, Action.AUTHOR)
        arguments.check_shape()
        session = find_session(actor, session_id)
        if earlier := replay(session, invocation_id, arguments):
            return earlier
        if not only_suggests(actor.tenant, session.agent.version):
            require_open(actor.tenant, session.agent.version, to_review=True)
        change = _change(actor.tenant, session, arguments)
        run_id = session.parent_run_id
        suggestion = compose_call(actor, session, run_id, invocation_id, arguments, change)
        suggestion.follows = review.follows if review else None
        with transaction.atomic():
            find_session(actor, session_id, lock=True)
            if review:
                review.enforce(actor, arguments.name, change)
            return _gather(actor, session, suggestion)


def runs_behind(suggestion: Proposal) -> int:
    """Return how many runs led to a suggestion. Two reviews of one run count once."""
    prefetch_related_objects([suggestion], "repeats__session")
    sessions = [suggestion.session, *(repeat.session for repeat in suggestion.repeats.all())]
    return len({(session.parent_id, session.parent_run_id) for session in sessions if session})


def _change(tenant: Tenant, session: Session, arguments: Arguments) -> Change:
    skills = open_to_suggestions(tenant, session.parent) if session.parent else []
    skill = next((skill for skill in skills if skill.name == arguments.name), None)
    if skill is None:
        raise Refusal(
            "not_suggestible",
            "A suggestion is for a person's skill that the run loaded and that takes them: "
            f"{', '.join(skill.name for skill in skills) or 'there is none'}.",
        )
    require_expected(skill, arguments.expected_revision, "Load it, and give its revision.")
    before = live_files(skill)
    # Whether a replacement matches would tell the reviewer of the cases that judge it.
    cases = [file for file in before if is_for_cases(file.path)]
    rest = [file for file in before if file not in cases]
    files = [*replaced(rest, arguments.replacements or ()), *cases]
    change = change_to(skill, before, package_of(skill.name, skill.source, files, start=before))
    require_readable(change)
    return change


def _gather(actor: Actor, session: Session, suggestion: Proposal) -> Proposal:
    lock_tenant(actor.tenant)
    pending = actor.tenant.proposals.pending().select_related("draft")
    by_reviews = pending.filter(kind=Proposal.Kind.SUGGESTION).exclude(session=None)
    waiting = list(by_reviews.filter(name=suggestion.name))
    for other in waiting:
        if _gist(other) == _gist(suggestion):
            if other.session_id != session.id and not other.repeats.filter(session=session):
                Repeat.objects.create(proposal=other, session=session, summary=suggestion.summary)
                queue.record(actor, "proposal.repeated", other)
            return other
    if len(waiting) >= MAX_PER_SKILL:
        raise Refusal(
            "queue_full",
            f"{MAX_PER_SKILL} other suggestions for {suggestion.name} already wait. "
            "If one of them says the same, send its replacements. If not, leave a note.",
        )
    return freeze(actor, suggestion)


def _gist(suggestion: Proposal) -> dict[str, str]:
    """Return a suggestion's changed files, without case, spacing and punctuation."""
    return {
        file.path: _WORDING.sub(" ", (file.text or "").casefold()).strip()
        for file in changed_files(suggestion)
    }
