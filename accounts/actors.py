"""The actor that every service function takes: who acts, in which tenant, and by which way in."""

from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Membership, Role, Tenant, Token, Via, Workstation
from core.database import hold
from core.refusals import Refusal
from core.statements import select


@dataclass(frozen=True, slots=True, kw_only=True)
class Actor:
    tenant: Tenant
    name: str
    via: Via
    role: Role | None = None
    scopes: frozenset[str] = frozenset()
    teams: frozenset[UUID] = frozenset()
    """The ids of a person's teams, or of a service's one team."""
    user_id: UUID | None = None
    service_id: UUID | None = None
    token_id: UUID | None = None
    bound_agent: str = ""
    trial_agents: tuple[str, ...] = ()
    """If any, the only agents whose trials it may start."""

    @classmethod
    def member(cls, membership: Membership) -> Self:
        """Return the actor for a person who is signed in to the console."""
        return cls(
            tenant=membership.tenant,
            name=membership.user.email,
            via=Via.CONSOLE,
            role=Role(membership.role),
            teams=frozenset(membership.teams.values_list("id", flat=True)),
            user_id=membership.user_id,
        )

    @classmethod
    def command(cls, tenant: Tenant) -> Self:
        """Return the actor for the command line, which owns the deployment but may not decide."""
        return cls(tenant=tenant, name="command line", via=Via.COMMAND, role=Role.ADMIN)

    @classmethod
    def system(cls, tenant: Tenant) -> Self:
        """Return the actor for the platform's own periodic work."""
        return cls(tenant=tenant, name="system", via=Via.TASK, role=Role.ADMIN)

    @property
    def is_workstation(self) -> bool:
        return self.service_id is not None and self.user_id is not None

    @property
    def service_team_id(self) -> UUID | None:
        """The team of a team's service. It reaches only that team's things, and creates for it."""
        return next(iter(self.teams), None) if self.service_id else None

    def require_authority(self) -> None:
        """Require that the actor's token, role and teams last until commit.

        `audit.record` calls this. Whatever ends a token, lowers a role or takes a member out of a
        team first locks that row with a plain `select_for_update`, so a write either commits
        before it or is refused.
        """
        if self.user_id is not None:
            # Before the token, which is the order in which a removal locks them.
            hold(Membership.objects.filter(tenant=self.tenant, user=self.user_id))
        if self.token_id is not None:
            tokens = Token.objects.filter(pk=self.token_id)
            hold(tokens)
            require_working(tokens.only("revoked_at", "expires_at").get())
        if self.user_id is not None and self.role is not None:
            rows = select(member_rows, tenant_id=self.tenant.id, user_id=self.user_id)
            if not (rows and Role(rows[0][1]).covers(self.role)):
                raise Refusal(
                    "role_missing",
                    f"You no longer have the {self.role} role in {self.tenant}, "
                    "so this was not done.",
                )
            if self.role != Role.ADMIN and self.teams - {team for _, _, team in rows}:
                raise Refusal("not_owner", "You have just left a team, so this was not done.")


def member_rows(tenant_id: UUID, user_id: UUID) -> QuerySet[Membership, Any]:
    """Return an active member's address and role, in one row for each of their teams."""
    members = Membership.objects.filter(tenant=tenant_id, user=user_id, user__is_active=True)
    return members.values_list("user__email", "role", "teams")


def require_working(token: Token) -> None:
    if token.revoked_at is not None:
        if Workstation.objects.filter(service__tokens=token).exists():
            raise Refusal(
                "unauthenticated", "This computer's token was revoked. Run `skillsctl login` again."
            )
        raise Refusal("unauthenticated", "This token was revoked. Ask an admin for a new one.")
    if token.expires_at is not None and token.expires_at <= timezone.now():
        raise Refusal("unauthenticated", "This token has expired. Ask an admin for a new one.")
