"""API tokens: prefixed, shown once, stored hashed, and checked on every request."""

import hashlib
import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor, member_rows, require_working
from accounts.models import Membership, Role, Scope, Service, Team, Tenant, Token, Via, Workstation
from accounts.permissions import SOMETHING, Action, reach, require, roles_for
from accounts.tenants import lock_tenant
from core.refusals import Refusal, did_you_mean, require_name
from core.statements import select

PREFIX = "skp_"
MAX_AGENTS = 100
RUNTIME_SCOPES = (Scope.SESSION_WRITE, Scope.SESSION_ERASE, Scope.SKILL_WRITE, Scope.TRIAL_RUN)
MANAGER_SCOPES = roles_for(
    Action.READ_LIBRARY,
    Action.READ_AUDIT_LOG,
    Action.PUBLISH,
    Action.EDIT_AGENTS,
    Action.MANAGE_MEMBERS,
)
SERVICE_SCOPES = (*RUNTIME_SCOPES, *MANAGER_SCOPES, Scope.TRIAL_START)
PERSONAL_SCOPES = {
    **roles_for(Action.READ_PROPOSALS, Action.PROPOSE, Action.DECIDE, Action.START_TRIALS),
    **MANAGER_SCOPES,
}
TENANT_SCOPES = (Scope.TENANT_ADMIN, Scope.AUDIT_READ)
"""These reach beyond any team's things, so no team gives them."""
TEAM_SERVICE_SCOPES = tuple(scope for scope in SERVICE_SCOPES if scope not in TENANT_SCOPES)
WORKSTATION_SCOPES = (Scope.SESSION_WRITE, Scope.SKILL_PROPOSE)
# Writing the time of every use would make each busy token a contended row.
LAST_USED_PRECISION = timedelta(minutes=1)
_TENANT_FIELDS = ("tenant", "tenant__slug", "tenant__kind")
_SERVICE_FIELDS = ("service", "service__name", "service__team")
_CHECKED_FIELDS = ("id", "user_id", "agent", "expires_at", "revoked_at")


@transaction.atomic
def create_service_token(
    *,
    actor: Actor,
    service: str,
    scopes: Iterable[str],
    agent: str = "",
    agents: Iterable[str] = (),
    team: Team | None = None,
    expires_at: datetime | None = None,
) -> tuple[Token, str]:
    """Return a new token and its secret. `agent` and `agents` both limit it to those named.

    A new service is `team`'s for good. One that exists keeps the team that it has, or lacks.
    """
    require(actor, Action.MANAGE_TOKENS, team or SOMETHING)
    lock_tenant(actor.tenant)
    holder, _ = actor.tenant.services.get_or_create(
        name=require_name("A service's name", service), defaults={"team": team}
    )
    token = Token(tenant=actor.tenant, service=holder, expires_at=expires_at)
    require(actor, Action.MANAGE_TOKENS, token)
    if team and holder.team != team:
        raise Refusal(
            "name_taken",
            f"The service {holder} belongs to {holder.team or 'no team'}, and that never changes. "
            "Choose another name.",
        )
    if holder.team:
        token.scopes = _checked_scopes(scopes, TEAM_SERVICE_SCOPES, "A team's")
    else:
        token.scopes = _checked_scopes(scopes, SERVICE_SCOPES, "A service's")
    _require_one_side(holder, token.scopes)
    return _issue(actor, _limited(token, [agent, *agents] if agent else agents))


@transaction.atomic
def create_personal_token(
    *,
    actor: Actor,
    member: Membership,
    scopes: Iterable[str],
    agents: Iterable[str] = (),
    expires_at: datetime | None = None,
) -> tuple[Token, str]:
    """Return a person's new token and its secret. Nobody may make one in another's name."""
    require(actor, Action.USE_CONSOLE)
    own = actor.via == Via.COMMAND or actor.user_id == member.user_id
    if not own or member.tenant_id != actor.tenant.id:
        raise Refusal("role_missing", "A personal token is made by its owner.")
    granted = _checked_scopes(scopes, PERSONAL_SCOPES, "A personal")
    if beyond := scopes_beyond(Role(member.role), granted, in_team=member.teams.exists()):
        raise Refusal(
            "role_missing", f"The scope {beyond[0]} needs the {PERSONAL_SCOPES[beyond[0]]} role."
        )
    token = Token(user=member.user, scopes=granted, expires_at=expires_at)
    return _issue(actor, _limited(token, agents))


