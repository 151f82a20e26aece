"""Letting in a person who has lost their password or their second factor."""

import secrets
from uuid import UUID

from allauth.mfa.models import Authenticator
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.db import transaction
from django.utils.crypto import salted_hmac

from accounts import audit
from accounts.actors import Actor
from accounts.members import find_member, require_good_password
from accounts.models import User, Via
from core.refusals import Refusal

_REMEMBERED_SECONDS = 3600


@transaction.atomic
def reset_sign_in(*, actor: Actor, email: str, password: str, add_password: bool = False) -> User:
    """Reset a password and second factor. The account may span tenants, so no admin can do this."""
    user = find_resettable_account(actor=actor, email=email, add_password=add_password)
    _set_password(user, password)
    Authenticator.objects.filter(user=user).delete()
    audit.record(actor, "member.sign_in_reset", user)
    return user


def find_resettable_account(*, actor: Actor, email: str, add_password: bool) -> User:
    if actor.via != Via.COMMAND:
        raise Refusal("role_missing", "Only the deployment's owner resets a sign-in.")
    user = find_member(actor.tenant, email).user
    if not (user.has_usable_password() or add_password):
        raise Refusal(
            "invalid_request",
            f"{user} uses single sign-on, and has no password. A password would let them in even "
            "after the provider removed them. To set one anyway, pass --add-password.",
        )
    return user


def reset_secret(user: User) -> str:
    """Return the secret of a mailed reset link. It ends at the next sign-in or password change."""
    return str(default_token_generator.make_token(user))


def find_reset(user_id: UUID, secret: str) -> User:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if not (
        user and user.has_usable_password() and default_token_generator.check_token(user, secret)
    ):
        raise Refusal(
            "not_found", "This link was used or has expired. Ask for another on the sign-in page."
        )
    return user


@transaction.atomic
def reset_password(*, user_id: UUID, secret: str, password: str) -> User:
    """Set a new password. The second factor stays, or a mailbox alone would open the account."""
    User.objects.select_for_update(no_key=True).filter(pk=user_id).first()
    user = find_reset(user_id, secret)
    _set_password(user, password)
    for member in user.memberships.select_related("tenant"):
        audit.record(Actor.member(member), "member.password_reset", user)
    return user


def attempts_key(email: str) -> str:
    """Return the key under which wrong passwords are counted. A reset starts the count anew."""
    return f"{email}:{cache.get(_reset_key(email), '')}"


def _set_password(user: User, password: str) -> None:
    require_good_password(password, user)
    user.set_password(password)
    user.save(update_fields=["password"])
    cache.set(_reset_key(user.email), secrets.token_hex(8), _REMEMBERED_SECONDS)


def _reset_key(email: str) -> str:
    return f"reset:{salted_hmac('reset', email).hexdigest()}"
