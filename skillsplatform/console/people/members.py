"""A tenant's members and invitations."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from allauth.mfa.models import Authenticator
from django import forms
from django.conf import settings
from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from accounts import members as invitations
from accounts.members import losses_of
from accounts.models import Membership, Role
from accounts.permissions import Action
from actions.revoke import change_role, outlets_of, remove_member, service_tokens_of, waiting_from
from core.paging import page_of
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.integrations import mail


class RoleForm(forms.Form):
    role = forms.ChoiceField(
        initial=Role.OPERATOR,
        widget=forms.RadioSelect,
        choices=[
            (Role.VIEWER, "Viewer: reads everything"),
            (Role.OPERATOR, "Operator: also approves and denies proposals"),
            (Role.ADMIN, "Admin: also manages skills, agents, members and tokens"),
        ],
    )


class InvitationForm(RoleForm):
    email = forms.CharField(label="E-mail address", widget=forms.EmailInput({"autofocus": True}))

    field_order = ["email"]


@requires(Action.USE_CONSOLE)
def members(request: TenantRequest) -> HttpResponse:
    second_factor = Authenticator.objects.filter(user=OuterRef("user"), type="totp")
    rows = request.tenant.memberships.select_related("user").annotate(
        two_factor=Exists(second_factor)
    )
    context = {
        "page": page_of(request, rows, key="user__email"),
        "invitations": request.tenant.invitations.order_by("email"),
        "now": timezone.now(),
        "has_teams": request.tenant.teams.exists(),
    }
    return render(request, "people/members.html", context)


@requires(Action.MANAGE_MEMBERS, methods=["GET", "POST"])
def set_role(request: TenantRequest, member_id: int) -> HttpResponse:
    member = _find(request, member_id)
    others = {f"As {role}": role for role in Role if role != member.role}
    consequences = _consequences(request, member_id, others)
    form = RoleForm(posted(request), initial={"role": member.role})
    if form.is_valid():
        role = Role(form.cleaned_data["role"])
        with refusals_on(form):
            change_role(
                actor=request.actor, member_id=member_id, role=role, confirm=consequences.confirm
            )
            return done(request, f"{member.user} now has the {role} role.", "members")
    return render(request, "people/role.html", consequences.context | {"form": form})


@requires(Action.MANAGE_MEMBERS, methods=["GET", "POST"])
def remove(request: TenantRequest, member_id: int) -> HttpResponse:
    consequences = _consequences(request, member_id, {"Once removed": None})
    if request.method != "POST":
        return render(request, "people/remove.html", consequences.context)
    member = remove_member(
        actor=request.actor,
        member_id=member_id,
        revoke=request.POST.getlist("revoke"),
        confirm=consequences.confirm,
    )
    messages.success(request, f"Removed {member.user} from {request.tenant}.")
    if member.user_id == request.actor.user_id:
        return redirect("home")
    return redirect("members", request.tenant)


@requires(Action.MANAGE_MEMBERS, methods=["GET", "POST"])
def invite(request: TenantRequest) -> HttpResponse:
    form = InvitationForm(posted(request))
    has_mail = settings.SKILLS_MAIL
    if form.is_valid():
        with refusals_on(form, "email"):
            invitation, link, mailed = mail.invite(actor=request.actor, **form.cleaned_data)
            made = {"invitation": invitation, "link": link, "mailed": mailed, "has_mail": has_mail}
            return render(request, "people/invited.html", made)
    return render(request, "people/invite.html", {"form": form, "has_mail": has_mail})


@requires(Action.MANAGE_MEMBERS, methods=["POST"])
def withdraw(request: TenantRequest, invitation_id: UUID) -> HttpResponse:
    invitation = invitations.withdraw_invitation(actor=request.actor, invitation_id=invitation_id)
    return done(request, f"The link for {invitation.email} no longer works.", "members")


def _find(request: TenantRequest, member_id: int) -> Membership:
    return get_object_or_404(request.tenant.memberships.select_related("user"), pk=member_id)


def _consequences(
    request: TenantRequest, member_id: int, choices: Mapping[str, Role | None]
) -> Consequences:
    def gather() -> dict[str, Any]:
        member = _find(request, member_id)
        outcomes = [(words, losses_of(member, leaving=role)) for words, role in choices.items()]
        cancelled = waiting_from(member).count() if None in choices.values() else 0
        return outlets_of(member) | {
            "member": member,
            "outcomes": outcomes,
            "cancelled": cancelled,
            "service_tokens": service_tokens_of(member),
            "removing": None in choices.values(),
        }

    return Consequences(request, "people/role_losses.html", gather)
