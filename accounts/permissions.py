"""Who may do what. Pages, routes, commands and services all ask the one function `why_not`."""

from enum import Enum
from typing import Final, Literal, Protocol, runtime_checkable
from uuid import UUID

from django.db.models import Q

from accounts.actors import Actor
from accounts.models import Role, Scope, Team
from core.refusals import Refusal


class Action(Enum):
    """Something that an actor may do: its words, the least role, and the scope that a token needs.

    With no role, it is a runtime's action and needs only the scope. With no scope, no token can
    do it.
    """

    RUN_SESSIONS = "run sessions", None, Scope.SESSION_WRITE
    ERASE_OWN_SESSIONS = "erase its own sessions", None, Scope.SESSION_ERASE
    AUTHOR = "propose what a model wrote", None, Scope.SKILL_WRITE
    ANSWER_TRIALS = "answer trials' cases", None, Scope.TRIAL_RUN

    USE_CONSOLE = "use the console", Role.VIEWER, None
    READ_LIBRARY = "read skills, agents and outcomes", Role.VIEWER, Scope.LIBRARY_READ
    READ_PROPOSALS = "read proposals", Role.VIEWER, Scope.APPROVAL_READ
    READ_AUDIT_LOG = "read the audit log", Role.VIEWER, Scope.AUDIT_READ
    LIST_TOKENS = "list tokens", Role.VIEWER, Scope.TENANT_ADMIN
    PROPOSE = "propose a change", Role.VIEWER, Scope.SKILL_PROPOSE

    DECIDE = "decide proposals", Role.OPERATOR, Scope.APPROVAL_RESOLVE
    RUN_TRIALS = "try proposals and cancel any trial", Role.OPERATOR, Scope.APPROVAL_RESOLVE
    START_TRIALS = "try skills, agents and folders", Role.OPERATOR, Scope.TRIAL_START
    IMPROVE = "improve skills", Role.OPERATOR, Scope.APPROVAL_RESOLVE
    ADD_CASES = "add cases", Role.OPERATOR, Scope.SKILL_INSTALL
    SCORE_RUNS = "score any run", Role.OPERATOR, None
    READ_WORKSTATION_RUNS = "read other people's workstation runs", Role.OPERATOR, None

    APPROVE_ANYTHING = "approve trusted text or a last archive", Role.ADMIN, Scope.APPROVAL_RESOLVE
    OVERRIDE_TRIALS = "approve without a required trial", Role.ADMIN, Scope.APPROVAL_RESOLVE
    EDIT_QUARANTINED = "start from a quarantined revision", Role.ADMIN, Scope.SKILL_PROPOSE
    PUBLISH = "publish, import and adopt skills", Role.ADMIN, Scope.SKILL_INSTALL
    WITHDRAW = "archive, quarantine and retire skills", Role.ADMIN, Scope.SKILL_INSTALL
    MANAGE_CASES = "change and remove cases", Role.ADMIN, Scope.SKILL_INSTALL
    EDIT_AGENTS = "change agents and run canaries", Role.ADMIN, Scope.AGENT_WRITE
    SERVE_UNTRUSTED_FILES = "serve untrusted skills as raw files", Role.ADMIN, None
    ERASE_SESSIONS = "erase any session", Role.ADMIN, Scope.SESSION_ERASE
    DELETE_NOTES = "delete a reviewer's notes", Role.ADMIN, None
    ADD_EVIDENCE = "gather evidence", Role.ADMIN, Scope.TENANT_ADMIN
    OPEN_GATE = "activate authoring", Role.ADMIN, Scope.TENANT_ADMIN
    MANAGE_MEMBERS = "manage members", Role.ADMIN, Scope.TENANT_ADMIN
    MANAGE_TEAMS = "manage teams and owners", Role.ADMIN, Scope.TENANT_ADMIN
    MANAGE_TOKENS = "make and revoke tokens", Role.ADMIN, Scope.TENANT_ADMIN
    SET_SWITCHES = "set switches", Role.ADMIN, Scope.TENANT_ADMIN
    MANAGE_NOTICES = "manage notice channels", Role.ADMIN, None
    MANAGE_WEBHOOKS = "manage webhooks", Role.ADMIN, Scope.TENANT_ADMIN

    def __init__(self, words: str, role: Role | None, scope: Scope | None) -> None:
        self.words, self.role, self.scope = words, role, scope


# A service may do none of these, since each could hand on the power to decide.
_FOR_PEOPLE = {
    Action.LIST_TOKENS,
    Action.MANAGE_MEMBERS,
    Action.MANAGE_TEAMS,
    Action.MANAGE_TOKENS,
    Action.OPEN_GATE,
    Action.SET_SWITCHES,
}
# A team's members do these to its things, whatever their role, and nobody else but an admin does.
_FOR_OWNERS = {
    Action.DECIDE,
    Action.RUN_TRIALS,
    Action.START_TRIALS,
    Action.IMPROVE,
    Action.ADD_CASES,
    Action.SCORE_RUNS,
    Action.APPROVE_ANYTHING,
    Action.OVERRIDE_TRIALS,
    Action.EDIT_QUARANTINED,
    Action.PUBLISH,
    Action.WITHDRAW,
    Action.MANAGE_CASES,
    Action.EDIT_AGENTS,
    Action.ERASE_SESSIONS,
    Action.DELETE_NOTES,
    Action.MANAGE_TOKENS,
}
# A lower role is enough for what is the actor's own.
_ROLE_FOR_OWN = {Action.MANAGE_CASES: Role.OPERATOR, Action.MANAGE_TOKENS: Role.VIEWER}

