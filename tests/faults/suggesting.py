"""Suggestions as a review makes them, with no model and no lease to wait out after a kill."""

import time
from dataclasses import replace

from accounts.models import Via
from accounts.tokens import authenticate
from approvals.models import Operation
from approvals.proposals.arguments import Arguments, Replacement
from approvals.proposals.suggestions import suggest
from skills.sessions.models import Session


def suggest_from(runtime, session_id, revision, text):
    """Another body for a revision, from a review of a session that loaded its skill."""
    parent = Session.objects.get(pk=session_id)
    review = Session.objects.create(
        kind=Session.Kind.REVIEW,
        parent=parent,
        parent_run_id=text,
        **{name: getattr(parent, name) for name in ("tenant", "service", "agent", "catalog")},
    )
    arguments = Arguments(
        operation=Operation.PATCH,
        name=revision.skill.name,
        summary="It was out of date.",
        expected_revision=revision.number,
        replacements=[Replacement(old=revision.body.strip(), new=text)],
    )
    actor = replace(runtime, via=Via.REVIEW)
    return suggest(actor=actor, session_id=review.id, invocation_id="call", arguments=arguments)


def keep_suggesting(secret, session_id, name):
    """One suggestion on each revision of a skill, until the process is stopped."""
    runtime = authenticate(secret)
    skill, seen = runtime.tenant.skills.filter(name=name), 0
    while True:
        if skill.filter(head__gt=seen).exists():
            live = skill.get().live
            suggest_from(runtime, session_id, live, f"Text {live.number + 1}.")
            seen = live.number
        time.sleep(0.1)
