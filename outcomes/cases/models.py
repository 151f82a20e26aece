"""The cases that people add to a name, and drafts of more. A skill's own need no row."""

from functools import cached_property
from uuid import UUID

from django.db import models
from django.utils import timezone

from accounts.models import Tenant
from core.database import new_id
from core.jobs import LongJob
from skills.models import Revision
from skills.package.cases import Case
from skills.package.evals import read_case
from skills.sessions.masking import excerpt
from skills.sessions.models import Run


class AddedCase(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="cases", db_index=False)
    name = models.CharField(max_length=64, help_text="A skill's, which need not exist yet.")
    label = models.CharField(max_length=100, help_text="The case's own id.")
    content = models.JSONField(help_text="As in evals.json, with its files inside.")
    size = models.PositiveIntegerField()
    run = models.ForeignKey(
        Run, models.CASCADE, null=True, related_name="cases", help_text="It is erased with this."
    )
    author = models.CharField(max_length=254, help_text="Who last changed it.")
    changed_at = models.DateTimeField(default=timezone.now)

    owner = owner_id = None  # A team holds cases by their name: see `editing.holders_of`.

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tenant", "name", "label"], name="one_case_label")
        ]

    def __str__(self) -> str:
        return f"Case {self.label} of {self.name}"

    @property
    def version(self) -> str:
        return self.changed_at.isoformat()

    @cached_property
    def case(self) -> Case:
        return read_case(self.content)

    def belongs_to(self, user_id: UUID | None, name: str) -> bool:
        """Cases bind those who approve, so an operator cannot take away someone else's."""
        return self.author == name


class Part(models.TextChoices):
    TRAINING = "training"
    VALIDATION = "validation"
    HELD_OUT = "held_out", "Held out"


class PromptPart(models.Model):
    """The part that a prompt plays in every improvement. It is given once, and never changes."""

    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="prompt_parts", db_index=False)
    prompt_sha256 = models.CharField(max_length=64)
    part = models.CharField(max_length=16, choices=Part)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "prompt_sha256"], name="one_part")]

    def __str__(self) -> str:
        return f"{self.prompt_sha256[:8]}: {self.part}"


class DraftedCase(models.Model):
    """A case that a model wrote. It never changes, and no trial sees it until it is accepted."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="drafted_cases")
    name = models.CharField(max_length=64)
    content = models.JSONField(help_text="As in evals.json.")
    revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="It was written from this."
    )
    run = models.ForeignKey(
        Run, models.CASCADE, null=True, related_name="+", help_text="It is erased with this."
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"A drafted case of {self.name}"

    @cached_property
    def case(self) -> Case:
        return read_case(self.content)


class DraftRequest(LongJob):
    """A person's latest request that a model draft cases for a skill."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="draft_requests")
    name = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"A request for cases of {self.name}"

    def set_fault(self, cause: str) -> None:
        self.fault = excerpt(cause, 1000)
