"""Invitations: links that are mailed, or that an admin passes on. Each works once, for a week."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.members import clean_email, create_account, require_not_member
from accounts.models import Invitation, Membership, Role, User
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from accounts.tokens import hashed

LIFETIME = timedelta(days=7)


@transaction.atomic
def invite(*, actor: Actor, email: str, role: Role) -> tuple[Invitation, str]:
    """The invitation and its secret. It replaces an earlier one to the same address."""
    require(actor, Action.MANAGE_MEMBERS)
    email = clean_email(email)
    lock_tenant(actor.tenant)
    require_not_member(actor.tenant, email)
    actor.tenant.invitations.filter(email=email).delete()
    secret = secrets.token_urlsafe(24)
    invitation = actor.tenant.invitations.create(
        email=email,
        role=role,
        sha256=hashed(secret),
        created_by=actor.name,
        expires_at=timezone.now() + LIFETIME,
    )
    audit.record(actor, "invitation.created", email, role=role)
    return invitation, secret


@transaction.atomic
def withdraw_invitation(*, actor: Actor, invitation_id: UUID) -> Invitation:
    require(actor, Action.MANAGE_MEMBERS)
    lock_tenant(actor.tenant)
    invitation = actor.tenant.invitations.filter(pk=invitation_id).first()
    if invitation is None:
        raise Refusal("not_found", "This invitation was already used or withdrawn.")
    audit.record(actor, "invitation.withdrawn", invitation.email)
    invitation.delete()
    return invitation


def find_invitation(secret: str) -> Invitation:
    invitation = open_invitations().select_related("tenant").filter(sha256=hashed(secret)).first()
    if invitation is None:
        raise Refusal(
            "not_found",
            "This invitation was used, withdrawn or has expired. Ask an admin for a new link.",
        )
    return invitation


@transaction.atomic
def accept(*, secret: str, user: User) -> Membership:
    """Join with an account that the link's holder is signed in to."""
    invitation = _lock(secret)
    if user.email != invitation.email:
        raise Refusal("role_missing", f"This invitation is for {invitation.email}, not {user}.")
    membership = invitation.tenant.memberships.create(user=user, role=invitation.role)
    audit.record(
        Actor.member(membership),
        "member.added",
        user,
        role=invitation.role,
        invited_by=invitation.created_by,
    )
    invitation.delete()
    return membership


@transaction.atomic
def accept_with_new_account(*, secret: str, password: str) -> Membership:
    invitation = _lock(secret)
    # Signing in tries each account of an address, so abandoned ones must not pile up.
    User.objects.filter(
        email=invitation.email, invited_to=invitation.tenant, memberships=None
    ).update(email="", is_active=False)
    user = create_account(invitation.email, password, invited_to=invitation.tenant)
    return accept(secret=secret, user=user)


def _lock(secret: str) -> Invitation:
    lock_tenant(find_invitation(secret).tenant)
    # Whoever held the lock may have used it.
    return find_invitation(secret)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())
