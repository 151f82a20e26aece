"""People and their roles in a tenant."""

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Membership, Role, Tenant, User


@transaction.atomic
def add_member(*, actor: Actor, email: str, role: Role, password: str | None = None) -> Membership:
    """Add a person, making their account if it is new. An existing password is never changed."""
    actor.require_role(Role.ADMIN)
    email = clean_email(email)
    user = User.objects.filter(email=email).first() or _create_user(email, password)
    membership, created = Membership.objects.get_or_create(
        tenant=actor.tenant, user=user, defaults={"role": role}
    )
    if not created:
        raise Refusal("name_taken", f"{email} is already a member of {actor.tenant}.")
    audit.record(actor, "member.added", email, role=role)
    return membership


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


def _create_user(email: str, password: str | None) -> User:
    user = User(email=email)
    if password is not None:
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise Refusal("invalid_request", " ".join(error.messages)) from None
    user.set_password(password)
    user.save()
    return user