def issue_workstation_token(actor: Actor, workstation: Workstation) -> str:
    """Return a new secret. A working token keeps its row, so that its waiting reviews go on."""
    working = Token.objects.select_for_update().filter(service=workstation.pk, revoked_at=None)
    token = working.first() or Token(
        service=workstation.service, user=workstation.owner, scopes=list(WORKSTATION_SCOPES)
    )
    return _issue(actor, token)[1]


def tokens_of(actor: Actor) -> QuerySet[Token]:
    """Return the tokens that the actor may see: all for an admin, or their own and their teams'."""
    require(actor, Action.LIST_TOKENS)
    tokens = actor.tenant.tokens.select_related("service__team", "user")
    managed = reach(actor, Action.MANAGE_TOKENS, "service__team")
    return tokens.filter(managed | Q(user=actor.user_id)) if managed else tokens


def is_working() -> Q:
    """Return the filter for tokens that are neither revoked nor expired."""
    return Q(revoked_at=None) & ~Q(expires_at__lte=timezone.now())


def find_token(actor: Actor, token_id: UUID) -> Token:
    token = tokens_of(actor).filter(pk=token_id).first()
    if token is None:
        raise Refusal("not_found", "There is no such token.")
    return token


def missing_agent_warning(token: Token) -> str:
    """Return a warning if the token is bound to an agent that does not exist, or else ""."""
    agents = token.tenant.agents.values_list("name", flat=True)
    lack = "opens no session" if token.agent else "starts no trial of it"
    return " ".join(
        f"{token.tenant} has no agent {name}, and this token {lack} until it has."
        f"{did_you_mean(name, agents)}"
        for name in token.agents
        if name not in agents
    )


def scopes_beyond(role: Role, scopes: Iterable[str], *, in_team: bool = False) -> list[str]:
    """Return the scopes that a person may not hold. A team's member holds more, for its things."""
    beyond = (scope for scope in scopes if not role.covers(PERSONAL_SCOPES.get(scope, Role.VIEWER)))
    return [scope for scope in beyond if not in_team or scope in TENANT_SCOPES]


def authenticate(secret: str, *, via: Via = Via.API) -> Actor:
    rows = select(_token_with_owner, sha256=hashed(secret))
    if not rows:
        raise Refusal("unauthenticated", "This token is not known.")
    last_used_at, scopes, switches, agents, *facts = rows[0]
    token = _token_of(tuple(scopes), tuple(switches), tuple(agents), *facts)
    actor = actor_for(token, via=via)
    now = timezone.now()
    if last_used_at is None or now - last_used_at > LAST_USED_PRECISION:
        with suppress(OperationalError):  # A full disk is no reason to refuse a read.
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return actor


def actor_for(token: Token, *, via: Via) -> Actor:
    """Return the actor that a token stands for, or refuse a token that no longer works."""
    require_working(token)
    scopes = frozenset(token.scopes)
    role: Role | None
    teams: Iterable[UUID | None] = ()
    if token.kind == "workstation":
        # It has its owner's name, and no more than any member's powers.
        name, role = _person_behind(token)[0], Role.VIEWER
        if via == Via.REVIEW:
            # Its review writes as an agent, which the computer itself may never do.
            name, role = f"workstation:{name}"[:254], None
            scopes = frozenset({Scope.SESSION_WRITE, Scope.SKILL_WRITE})
    elif token.service is not None:
        # A manager is limited by its scopes alone, and a service has one side's or the other's.
        role = Role.ADMIN if scopes & MANAGER_SCOPES.keys() else None
        name, teams = f"service:{token.service.name}", [token.service.team_id]
    else:
        name, role, teams = _person_behind(token)
    return Actor(
        tenant=token.tenant,
        name=name,
        via=via,
        role=role,
        scopes=scopes,
        teams=frozenset(filter(None, teams)),
        user_id=token.user_id,
        service_id=token.service_id,
        token_id=token.id,
        bound_agent=token.agent,
        trial_agents=tuple(token.agents),
    )


