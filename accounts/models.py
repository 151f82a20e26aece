"""Who acts: tenants, their people, teams and services, tokens, and the record of what each did."""

from typing import ClassVar, Self
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import Q
from django.utils import timezone

from core.database import new_id


class Role(models.TextChoices):
    """A member's role. Each may do all that the one before it may."""

    VIEWER = "viewer"
    OPERATOR = "operator"
    ADMIN = "admin"

    def covers(self, other: "Role") -> bool:
        return list(Role).index(self) >= list(Role).index(other)


class Scope(models.TextChoices):
    SESSION_WRITE = "session.write", "Open sessions, load skills and report runs"
    SESSION_ERASE = "session.erase", "Erase sessions"
    SKILL_WRITE = "skill.write", "Propose changes to skills"
    SKILL_PROPOSE = "skill.propose", "Propose a person's changes to skills"
    APPROVAL_READ = "approval.read", "Read proposals"
    APPROVAL_RESOLVE = "approval.resolve", "Approve and deny proposals"
    TRIAL_RUN = "trial.run", "Run trials, and so read unapproved text"
    TRIAL_START = "trial.start", "Start trials, and read and run its own"
    LIBRARY_READ = "library.read", "Read skills, agents and outcomes"
    SKILL_INSTALL = "skill.install", "Import and withdraw skills"
    AGENT_WRITE = "agent.write", "Change agents"
    AUDIT_READ = "audit.read", "Read the audit log"
    TENANT_ADMIN = "tenant.admin", "Manage webhooks and evidence; for a person, the whole tenant"


class Via(models.TextChoices):
    """The way in that an actor used."""

    CONSOLE = "console"
    API = "api", "API"
    MCP = "mcp", "MCP"
    COMMAND = "command"
    REVIEW = "review"
    TASK = "task"


class Tenant(models.Model):
    class Kind(models.TextChoices):
        PRODUCTION = "production"
        EVALUATION = "evaluation"

    id = models.UUIDField(primary_key=True, default=new_id)
    slug = models.SlugField(max_length=64, unique=True)
    kind = models.CharField(max_length=16, choices=Kind)
    switches = models.JSONField(default=list, help_text="The keys of those that are on.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.slug

    @property
    def is_evaluation(self) -> bool:
        return self.kind == self.Kind.EVALUATION


class User(AbstractBaseUser):
    """A person's account. Of an address's accounts, only one is vouched for, by owner or provider.

    The admin who invites someone sees the link, so using it proves nothing about an address. An
    account made from an invitation stands beside any others of that address, and can neither claim
    nor block them, until `accounts.duplicates` joins them.
    """

    id = models.UUIDField(primary_key=True, default=new_id)
    email = models.EmailField(db_index=True)
    invited_to = models.ForeignKey(
        Tenant, models.PROTECT, null=True, related_name="+", help_text="Null if vouched for."
    )
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["email"], condition=Q(invited_to=None), name="one_vouched_account"
            )
        ]


class Membership(models.Model):
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=16, choices=Role)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "user"], name="one_role")]

    def __str__(self) -> str:
        return f"{self.user} in {self.tenant}"


class Team(models.Model):
    """A named group of a tenant's members. As a thing to act on, it stands for all that it owns."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="teams", db_index=False)
    name = models.CharField(max_length=64)
    group = models.CharField(
        max_length=254, blank=True, help_text="The single sign-on group that it follows, if any."
    )
    members = models.ManyToManyField(Membership, related_name="teams")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_team_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def owner(self) -> Self:
        return self

    @property
    def owner_id(self) -> UUID:
        return self.id


class Invitation(models.Model):
    """A link that makes one person a member. Using or withdrawing it deletes the row."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="invitations")
    email = models.EmailField()
    role = models.CharField(max_length=16, choices=Role)
    sha256 = models.CharField(max_length=64, unique=True)
    created_by = models.CharField(max_length=254)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "email"], name="one_invitation")]

    def __str__(self) -> str:
        return f"{self.email} to {self.tenant}"


