"""A tenant's people: their roles, and the invitations that bring them in."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Invitation, Membership, Role, Tenant, Token, User
from accounts.permissions import Action, require, role_allows
from accounts.tenants import lock_tenant
from accounts.tokens import hashed, scopes_beyond
from core.refusals import Refusal

LIFETIME = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Losses:
    """What rests on a member's role, and ends with it so that getting it back revives nothing."""

    tokens: list[Token]
    invitations: list[Invitation]


@transaction.atomic
def add_member(*, actor: Actor, email: str, role: Role, password: str | None = None) -> Membership:
    """Add a member whose address the deployment's owner vouches for. A known password stays."""
    email = _admit_address(actor, email)
    user = vouched_account(email) or create_account(email, password)
    membership = actor.tenant.memberships.create(user=user, role=role)
    audit.record(actor, "member.added", email, role=role)
    return membership


def losses_of(member: Membership, *, leaving: Role | None) -> Losses:
    """Return what would end if the member were left with that role, or with none."""
    tokens = member.tenant.tokens.filter(user=member.user, revoked_at=None).order_by("id")
    invitations = member.tenant.invitations.filter(created_by=member.user.email).order_by("email")
    in_team = member.teams.exists()
    return Losses(
        [t for t in tokens if leaving is None or scopes_beyond(leaving, t.scopes, in_team=in_team)],
        [] if role_allows(leaving, Action.MANAGE_MEMBERS) else list(invitations),
    )


def vouched_account(email: str) -> User | None:
    return User.objects.filter(email=email, invited_to=None).first()


def find_member(tenant: Tenant, email: str) -> Membership:
    members = tenant.memberships.select_related("user")
    membership = members.filter(user__email=clean_email(email)).first()
    if membership is None:
        raise Refusal("not_found", f"{email} is not a member of {tenant}.")
    return membership


def clean_email(email: str) -> str:
    email = email.strip().lower()
    try:
        validate_email(email if len(email) <= 254 and email.isprintable() else "")
    except ValidationError:
        raise Refusal("invalid_request", f"{email[:80]!r} is not an e-mail address.") from None
    return email


def require_good_password(password: str, user: User) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refusal("invalid_request", " ".join(error.messages)) from None


def create_account(email: str, password: str | None, *, invited_to: Tenant | None = None) -> User:
    user = User(email=email, invited_to=invited_to)
    if password is not None:
        require_good_password(password, user)
    user.set_password(password)
    user.save()
    return user


@transaction.atomic
def invite(*, actor: Actor, email: str, role: Role) -> tuple[Invitation, str]:
    """Return a new invitation and its secret. It replaces any earlier one to the same address."""
    email = _admit_address(actor, email)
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
    """Accept an invitation with an account that the link's holder is signed in to."""
    invitation = _lock_invitation(secret)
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
    invitation = _lock_invitation(secret)
    # Signing in tries each account of an address, so abandoned ones must not pile up.
    User.objects.filter(
        email=invitation.email, invited_to=invitation.tenant, memberships=None
    ).update(email="", is_active=False)
    user = create_account(invitation.email, password, invited_to=invitation.tenant)
    return accept(secret=secret, user=user)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def _admit_address(actor: Actor, email: str) -> str:
    """Check that the actor may bring the address in, drop its invitation, and return it cleaned."""
    require(actor, Action.MANAGE_MEMBERS)
    email = clean_email(email)
    lock_tenant(actor.tenant)
    if actor.tenant.memberships.filter(user__email=email).exists():
        raise Refusal("name_taken", f"{email} is already a member of {actor.tenant}.")
    actor.tenant.invitations.filter(email=email).delete()
    return email


def _lock_invitation(secret: str) -> Invitation:
    lock_tenant(find_invitation(secret).tenant)
    # Whoever held the lock may have used it.
    return find_invitation(secret)
