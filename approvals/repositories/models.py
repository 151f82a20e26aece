"""The repositories that have been applied to a tenant, and where in them each skill lies."""

from typing import Self

from django.db import models
from django.db.models import F, Q, Window
from django.db.models.functions import Coalesce, RowNumber
from django.utils import timezone

from accounts.models import Team, Tenant
from approvals.models import Proposal
from skills.agents.models import Agent, AgentVersion
from skills.models import Draft, Revision

MAX_ADDRESS = 254
MAX_PATH = 1000


class Repository(models.Model):
    """A repository, as it was at its last apply."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="repositories", db_index=False)
    address = models.CharField(max_length=MAX_ADDRESS, help_text="The same over SSH and HTTPS.")
    owner = models.ForeignKey(Team, models.PROTECT, null=True, related_name="repositories")
    web = models.TextField(blank=True, help_text="Its home page. Empty if it has no remote.")
    commit = models.CharField(max_length=64, blank=True)
    committed_at = models.DateTimeField(null=True)
    ancestors = models.JSONField(default=list, help_text="The commit's nearest.")
    # A third party's changes always wait. Only such a repository has the two fields that follow.
    third_party = models.BooleanField(default=False)
    selection = models.JSONField(default=dict)
    not_taken = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "repositories"
        constraints = [
            models.UniqueConstraint(fields=["tenant", "address"], name="one_repository_address")
        ]

    def __str__(self) -> str:
        return self.address if self.web else "a local folder"


class ManagedAgent(models.Model):
    """An agent that a repository's agents.toml defines, and its version after the last apply."""

    agent = models.OneToOneField(Agent, models.PROTECT, primary_key=True, related_name="+")
    repository = models.ForeignKey(Repository, models.PROTECT, related_name="agents")
    version = models.ForeignKey(AgentVersion, models.PROTECT, related_name="+", db_index=False)

    def __str__(self) -> str:
        return f"{self.agent} in {self.repository}"


class Placements(models.QuerySet["Placement"]):
    def current(self) -> Self:
        """Return each skill's latest placement, with its revision's `number`, once approved."""
        since = Coalesce("proposal__closed_at", "created_at")
        rank = Window(RowNumber(), partition_by="name", order_by=[since.desc(), F("id").desc()])
        number = Coalesce("revision__number", "proposal__revision__number")
        written = self.filter(Q(revision__isnull=False) | Q(proposal__revision__isnull=False))
        return written.annotate(number=number, rank=rank).filter(rank=1)


class Placement(models.Model):
    """An apply found this content here. A row is added when a skill's content or place changes."""

    repository = models.ForeignKey(Repository, models.PROTECT, related_name="placements")
    name = models.CharField(max_length=64)
    path = models.TextField(blank=True, help_text="From the top of the repository.")
    commit = models.CharField(max_length=64, blank=True)
    uncommitted = models.BooleanField(help_text="The folder was not as the commit has it.")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="placements")
    proposal = models.OneToOneField(Proposal, models.PROTECT, null=True, related_name="placement")
    created_at = models.DateTimeField(default=timezone.now)

    # The rest is for third parties. `sha256` is that of their folder, before any rename or fix.
    sha256 = models.CharField(max_length=64, blank=True)
    renamed_from = models.CharField(max_length=64, blank=True)
    # Their files under our name, if a local fix makes the revision differ from those.
    upstream = models.ForeignKey(Draft, models.PROTECT, null=True, related_name="+")
    conflicts = models.JSONField(default=list)
    new_facts = models.JSONField(default=list)

    objects = Placements.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(revision=None, proposal__isnull=False)
                | Q(revision__isnull=False, proposal=None),
                name="placement_of_one_thing",
            )
        ]
        indexes = [models.Index(fields=["name"], name="placement_by_name")]

    def __str__(self) -> str:
        return f"{self.path} in {self.repository}" if self.path else str(self.repository)

    @property
    def written(self) -> Revision:
        """The revision of a current placement."""
        revision = self.proposal.revision if self.proposal else self.revision
        assert revision is not None
        return revision

    @property
    def commit_url(self) -> str:
        web = self.repository.web
        word = "commits" if self.repository.address.startswith("bitbucket.org/") else "commit"
        return f"{web}/{word}/{self.commit}" if web and self.commit else ""
