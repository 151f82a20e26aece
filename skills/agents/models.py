"""Agents and their immutable versions."""

from dataclasses import fields
from functools import cached_property

from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import Tenant
from skills.agents.budgets import Budgets
from skills.models import Revision, Skill


class Agent(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="agents", db_index=False)
    name = models.CharField(max_length=64)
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
        enabled = self.enabled.values_list("skill__name", "revision__number")
        return [f"{name}@{number}" if number else name for name, number in enabled]


class EnabledSkill(models.Model):
    """One reference in a version's ordered list. With no revision, it floats to the live one."""

    version = models.ForeignKey(
        AgentVersion, models.PROTECT, related_name="enabled", db_index=False
    )
    position = models.PositiveIntegerField()
    skill = models.ForeignKey(Skill, models.PROTECT, related_name="enablings")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="enablings")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["version", "skill"], name="skill_enabled_once")
        ]

    def __str__(self) -> str:
        return str(self.revision or self.skill)
