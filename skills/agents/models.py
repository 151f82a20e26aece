"""Agents, their immutable versions, and their canaries."""

from dataclasses import fields
from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Team, Tenant
from core.database import new_id
from skills.agents.catalog import Budgets
from skills.models import Revision, Skill


class Agent(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="agents", db_index=False)
    name = models.CharField(max_length=64)
    owner = models.ForeignKey(Team, models.PROTECT, null=True, related_name="agents")
    # Null only inside the transaction that writes version 1.
    current = models.OneToOneField("AgentVersion", models.PROTECT, null=True, related_name="+")
    untrusted_over_mcp = models.BooleanField(
        default=False, help_text="Serve untrusted skills as raw files to MCP hosts."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_agent_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def version(self) -> "AgentVersion":
        assert self.current is not None
        return self.current


class AgentVersion(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    model_policy = models.CharField(max_length=100)
    policy_profile = models.CharField(max_length=100)
    catalog_entries = models.PositiveIntegerField()
    catalog_tokens = models.PositiveIntegerField()
    prefix_tokens = models.PositiveIntegerField()
    load_skills = models.PositiveIntegerField()
    load_tokens = models.PositiveIntegerField()
    include = models.JSONField(default=list, help_text="The names of included agents, in order.")
    follows = models.CharField(
        max_length=64, blank=True, help_text="The included agent whose save wrote this, if any."
    )
    canary = models.ForeignKey(
        "Canary", models.PROTECT, null=True, related_name="versions", db_index=False
    )
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["agent", "number"], name="one_agent_version_number")
        ]

    def __str__(self) -> str:
        return f"{self.agent.name} version {self.number}"

    @cached_property
    def budgets(self) -> Budgets:
        return Budgets(**{field.name: getattr(self, field.name) for field in fields(Budgets)})

    def references(self) -> list[str]:
        """Return every reference that its sessions get: its own, and then the inherited ones."""
        return list(self._listers)

    def own_references(self) -> list[str]:
        return [reference for reference, agent in self._listers.items() if not agent]

    def inherited_references(self) -> list[str]:
        return [reference for reference, agent in self._listers.items() if agent]

    @cached_property
    def _listers(self) -> dict[str, str]:
        rows = self.enabled.values_list("skill__name", "revision__number", "listed_by")
        return {f"{name}@{number}" if number else name: agent for name, number, agent in rows}


class EnabledSkill(models.Model):
    """One reference in a version's flattened list. With no revision, it floats to the live one."""

    # Checking these two keys row by row took half of a save with many includers. They cannot
    # dangle, since triggers keep every version and every revision, and so each skill that has one.
    version = models.ForeignKey(
        AgentVersion, models.PROTECT, related_name="enabled", db_index=False, db_constraint=False
    )
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="enablings", db_constraint=False)
    position = models.PositiveIntegerField()
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="enablings")
    listed_by = models.CharField(
        max_length=64, blank=True, help_text="The agent from which it is inherited, if any."
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["version", "skill"], name="skill_enabled_once")
        ]

    def __str__(self) -> str:
        return str(self.revision or self.skill)


class Canaries(models.QuerySet["Canary"]):
    def in_full(self) -> Self:
        """Fetch the agent, the skill and both revisions, but none of their text."""
        sides = ("baseline", "candidate", "skill__live")
        heavy = (f"{side}__{field}" for side in sides for field in ("body", "files", "manifest"))
        related = ("agent", "skill__live", "baseline__skill", "candidate__skill")
        return self.select_related(*related).defer(*heavy)


class Canary(models.Model):
    """A share of an agent's new sessions gets `candidate` in place of the pinned `baseline`.

    It passes from each of the agent's versions to the next, for as long as they keep that pin.
    """

    class Status(models.TextChoices):
        RUNNING = "running"
        HALTED = "halted"
        PROMOTED = "promoted"
        STOPPED = "stopped"
        OVERTAKEN = "overtaken"

    class Measure(models.TextChoices):
        SUCCESS = "success", "Success"
        COMPLETION = "completion", "Completion"

    id = models.UUIDField(primary_key=True, default=new_id)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="canaries")
    # Checking this key would wait for an apply that changed the skill, which waits for us.
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="canaries", db_constraint=False)
    baseline = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    candidate = models.ForeignKey(Revision, models.PROTECT, related_name="+", db_index=False)
    percent = models.PositiveSmallIntegerField()
    measure = models.CharField(max_length=16, choices=Measure)
    floated = models.BooleanField(help_text="The agent is pinned only for a canary's sake.")
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)

    status = models.CharField(max_length=16, choices=Status, default=Status.RUNNING)
    halted_at = models.DateTimeField(null=True, help_text="When it was found clearly worse.")
    ended_at = models.DateTimeField(null=True)
    ended_by = models.CharField(max_length=254, blank=True)

    objects = Canaries.as_manager()

    class Meta:
        verbose_name_plural = "canaries"
        constraints = [
            models.UniqueConstraint(
                fields=["agent"], condition=Q(ended_at=None), name="one_open_canary"
            )
        ]

    def __str__(self) -> str:
        return f"{self.candidate} on {self.agent}"

    @property
    def is_open(self) -> bool:
        """Whether the canary has not ended. A halted one is open, since it waits for a person."""
        return self.ended_at is None

    @property
    def is_blocked(self) -> bool:
        """Whether the canary's baseline is quarantined, so no session opens on either side."""
        return self.is_open and self.baseline.status == Revision.Status.QUARANTINED

    @property
    def is_paused(self) -> bool:
        """Whether the canary's candidate is withdrawn, so every new session gets the baseline."""
        running = self.status == self.Status.RUNNING
        return running and self.candidate.status != Revision.Status.ACTIVE