def hashed(secret: str) -> str:
    # 192 random bits need no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _token_with_owner(sha256: str) -> QuerySet[Token, Any]:
    tokens = Token.objects.filter(sha256=sha256)
    return tokens.values_list(
        "last_used_at",
        "scopes",
        "tenant__switches",
        "trial_agents",
        *_TENANT_FIELDS,
        *_SERVICE_FIELDS,
        *_CHECKED_FIELDS,
    )


@lru_cache(maxsize=1024)
def _token_of(
    scopes: tuple[str, ...], switches: tuple[str, ...], agents: tuple[str, ...], *facts: Any
) -> Token:
    """Build a token from its freshly read row. That costs as much as the query, hence the cache."""
    tenant_id, slug, kind, service_id, service_name, team_id, *values = facts
    return Token(
        tenant=Tenant(id=tenant_id, slug=slug, kind=kind, switches=list(switches)),
        service=service_id and Service(id=service_id, name=service_name, team_id=team_id),
        scopes=list(scopes),
        trial_agents=list(agents),
        **dict(zip(_CHECKED_FIELDS, values, strict=True)),
    )


def _person_behind(token: Token) -> tuple[str, Role, list[UUID | None]]:
    """Return the address, role and teams of a token's holder."""
    if rows := select(member_rows, tenant_id=token.tenant_id, user_id=token.user_id):
        email, role = rows[0][0], Role(rows[0][1])
        beyond = scopes_beyond(role, token.scopes)
        # A token outlives its holder's place in a team, and then reaches what their role does.
        if not (beyond and scopes_beyond(role, beyond, in_team=token.tenant.teams.exists())):
            return email, role, [team for _, _, team in rows]
    raise Refusal("unauthenticated", "This token's owner no longer has the role that it needs.")


def _checked_scopes(scopes: Iterable[str], allowed: Iterable[str], whose: str) -> list[str]:
    granted = sorted({str(scope) for scope in scopes})
    wrong = [scope for scope in granted if scope not in allowed]
    if wrong or not granted:
        cause = f"cannot hold {wrong[0][:80]!r}" if wrong else "needs a scope"
        raise Refusal(
            "invalid_request", f"{whose} token {cause}. Choose from {', '.join(allowed)}."
        )
    return granted


def _limited(token: Token, agents: Iterable[str]) -> Token:
    """Hold a runtime's token to one agent, or any other's `trial.start` to several."""
    names = sorted({require_name("An agent's name", name) for name in agents})
    if len(names) > MAX_AGENTS:
        raise Refusal("invalid_request", f"A token can name at most {MAX_AGENTS} agents.")
    if set(token.scopes).intersection(RUNTIME_SCOPES):
        if names[1:]:
            raise Refusal(
                "invalid_request",
                "A runtime's token can be bound to only one agent. To limit trial.start to "
                "several, give it a token of its own.",
            )
        token.agent = "".join(names)
    elif names and Scope.TRIAL_START not in token.scopes:
        raise Refusal(
            "invalid_request", "Only a runtime's token, or one with trial.start, can name agents."
        )
    else:
        token.trial_agents = names
    return token


def _require_one_side(service: Service, scopes: list[str]) -> None:
    """Refuse to give a service both runtime and manager scopes. Its ended tokens count too."""
    held = set(scopes).union(*service.tokens.values_list("scopes", flat=True))
    as_runtime, as_manager = held.intersection(RUNTIME_SCOPES), held & MANAGER_SCOPES.keys()
    if as_runtime and as_manager:
        raise Refusal(
            "invalid_request",
            f"{service} cannot have both {min(as_runtime)} and {min(as_manager)}, even in two "
            "tokens, or an agent could install or enable what it wrote. Use a second service.",
        )


def _issue(actor: Actor, token: Token) -> tuple[Token, str]:
    if token.expires_at is not None and token.expires_at <= timezone.now():
        raise Refusal("invalid_request", "A token's expiry must be in the future.")
    secret = PREFIX + secrets.token_hex(24)
    token.tenant = actor.tenant
    token.created_by = actor.name
    token.hint = secret[: len(PREFIX) + 6]
    token.sha256 = hashed(secret)
    token.save()
    facts = {"owner": str(token.user or token.service), "scopes": token.scopes}
    if token.owner:
        facts["team"] = token.owner.name
    audit.record(actor, "token.created", token.hint, session_id=None, token=token.id, **facts)
    return token, secret