class Service(models.Model):
    """An agent runtime, a manager such as a pipeline, or a workstation.

    Sessions belong to it, so they outlive any one of its tokens.
    """

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="services")
    name = models.CharField(max_length=340)
    team = models.ForeignKey(
        Team, models.PROTECT, null=True, related_name="services", help_text="Set once, when made."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_service_name")]

    def __str__(self) -> str:
        return self.name


class Workstation(models.Model):
    """A member's computer."""

    service = models.OneToOneField(Service, models.PROTECT, primary_key=True)
    owner = models.ForeignKey(User, models.PROTECT, related_name="workstations")
    name = models.CharField(max_length=64)
    computer = models.UUIDField(help_text="Its own choice, by which it is known when it returns.")
    hosts = models.JSONField(default=list, help_text="The coding agents that are connected there.")
    synced_at = models.DateTimeField(null=True)
    other_skills_digest = models.CharField(
        max_length=64, default="", help_text="Of its report. Empty if it makes none."
    )

    def __str__(self) -> str:
        return self.name


class OtherSkill(models.Model):
    """A skill on a workstation that no sync wrote."""

    workstation = models.ForeignKey(Workstation, models.CASCADE, related_name="other_skills")
    name = models.CharField(max_length=200)
    content_sha256 = models.CharField(max_length=64, help_text="Empty if it could not be hashed.")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def forget(cls, workstations: "models.QuerySet[Workstation]") -> None:
        """Delete all that these workstations have reported."""
        workstations.exclude(other_skills_digest="").update(other_skills_digest="")
        cls.objects.filter(workstation__in=workstations).delete()


class Login(models.Model):
    """A computer that asks to be signed in. Collecting its token deletes the row."""

    code = models.CharField(max_length=9, unique=True)
    sha256 = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=64)
    computer = models.UUIDField()
    address = models.CharField(max_length=64, db_index=True)
    member = models.ForeignKey(
        Membership, models.CASCADE, null=True, related_name="+", help_text="Who confirmed it."
    )
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """An API token of a service or a person. A workstation's token has both."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="tokens")
    service = models.ForeignKey(Service, models.PROTECT, null=True, related_name="tokens")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="tokens")
    scopes = models.JSONField()
    agent = models.CharField(max_length=64, blank=True, help_text="If set, the only agent served.")
    trial_agents = models.JSONField(
        default=list, help_text="If any, all that `trial.start` reaches."
    )
    hint = models.CharField(max_length=16, help_text="The first characters, to tell tokens apart.")
    sha256 = models.CharField(max_length=64, unique=True)
    created_by = models.CharField(max_length=254)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    last_used_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(service__isnull=False) | Q(user__isnull=False),
                name="token_has_an_owner",
            )
        ]

    def __str__(self) -> str:
        return self.hint

    def belongs_to(self, user_id: UUID | None, name: str) -> bool:
        return user_id is not None and self.user_id == user_id

    @property
    def owner(self) -> Team | None:
        return self.service.team if self.service else None

    @property
    def owner_id(self) -> UUID | None:
        return self.service.team_id if self.service else None

    @property
    def agents(self) -> list[str]:
        """The agents that it is limited to, as a runtime or for its trials."""
        return [self.agent] if self.agent else self.trial_agents

    @property
    def kind(self) -> str:
        if self.service_id is None:
            return "personal"
        return "service" if self.user_id is None else "workstation"


class AuditEvent(models.Model):
    """An event holds ids and names, never free text, so that erasure can leave it alone."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="events", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=64)
    subject = models.CharField(max_length=254, blank=True)
    actor_id = models.UUIDField(null=True)
    actor_name = models.CharField(max_length=254)
    via = models.CharField(max_length=16, choices=Via)
    session_id = models.UUIDField(null=True)
    request_id = models.CharField(max_length=64, blank=True)
    data = models.JSONField(default=dict)

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "-id"], name="event_newest"),
            models.Index(fields=["tenant", "at"], name="event_by_time"),
            models.Index(fields=["tenant", "action", "-id"], name="event_by_action"),
            models.Index(fields=["tenant", "actor_name", "-id"], name="event_by_actor"),
            models.Index(fields=["tenant", "subject", "-id"], name="event_by_subject"),
            models.Index(
                fields=["session_id"],
                condition=Q(session_id__isnull=False),
                name="event_by_session",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.action} {self.subject}"


class Outbox(models.Model):
    """An event that webhooks have yet to be offered. It commits with the event, so none is lost."""

    event = models.OneToOneField(AuditEvent, models.PROTECT, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return str(self.event)
