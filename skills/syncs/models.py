"""What each service, a workstation's included, was served by its syncs."""

from django.db import models

from accounts.models import Service
from skills.agents.models import Agent, AgentVersion, Canary
from skills.models import Revision


class Sync(models.Model):
    """A service's latest sync of one agent."""

    service = models.ForeignKey(Service, models.PROTECT, related_name="syncs", db_index=False)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    version = models.ForeignKey(AgentVersion, models.PROTECT, related_name="+", db_index=False)
    canary = models.ForeignKey(Canary, models.PROTECT, null=True, related_name="+", db_index=False)
    digest = models.CharField(max_length=64, help_text="Of what it was offered.")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["service", "agent"], name="one_sync")]

    def __str__(self) -> str:
        return f"{self.agent} for {self.service}"


class Served(models.Model):
    """A revision that a sync offered, which that service may then download and pin."""

    service = models.ForeignKey(Service, models.PROTECT, related_name="served", db_index=False)
    agent = models.ForeignKey(Agent, models.PROTECT, related_name="+", db_index=False)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="served")
    held = models.BooleanField(default=False, help_text="On its disk, as a workstation last said.")

    class Meta:
        verbose_name_plural = "served"
        constraints = [
            models.UniqueConstraint(fields=["service", "revision", "agent"], name="served_once")
        ]

    def __str__(self) -> str:
        return f"{self.revision} to {self.service}"
