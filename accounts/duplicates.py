"""Making one account of the several that an address may have.

An invitation proves nothing about an address, so sharing one is never enough. Accounts are joined
for someone who has shown that they can sign in to each, or on the word of the deployment's owner.
"""

from collections.abc import Callable, Sequence

from allauth.mfa.models import Authenticator
from django.db import transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, Q, QuerySet

from accounts import audit
from accounts.actors import Actor
from accounts.members import find_member
from accounts.models import Membership, Tenant, User, Via
from core.refusals import Refusal


def accounts_of(email: str) -> QuerySet[User]:
    """Return an address's accounts: first with a second factor, then vouched for, then by age."""
    guarded = Exists(Authenticator.objects.filter(user=OuterRef("pk"), type="totp"))
    accounts = User.objects.filter(email=email, is_active=True)
    ranked = accounts.alias(guarded=guarded, vouched=Q(invited_to=None))
    return ranked.order_by("-guarded", "-vouched", "created_at")


def has_second_factor(user: User) -> bool:
    return bool(Authenticator.objects.filter(user=user, type="totp").exists())


@transaction.atomic
def join_own_account(user: User, other: User) -> list[Tenant]:
    """Join `other` to `user`, once its holder has passed the password and second factor of both."""
    if user.has_usable_password() and not has_second_factor(user):
        Authenticator.objects.filter(user=other).update(user=user)
    return _join(user, [other], Actor.member)


@transaction.atomic
def join_accounts(*, actor: Actor, email: str) -> list[Tenant]:
    """Keep the sign-in of this tenant's member, and give it what the address's others had."""
    if actor.via != Via.COMMAND:
        raise Refusal("role_missing", "Only the deployment's owner joins another's accounts.")
    user = find_member(actor.tenant, email).user
    others = list(accounts_of(user.email).exclude(pk=user.pk))
    passwordless = Membership.objects.filter(
        user__in=[other for other in others if not other.has_usable_password()]
    )
    if user.has_usable_password() and (member := passwordless.first()):
        raise Refusal(
            "invalid_request",
            f"{user} reaches {member.tenant} by single sign-on alone, and would gain a password. "
            f"Keep that sign-in instead, with --tenant {member.tenant}.",
        )
    return _join(user, others, lambda member: Actor.command(member.tenant))


def _join(
    user: User, others: Sequence[User], actor_in: Callable[[Membership], Actor]
) -> list[Tenant]:
    """Move the other accounts' rows to `user`, delete them, and return the tenants gained."""
    accounts = User.objects.filter(pk__in=[each.pk for each in (user, *others)], email=user.email)
    locked = list(accounts.select_for_update().order_by("id"))
    if user not in locked:
        raise Refusal("not_found", "This account was just joined to another. Sign in again.")
    leaving = accounts.exclude(pk=user.pk)
    moved = list(Membership.objects.filter(user__in=leaving).values_list("pk", flat=True))
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.related_model is not Authenticator:
            field = relation.field
            rows = field.model._base_manager.filter(**{f"{field.name}__in": leaving})
            rows.update(**{field.name: user})
    leaving.delete()
    if any(each.invited_to_id is None for each in locked):
        user.invited_to = None
        user.save(update_fields=["invited_to"])
    members = Membership.objects.filter(pk__in=moved).select_related("tenant", "user")
    for member in members:
        audit.record(actor_in(member), "member.accounts_joined", user)
    return [member.tenant for member in members]
