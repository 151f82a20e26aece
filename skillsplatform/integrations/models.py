"""The places that a tenant's notices go to."""

from django.db import models
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import Tenant


class Channel(models.Model):
    """One place that a tenant's notices go to."""

    class Service(models.TextChoices):
        SLACK = "slack"
        TEAMS = "teams"
        EMAIL = "email", "E-mail"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="channels", db_index=False)
    name = models.CharField(max_length=80)
    service = models.CharField(max_length=16, choices=Service)
    sealed_address = models.TextField(help_text="Encrypted with the deployment's secret key.")
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)

    told = models.JSONField(default=dict, help_text="Proposal id to what was last said of it.")
    due_at = models.DateTimeField(
        default=timezone.now, help_text="No notice before this. A worker claims it by moving it."
    )
    sent_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0, help_text="Since the last notice.")
    error = models.TextField(blank=True)

    class Meta:
        db_table = "approvals_channel"
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_channel_name")]

    def __str__(self) -> str:
        return self.name
