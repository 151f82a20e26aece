"""Archive, quarantine, release and retire, each after a look at what it would do."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.permissions import Action
from actions import withdraw
from approvals.impact import first_reads, proposals_by_readers
from approvals.models import Proposal
from core.paging import page_of
from skills.agents.canary_rules import remarks
from skills.agents.effects import uses_of
from skills.agents.models import Canary
from skills.agents.withdrawals import Edited, WithdrawalKind, foresee
from skills.models import MAX_QUARANTINE_REASON, Revision, Skill
from skills.references import Reference, find_revision, find_skill
from skills.sessions.models import Load
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences

GLANCE = 5


class QuarantineForm(forms.Form):
    reason = forms.CharField(
        help_text="Members see this on the revision's page. Agents do not.",
        widget=forms.Textarea({"rows": 2, "maxlength": MAX_QUARANTINE_REASON}),
    )


@requires(Action.WITHDRAW, owners.of_skill, methods=["GET", "POST"])
def archive(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    consequences = _consequences(request, revision, "archive")
    if request.method == "POST" and (
        edited := withdraw.archive(
            actor=request.actor,
            revision=revision,
            take_off="take_off" in request.POST,
            confirm=consequences.confirm,
        )
    ):
        _tell(request, f"{revision} is archived.", edited)
    elif revision.archived_at:
        messages.info(request, f"{revision.archived_by} had already archived {revision}.")
    else:
        return render(request, "library/archive.html", consequences.context)
    return redirect("revision", request.tenant, name, number)


@requires(Action.WITHDRAW, owners.of_skill, methods=["GET", "POST"])
def quarantine(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    consequences = _consequences(request, revision, "quarantine")
    form = QuarantineForm(posted(request))
    if form.is_valid():
        with refusals_on(form, "reason"):
            if edited := withdraw.quarantine(
                actor=request.actor,
                revision=revision,
                take_off="take_off" in request.POST,
                confirm=consequences.confirm,
                **form.cleaned_data,
            ):
                _tell(request, f"{revision} is quarantined.", edited)
                return redirect("revision_readers", request.tenant, name, number)
    context = consequences.context | _reach(revision) | {"form": form}
    return render(request, "library/quarantine.html", context)


@requires(Action.WITHDRAW, owners.of_skill, methods=["GET", "POST"])
def release(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    consequences = _consequences(request, revision, "release")
    if request.method == "POST" and (
        edited := withdraw.release(
            actor=request.actor,
            revision=revision,
            put_back="put_back" in request.POST,
            confirm=consequences.confirm,
        )
    ):
        _tell(request, f"{revision} is out of quarantine.", edited)
    elif revision.status != Revision.Status.QUARANTINED:
        messages.info(request, f"{revision} was already out of quarantine.")
    else:
        return render(request, "library/release.html", consequences.context | _reach(revision))
    return redirect("revision", request.tenant, name, number)


@requires(Action.WITHDRAW, owners.of_skill, methods=["GET", "POST"])
def retire(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    consequences = Consequences(request, "library/retirement.html", lambda: _retirement(skill))
    if request.method == "GET" and not withdraw.is_retired(skill):
        return render(request, "library/retire.html", consequences.context)
    if request.method == "POST" and (
        edited := withdraw.retire(actor=request.actor, name=name, confirm=consequences.confirm)
    ):
        _tell(request, f"{skill} is retired.", edited)
    else:
        messages.info(request, f"{skill} was already retired.")
    return redirect("skill", request.tenant, name)


@requires(Action.READ_LIBRARY)
def readers(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, _reads(revision), key="-session_id")
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "library/readers.html", context)


@requires(Action.READ_LIBRARY)
def proposals(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, _proposals(revision))
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "library/reader_proposals.html", context)


def _consequences(
    request: TenantRequest, revision: Revision, action: WithdrawalKind
) -> Consequences:
    return Consequences(request, "library/impact.html", lambda: _impact(revision, action))


def _impact(revision: Revision, action: WithdrawalKind) -> dict[str, Any]:
    skill, foreseen = revision.skill, foresee(revision, action)
    waiting = skill.tenant.proposals.pending().filter(name=skill.name)
    return {
        "skill": skill,
        "revision": revision,
        "quarantine": revision.quarantines.filter(released_at=None).first(),
        "same_content": foreseen.same_content,
        "live": foreseen.live,
        "effects": foreseen.effects,
        "broken": [effect.agent for effect in foreseen.effects if effect.breaks],
        "trying": skill.canaries.filter(
            status=Canary.Status.RUNNING, candidate__in=[revision, *foreseen.same_content]
        ).order_by("agent__name"),
        "blocked": skill.canaries.filter(
            ended_at=None, baseline__in=[revision, *foreseen.same_content]
        ).order_by("agent__name")
        if action == "quarantine"
        else [],
        "releasing": action == "release",
        "returning": foreseen.returning,
        "overtaken": waiting.count() if foreseen.live != skill.live else 0,
    }


def _retirement(skill: Skill) -> dict[str, Any]:
    waiting = skill.tenant.proposals.pending().filter(name=skill.name)
    return {
        "skill": skill,
        "uses": list(uses_of(skill)),
        "ending": skill.canaries.filter(ended_at=None).order_by("agent__name"),
        "revisions": skill.revisions.filter(archived_at=None).count(),
        "overtaken": waiting.exclude(base=None).count(),
    }


def _tell(request: TenantRequest, done: str, edited: Edited) -> None:
    saved = f" Saved {', '.join(map(str, edited.versions))}." if edited.versions else ""
    messages.success(request, done + saved)
    for remark in (each for version in edited.versions for each in remarks(version, [])):
        messages.warning(request, remark)
    for refusal in edited.refusals:
        messages.error(request, refusal)


def _reach(revision: Revision) -> dict[str, Any]:
    return {
        "reads": list(_reads(revision).order_by("-session_id")[:GLANCE]),
        "proposals": list(_proposals(revision).order_by("-id")[:GLANCE]),
    }


def _reads(revision: Revision) -> QuerySet[Load]:
    return first_reads(revision).prefetch_related("session__agent")


def _proposals(revision: Revision) -> QuerySet[Proposal]:
    return proposals_by_readers(revision).prefetch_related("agent")
