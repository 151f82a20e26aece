"""Uploads that wait for their preview to be confirmed.

They are rows because the confirmation may reach another server, and nothing is ever deleted
from the package store.
"""

from django.db import models

from accounts.models import Tenant, User
from core.database import new_id
from core.jobs import Leased
from skills.models import Draft, Revision


class Upload(Leased):
    class Work(models.TextChoices):
        READING = "reading"
        WRITING = "writing", "Importing"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.CASCADE, related_name="uploads")
    user = models.ForeignKey(User, models.CASCADE, related_name="uploads")
    filename = models.TextField()
    force = models.BooleanField()
    confirmed_at = models.DateTimeField(null=True)

    work = models.CharField(max_length=16, choices=Work, blank=True, default="")
    total = models.PositiveIntegerField(default=0, help_text="The skills that the work covers.")
    fault = models.TextField(blank=True, default="", help_text="What stopped the last work.")

    def __str__(self) -> str:
        return self.filename

    @property
    def waiting(self) -> "models.QuerySet[StagedSkill]":
        return self.skills.filter(draft__isnull=False)

    def count_done(self) -> int:
        if self.work == self.Work.READING:
            return self.skills.count()
        return self.total - self.waiting.count()


class UploadPart(models.Model):
    """A piece of the file, until a worker has read it. Each is a short write."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="parts")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Part of {self.upload}"


class StagedSkill(models.Model):
    """One line of the import's report: what would happen and, once confirmed, what did."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="skills")
    path = models.TextField()
    name = models.CharField(max_length=64, blank=True)
    status = models.CharField(max_length=16)
    revision = models.PositiveIntegerField(null=True)
    warnings = models.JSONField()
    facts = models.JSONField(null=True, help_text="Those that its base lacks.")
    error = models.TextField(blank=True)

    draft = models.OneToOneField(
        Draft, models.PROTECT, null=True, related_name="+", help_text="While it waits."
    )
    base = models.ForeignKey(
        Revision, models.PROTECT, null=True, related_name="+", help_text="Live when previewed."
    )

    def __str__(self) -> str:
        return self.path
