"""A webhook with a made-up record of deliveries. Its address is one that is never sent to."""

from django.utils import timezone

from skillsplatform.demo.context import Demo
from skillsplatform.integrations.failures import cause_in
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks.delivering import PAUSES, empty_the_outbox
from skillsplatform.integrations.webhooks.managing import add_webhook

EVENTS = ["canary.*", "proposal.approved", "repository.applied", "skill.retired"]


def add(demo: Demo) -> None:
    add_webhook(actor=demo.admin, url="https://example.invalid/ci", events=EVENTS)


def deliver(demo: Demo) -> None:
    """All but the first, which is left for the visitor to send again."""
    empty_the_outbox()
    deliveries = Delivery.objects.filter(webhook__tenant=demo.tenant)
    deliveries.update(status=Delivery.Status.DELIVERED, attempts=1, tried_at=timezone.now())
    deliveries.filter(pk=deliveries.earliest("event").pk).update(
        status=Delivery.Status.FAILED,
        attempts=len(PAUSES) + 1,
        error=f"Example data: {cause_in('error=503')}",
    )
