"""People and their roles in a tenant."""

from dataclasses import dataclass

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.models import Invitation, Membership, Role, Tenant, Token, User
from accounts.permissions import Action, require
from accounts.revoking import revoke_token
from accounts.tenants import lock_tenant
from accounts.tokens import scopes_beyond


@dataclass(frozen=True, slots=True)
class Losses:
    """What rests on a member's role, and ends with it so that getting it back revives nothing."""

    tokens: list[Token]
    invitations: list[Invitation]


@transaction.atomic
def add_member(*, actor: Actor, email: str, role: Role, password: str | None = None) -> Membership:
    """For the deployment's owner, who vouches for the address. An account keeps its password."""
    require(actor, Action.MANAGE_MEMBERS)
    email = clean_email(email)
    lock_tenant(actor.tenant)
    require_not_member(actor.tenant, email)
    user = vouched_account(email) or create_account(email, password)
    membership = actor.tenant.memberships.create(user=user, role=role)
    actor.tenant.invitations.filter(email=email).delete()
    audit.record(actor, "member.added", email, role=role)
    return membership


@transaction.atomic
def change_role(
    *, actor: Actor, member_id: int, role: Role, confirm: Confirm = unasked
) -> Membership:
    member = _lock_member(actor, member_id)
    if member.role != role:
        confirm()
        _require_another_admin(member)
        audit.record(actor, "member.role_changed", member.user, role=role, was=member.role)
        _take_away(actor, member, leaving=role)
        member.role = role
        member.save(update_fields=["role"])
    return member


@transaction.atomic
def remove_member(*, actor: Actor, member_id: int, confirm: Confirm = unasked) -> Membership:
    member = _lock_member(actor, member_id)
    confirm()
    _require_another_admin(member)
    audit.record(actor, "member.removed", member.user, was=member.role)
    _take_away(actor, member, leaving=None)
    member.delete()
    return member


def losses_of(member: Membership, *, leaving: Role | None) -> Losses:
    """What would end if the member were left with that role, or with none."""
    tokens = member.tenant.tokens.filter(user=member.user, revoked_at=None).order_by("id")
    invitations = member.tenant.invitations.filter(created_by=member.user.email).order_by("email")
    return Losses(
        [token for token in tokens if leaving is None or scopes_beyond(leaving, token.scopes)],
        list(invitations) if leaving != Role.ADMIN else [],
    )


def require_not_member(tenant: Tenant, email: str) -> None:
    if tenant.memberships.filter(user__email=email).exists():
        raise Refusal("name_taken", f"{email} is already a member of {tenant}.")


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


def create_account(email: str, password: str | None, *, invited_to: Tenant | None = None) -> User:
    user = User(email=email, invited_to=invited_to)
    if password is not None:
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise Refusal("invalid_request", " ".join(error.messages)) from None
    user.set_password(password)
    user.save()
    return user


def _lock_member(actor: Actor, member_id: int) -> Membership:
    require(actor, Action.MANAGE_MEMBERS)
    lock_tenant(actor.tenant)
    members = actor.tenant.memberships.select_related("user").select_for_update(of=["self"])
    member = members.filter(pk=member_id).first()
    if member is None:
        raise Refusal("not_found", "There is no such member.")
    return member


def _require_another_admin(member: Membership) -> None:
    tenant = member.tenant
    others = tenant.memberships.exclude(pk=member.pk)
    if member.role == Role.ADMIN and not others.filter(role=Role.ADMIN).exists():
        raise Refusal(
            "last_admin",
            f"{member.user} is the only admin of {tenant}. Make someone else an admin first.",
        )


def _take_away(actor: Actor, member: Membership, *, leaving: Role | None) -> None:
    losses = losses_of(member, leaving=leaving)
    for invitation in losses.invitations:
        audit.record(actor, "invitation.withdrawn", invitation.email)
        invitation.delete()
    # The actor's own goes last, since nothing more can be recorded through it.
    for token in sorted(losses.tokens, key=lambda token: token.id == actor.token_id):
        revoke_token(actor=actor, token=token)
