"""Where a tenant's notices and audit events go."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import AuditEvent, Team, Tenant
from core.database import new_id
from core.jobs import Scheduled


class Channel(Scheduled):
    """One place that a tenant's notices go to."""

    class Service(models.TextChoices):
        SLACK = "slack"
        TEAMS = "teams"
        EMAIL = "email", "E-mail"

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="channels", db_index=False)
    team = models.ForeignKey(
        Team, models.PROTECT, null=True, related_name="channels", help_text="Null for all notices."
    )
    name = models.CharField(max_length=80)
    service = models.CharField(max_length=16, choices=Service)
    sealed_address = models.TextField(help_text="Encrypted with the deployment's secret key.")
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)
    paused = models.BooleanField(default=False, help_text="Its maker is no longer an admin.")

    told = models.JSONField(default=dict, help_text="Proposal id to what was last said of it.")
    sent_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0, help_text="Since the last notice.")
    error = models.TextField(blank=True)

    class Meta:
        db_table = "approvals_channel"
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_channel_name")]

    def __str__(self) -> str:
        return self.name


class Webhook(Scheduled):
    """A receiver of events. It is not due while it rests after a failure."""

    id = models.UUIDField(primary_key=True, default=new_id)
    tenant = models.ForeignKey(Tenant, models.PROTECT, related_name="webhooks")
    url = models.TextField()
    events = models.JSONField(help_text="Actions, or patterns such as proposal.*. Empty for all.")
    sealed_secret = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=254)
    paused = models.BooleanField(default=False, help_text="Its maker is no longer an admin.")
    gone = models.BooleanField(default=False, help_text="It is paused for answering 410.")
    failures = models.PositiveIntegerField(default=0, help_text="Since it last took an event.")

    def __str__(self) -> str:
        return self.url


class Delivery(Scheduled):
    """One event on its way to one webhook."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=new_id, help_text="Sent as webhook-id.")
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    event = models.ForeignKey(AuditEvent, models.PROTECT, related_name="+", db_index=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    attempts = models.PositiveIntegerField(default=0, help_text="Since it was last queued.")
    tried_at = models.DateTimeField(null=True)
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["webhook", "event"], name="one_delivery")]
        indexes = [
            models.Index(fields=["webhook", "-id"], name="delivery_newest"),
            models.Index(fields=["due_at"], condition=Q(status="waiting"), name="delivery_due"),
        ]

    def __str__(self) -> str:
        return f"{self.event} to {self.webhook}"
