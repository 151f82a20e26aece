"""Letting in a person who has lost their password or their second factor."""

from allauth.mfa.models import Authenticator
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.members import find_member
from accounts.models import User, Via


@transaction.atomic
def reset_sign_in(*, actor: Actor, email: str, password: str) -> User:
    """An account may reach other tenants too, so this is not for one tenant's admin to do."""
    if actor.via != Via.COMMAND:
        raise Refusal("role_missing", "Only the deployment's owner resets a sign-in.")
    user = find_member(actor.tenant, email).user
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refusal("invalid_request", " ".join(error.messages)) from None
    user.set_password(password)
    user.save(update_fields=["password"])
    Authenticator.objects.filter(user=user).delete()
    audit.record(actor, "member.sign_in_reset", user)
    return user
