"""The review page: one proposal of any kind, and the buttons that decide it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html

from accounts.permissions import SOMETHING, Action, may
from actions.decide import canary_baselines, decide, why_not_followable
from actions.publish import why_not_revisable, withdraw_change
from approvals.diffs import FileDiff, renames_in
from approvals.flags.gathering import flags_of
from approvals.flags.scanning import Flag, Kind
from approvals.impact import impact_of
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.authority import (
    approvers,
    needs_second_person,
    why_not_approvable,
    why_not_decidable,
)
from approvals.proposals.files import Comment, changed_since, diffs_of
from core.refusals import Refusal
from skills.agents.effects import reach_in_words
from skills.models import Source
from skills.references import find_skill
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.console.forms.refused import send_back
from skillsplatform.console.inbox.lists import Filters
from skillsplatform.console.markup import anchor
from skillsplatform.console.trial_results import panel_for

ROWS = ("1", "2", "3")
"""Of the list under the diff, which needs neither a script nor a pointer."""
_INLINE = "comment-"
_ANCHOR = re.compile(r"f([0-9]{1,4})([no])([0-9]{1,9})")


@requires(Action.READ_PROPOSALS, owners.of_proposal)
def proposal(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    actor = request.actor
    proposal = queue.find_proposal(actor, proposal_id)
    filters = Filters(request)
    erased = not hasattr(proposal, "text")
    diffs = [] if erased else diffs_of(proposal)
    context: dict[str, Any] = {
        "proposal": proposal,
        "query": filters.query,
        "erased": erased,
        "diffs": diffs,
        "flags": shown_flags(proposal, diffs),
        "followers": proposal.followers.order_by("id"),
        "may_revise": not why_not_revisable(actor, proposal),
        "since": _since(proposal),
        "trials": panel_for(proposal),
    }
    if proposal.status == Proposal.Status.PENDING and not erased:
        earlier, later = around(request, filters, proposal_id)
        unfollowable = why_not_followable(actor, proposal)
        context |= consequences_of(request, proposal).context | {
            "earlier": earlier,
            "later": later,
            "may_deny": may(actor, Action.DECIDE, proposal)
            and not why_not_decidable(actor, proposal),
            "may_edit": may(actor, Action.DECIDE, proposal) and not unfollowable,
            "may_try": (
                may(actor, Action.EDIT_AGENTS, proposal)
                and not proposal.is_suggestion
                and canary_baselines(actor, proposal)
            ),
            "obstacle": (
                unfollowable if proposal.is_suggestion else why_not_approvable(actor, proposal)
            ),
        }
        if not (context["obstacle"] or context["waits"]):
            context["obstacle"] = context["trials"].get("held_back")
        if filters.has_teams and not (people := approvers(proposal)).contains(request.membership):
            # Admins come last, since the team's own people are the ones to ask.
            emails = people.order_by("-role", "user__email").values_list("user__email", flat=True)
            context["approvers"] = list(emails)
    return render(request, "inbox/proposal.html", context)


def consequences_of(request: TenantRequest, proposal: Proposal, heading: str = "") -> Consequences:
    """Return what approving a proposal would do, whether it is pending or only previewed."""

    def gather() -> dict[str, Any]:
        rivals = request.tenant.proposals.pending().filter(name=proposal.name)
        writes = proposal.is_suggestion or proposal._state.adding
        return {
            "proposal": proposal,
            "heading": heading,
            "impact": impact_of(proposal),
            "rivals": rivals.exclude(
                pk__in=[proposal.pk, proposal.follows_id or proposal.pk]
            ).order_by("id"),
            "waits": writes and needs_second_person(request.actor),
            "query": Filters(request).query,
        }

    return Consequences(request, "inbox/consequence.html", gather)


def shown_flags(
    proposal: Proposal, diffs: list[FileDiff]
) -> list[tuple[Kind, list[tuple[Flag, str]]]]:
    """Return the flags by kind, each with the anchor of its line."""
    return [
        (kind, [(flag, _target(flag, diffs)) for flag in flags])
        for kind, flags in flags_of(proposal).items()
    ]


def around(
    request: TenantRequest, filters: Filters, proposal_id: UUID
) -> tuple[list[UUID], list[UUID]]:
    """Return the proposals before this one in the inbox, and those after."""
    ids = [proposal.id for proposal in filters.waiting(request.tenant.proposals.pending())]
    if proposal_id not in ids:
        return [], ids
    at = ids.index(proposal_id)
    return ids[:at], ids[at + 1 :]


def typed_inline(fields: Mapping[str, str]) -> dict[str, str]:
    """Return the comments that were typed in the diff, by the anchor of their line."""
    return {
        name.removeprefix(_INLINE): text
        for name, text in fields.items()
        if name.startswith(_INLINE) and text.strip()
    }


def typed_rows(fields: Mapping[str, str]) -> list[dict[str, str]]:
    parts = ("file", "line", "note")
    return [{"id": row} | {part: fields.get(part + row, "") for part in parts} for row in ROWS]


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(
        choices=[(each, each) for each in ("approve", "deny", "request_changes", "adopt")]
    )
    digest = forms.CharField()
    reason = forms.CharField(required=False)


@requires(Action.DECIDE, owners.of_proposal, methods=["POST"])
def decision(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    filters = Filters(request)
    page = reverse("proposal", args=[request.tenant, proposal_id]) + filters.query
    earlier, later = around(request, filters, proposal_id)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        return send_back(request, page, "The form was incomplete. Decide again.")
    try:
        comments = []
        if hasattr(proposal, "text"):
            comments = _read_comments(request.POST.dict(), diffs_of(proposal))
        decided = decide(
            actor=request.actor,
            proposal_id=proposal_id,
            comments=comments,
            confirm=consequences_of(request, proposal).confirm,
            repeatable=False,
            **form.cleaned_data,
        )
    except Refusal as refusal:
        status = refusal.extra.get("approval_status")
        late = f"Your decision was not recorded: the proposal was already {status}."
        return send_back(request, page, late if status else refusal.detail)
    messages.success(request, confirmation(request, decided))
    still_waiting = set(request.tenant.proposals.pending().values_list("id", flat=True))
    for following in later + earlier:
        if following in still_waiting:
            return redirect(reverse("proposal", args=[request.tenant, following]) + filters.query)
    return redirect(reverse("inbox", args=[request.tenant]) + filters.query)


@requires(Action.PROPOSE, methods=["POST"])
def withdraw(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    withdraw_change(actor=request.actor, proposal_id=proposal_id)
    return done(request, "Withdrawn. Its text stays readable here.", "proposal", proposal_id)


def confirmation(request: TenantRequest, decided: Proposal) -> str:
    proposal = decided.successor or decided
    name, outcome = proposal.name, decided.outcome
    if proposal.status == Proposal.Status.PENDING:
        where = "for a second person" if needs_second_person(request.actor) else "in the inbox"
        return f"{outcome}. Your version of {name} now waits {where}."
    if hasattr(proposal, "next_review"):
        return f"Asked for changes to {name}. A background review will write the next try."
    if proposal.changes_requested and proposal.origin == Proposal.Origin.IMPROVEMENT:
        return f"Asked for changes to {name}. An improvement makes no next try."
    if proposal.changes_requested:
        return f"Asked for changes to {name}. The next try will show your comments."
    if proposal.status == Proposal.Status.DENIED:
        return f"Denied the proposal to {proposal}. Its proposer can read your reason."
    if proposal.retires:
        return f"Retired {name}."
    if proposal.operation == Operation.ARCHIVE:
        return f"Archived {name}@{proposal.current_revision}."
    if proposal.operation != Operation.CREATE:
        reach = reach_in_words(find_skill(request.tenant, name))
        return f"{outcome}. {name}@{proposal.proposed_revision} {reach}."
    what = "a candidate" if proposal.source == Source.AGENT else "a new skill"
    if not may(request.actor, Action.EDIT_AGENTS, SOMETHING):
        return f"{outcome}. {name} is {what}, which no agent has until an admin enables it."
    return format_html(
        '{2}. {0} is {3}, which no agent has yet. <a href="{1}">Enable {0}</a>',
        name,
        reverse("skill_enable", args=[request.tenant, name]),
        outcome,
        what,
    )


def _since(proposal: Proposal) -> list[FileDiff] | None:
    """Return the diff from the earlier round, or None if there is none that can be read."""
    earlier = proposal.follows
    if not (earlier and hasattr(earlier, "text") and hasattr(proposal, "text")):
        return None
    try:
        return changed_since(earlier, proposal)
    except Refusal:
        return None  # The store is down, and the proposal itself can still be read.


def _target(flag: Flag, diffs: list[FileDiff]) -> str:
    numbers = (number for number, diff in enumerate(diffs) if diff.path == flag.path)
    return next((anchor(number, flag.line, removed=flag.removed) for number in numbers), "")


def _read_comments(fields: Mapping[str, str], diffs: Sequence[FileDiff]) -> list[Comment]:
    listed = [(f"f{row['file']}n{row['line']}", row["note"]) for row in typed_rows(fields)]
    comments, renames = [], renames_in(diffs)
    for place, text in [*typed_inline(fields).items(), *listed]:
        if not text.strip():
            continue
        at = _ANCHOR.fullmatch(place)
        if at is None or int(at[1]) >= len(diffs):
            raise Refusal("invalid_request", "Give each comment its file and its line's number.")
        path, text = diffs[int(at[1])].path, text.replace("\r\n", "\n")
        if at[2] == "o" and path in renames:
            path = renames[path].renamed_from
        comments.append(Comment(path=path, line=int(at[3]), removed=at[2] == "o", text=text))
    return comments