SOMETHING: Final = "something"
"""In place of a thing that is not yet known. Whoever passes this must ask again with the thing."""


class Thing(Protocol):
    """A row that an action is done to, such as a skill, an agent or a proposal."""

    @property
    def tenant_id(self) -> UUID: ...

    @property
    def owner_id(self) -> UUID | None: ...

    @property
    def owner(self) -> Team | None: ...


@runtime_checkable
class Personal(Protocol):
    """A thing that can be one person's own."""

    def belongs_to(self, user_id: UUID | None, name: str) -> bool: ...


Target = Thing | Literal["something"] | None


def why_not(actor: Actor, action: Action, thing: Target = None) -> Refusal | None:
    """Return what stops the actor from doing the action to the thing, or None if nothing does.

    Without a thing, the question is about the tenant as a whole, or what no team owns. To word a
    refusal this reads `thing.owner`, so a list of things should select that too.
    """
    row = None if isinstance(thing, str) else thing
    if row is not None and row.tenant_id != actor.tenant.id:
        return Refusal("not_found", f"There is no such {type(row).__name__.lower()}.")
    if actor.token_id is not None or action.role is None:
        if action.scope is None:
            return Refusal("scope_missing", "No token can do this. Use the console.")
        if action.scope not in actor.scopes:
            return Refusal("scope_missing", f"This needs a token with the scope {action.scope}.")
    owner_id = row.owner_id if row else None
    ours = owner_id in actor.teams
    if thing is SOMETHING:
        # A personal token has its scopes by a role or a team, if only one that its holder has left.
        ours = bool(actor.teams or (actor.token_id and not actor.service_id))
    role = action.role
    if actor.service_team_id and not ours and (row or role):
        return Refusal(
            "not_owner", f"This token is a team's, and may {action.words} only for that team."
        )
    # Either kind of service may start trials, and a runtime has no role.
    if role is None or (action is Action.START_TRIALS and actor.service_id is not None):
        return None
    if isinstance(row, Personal) and row.belongs_to(actor.user_id, actor.name):
        role = _ROLE_FOR_OWN.get(action, role)
    if action in _FOR_OWNERS and ours:
        role = Role.VIEWER
    elif action in _FOR_OWNERS and row and owner_id and actor.role != Role.ADMIN:
        return Refusal(
            "not_owner",
            f"This belongs to the team {row.owner}. Only its members and admins may "
            f"{action.words} for it.",
        )
    if actor.role is None or not actor.role.covers(role):
        return Refusal("role_missing", f"This needs the {role} role in {actor.tenant}.")
    if actor.service_id is not None and action in _FOR_PEOPLE:
        return Refusal("role_missing", "Only a person can do this. Use a personal token.")
    if action is Action.DECIDE and actor.user_id is None:
        return Refusal("role_missing", "Only a person decides a proposal.")
    return None


def may(actor: Actor, action: Action, thing: Target = None) -> bool:
    return why_not(actor, action, thing) is None


def require(actor: Actor, action: Action, thing: Target = None) -> None:
    if refusal := why_not(actor, action, thing):
        raise refusal


def reach(actor: Actor, action: Action, owner: str = "owner") -> Q:
    """Return the filter for the rows that the actor may do the action to. It makes no query.

    `owner` is the path from a row to its team, such as "agent__owner".
    """
    tenant_id = actor.tenant.id
    if may(actor, action, Team(tenant_id=tenant_id)):  # Even to a team that it is not in.
        return Q()
    teams = [pk for pk in actor.teams if may(actor, action, Team(id=pk, tenant_id=tenant_id))]
    theirs = Q(**{f"{owner}__in": teams})
    if actor.service_team_id or not may(actor, action):
        return theirs
    return theirs | Q(**{owner: None})


def role_allows(role: Role | None, action: Action) -> bool:
    """Say whether a member with this role, or with none, may do the action without a team."""
    return bool(role and action.role and role.covers(action.role))


def roles_for(*actions: Action) -> dict[str, Role]:
    """Return each action's scope, with the least role of a person whose token may hold it."""
    return {each.scope: each.role for each in actions if each.scope and each.role}


def who_may(action: Action, thing: Thing) -> Q:
    """Return the filter for the memberships whose holders may do the action to the thing."""
    if thing.owner_id and action in _FOR_OWNERS:
        in_team = Team.members.through.objects.filter(team=thing.owner_id).values("membership")
        return Q(role=Role.ADMIN) | Q(pk__in=in_team)
    return Q(role__in=[role for role in Role if role_allows(role, action)])
