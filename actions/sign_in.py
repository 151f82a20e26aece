"""Which account a person enters by single sign-on, and which teams their groups put them in.

A person is their issuer and subject. A provider may rename them, or give their address to someone
else, so an address finds an account only until that account has an identity at the issuer.
"""

from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import audit, teams
from accounts.actors import Actor
from accounts.members import create_account, open_invitations, vouched_account
from accounts.models import Membership, Team, Tenant, User, Via
from accounts.tenants import lock_tenant
from core.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Identity:
    issuer: str
    subject: str

    @property
    def uid(self) -> str:
        """A hash of issuer and subject, since a subject is unique only at its issuer."""
        return sha256(f"{self.issuer}\n{self.subject}".encode()).hexdigest()


@transaction.atomic
def link(*, identity: Identity, email: str, row: SocialAccount) -> User:
    """Save a new identity's `row` on the account of its verified address, and return that account.

    The invited get a new account. So do those who took an invitation with a password, who can
    then join the two.
    """
    members = Membership.objects.filter(user__email=email).values("tenant")
    invited = open_invitations().filter(email=email).values("tenant")
    tenants = _locked(Tenant.objects.filter(Q(pk__in=members) | Q(pk__in=invited)))
    user = vouched_account(email)
    stored = SocialAccount.objects.filter(user=user)
    if user and any(_is_someone_else(each, identity) for each in stored):
        if user.memberships.exists():
            raise Refusal(
                "role_missing",
                f"The account of {email} belongs to another identity at this provider. If the "
                "address is now yours, ask an admin to remove that member and invite you.",
            )
        _give_up_address(user)
        user = None
    if not tenants:
        raise Refusal("role_missing", f"{email} has no account. Ask an admin for an invitation.")
    row.user = user = user or create_account(email, None)
    if not stored.filter(uid=row.uid).exists():  # Two tabs may sign in at once.
        row.save()
        for tenant in tenants:
            _record(
                tenant, user, "member.identity_linked", issuer=identity.issuer, sub=identity.subject
            )
    return user


@transaction.atomic
def follow_address(*, user: User, email: str) -> bool:
    """Give the account the provider's address, or return False if another member holds that.

    Some rules know a person by address. They stay the author of their work, so that they still
    cannot decide their own proposals.
    """
    tenants = _locked(Tenant.objects.filter(memberships__user=user))
    user.refresh_from_db(fields=["email"])
    old = user.email
    if old == email:
        return True
    # An account made from an invitation proves nothing, and blocks only within its own tenant.
    holders = Membership.objects.filter(user__email=email)
    if holders.filter(Q(user__invited_to=None) | Q(tenant__in=tenants)).exists():
        for tenant in tenants:
            _record(tenant, user, "member.address_kept", taken=email)
        return False
    if abandoned := vouched_account(email):
        _give_up_address(abandoned)
    user.email = email
    user.save(update_fields=["email"])
    for tenant in tenants:
        tenant.proposals.filter(author=old).update(author=email)
        tenant.cases.filter(author=old).update(author=email)
        tenant.tokens.filter(created_by=old).update(created_by=email)
        tenant.invitations.filter(created_by=old).update(created_by=email)
        tenant.webhooks.filter(created_by=old).update(created_by=email)
        tenant.channels.filter(created_by=old).update(created_by=email)
        _record(tenant, user, "member.address_changed", was=old)
        if tenant.invitations.filter(email=email).delete()[0]:
            _record(tenant, user, "invitation.withdrawn")
    return True


@transaction.atomic
def follow_groups(*, user: User, groups: Collection[str]) -> None:
    """Put the person in each team that follows one of these groups, and in no other that does."""
    following = Team.objects.exclude(group="").filter(tenant__memberships__user=user)
    for tenant in _locked(Tenant.objects.filter(pk__in=following.values("tenant"))):
        actor = Actor(tenant=tenant, name="single sign-on", via=Via.CONSOLE)
        for member in tenant.memberships.filter(user=user).select_related("user"):
            for team in following.filter(tenant=tenant).order_by("name"):
                (teams.join if team.group in groups else teams.leave)(actor, team, member)


def _is_someone_else(row: SocialAccount, identity: Identity) -> bool:
    """Return whether a stored identity is another subject's at the same issuer, or may be."""
    token = row.extra_data.get("id_token") or {}
    subject = (row.extra_data.get("userinfo") or token).get("sub", row.uid)
    if "iss" not in token and row.uid == str(subject):  # It was stored with no issuer.
        return bool(row.uid != identity.subject)
    return bool(identity.uid != row.uid == Identity(identity.issuer, str(subject)).uid)


def _give_up_address(user: User) -> None:
    """Free the address of an account that is in no tenant. Its identity still finds it."""
    user.email = f"{user.id}@former.invalid"
    user.save(update_fields=["email"])


def _locked(tenants: QuerySet[Tenant]) -> list[Tenant]:
    return [lock_tenant(tenant) for tenant in tenants.order_by("id")]


def _record(tenant: Tenant, user: User, action: str, **data: str) -> None:
    actor = Actor(tenant=tenant, name=user.email, via=Via.CONSOLE, user_id=user.id)
    audit.record(actor, action, user, session_id=None, **data)
