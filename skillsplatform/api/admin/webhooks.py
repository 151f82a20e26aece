"""Webhooks and their deliveries. All of it needs `tenant.admin`."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.response import Response

from skillsplatform.api.base import Shape, View, listing, represent, route
from skillsplatform.api.fields import OPTIONAL, Items, Text
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks import managing
from skillsplatform.integrations.webhooks.delivering import MAX_URL


class AddWebhookSerializer(Shape):
    url = Text(max_length=MAX_URL)
    events = Items(
        child=Text(max_length=64),
        max_length=200,
        **OPTIONAL,
        help_text="Actions, or patterns such as `proposal.*`. Without any, all.",
    )


class WebhookSerializer(AddWebhookSerializer):
    id = serializers.UUIDField()
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()
    paused = serializers.BooleanField(help_text="Its maker is no longer an admin, or it said 410.")


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Shown only here.", read_only=True)


class DeliverySerializer(Shape):
    id = serializers.UUIDField()
    event = serializers.IntegerField(source="event_id")
    type = serializers.CharField(source="event.action")
    status = serializers.ChoiceField(Delivery.Status.values)
    attempts = serializers.IntegerField()
    tried_at = serializers.DateTimeField(allow_null=True)
    error = serializers.CharField()


class WebhooksView(View):
    @listing("list_webhooks", WebhookSerializer)
    def get(self) -> object:
        """The webhooks. Needs `tenant.admin`."""
        return managing.webhooks_of(self.actor)

    @route("add_webhook", NewWebhookSerializer, takes=AddWebhookSerializer, status=201)
    def post(self) -> object:
        """Add a webhook, which gets the events from now on. Needs `tenant.admin`."""
        webhook, secret = managing.add_webhook(actor=self.actor, **self.data)
        return Response(represent(WebhookSerializer, webhook) | {"secret": secret}, status=201)


class WebhookView(View):
    @route("remove_webhook")
    def delete(self, webhook_id: UUID) -> None:
        """Remove a webhook, with the deliveries that still wait. Needs `tenant.admin`."""
        managing.remove_webhook(actor=self.actor, webhook_id=webhook_id)


class ResumeView(View):
    @route("resume_webhook")
    def post(self, webhook_id: UUID) -> None:
        """Send a paused webhook the events that waited, and new ones. Needs `tenant.admin`."""
        managing.resume_webhook(actor=self.actor, webhook_id=webhook_id)


class TestView(View):
    @route("test_webhook", DeliverySerializer, status=202)
    def post(self, webhook_id: UUID) -> object:
        """Queue a `webhook.tested` event. Needs `tenant.admin`."""
        return managing.send_test(actor=self.actor, webhook_id=webhook_id)


class DeliveriesView(View):
    @listing("list_deliveries", DeliverySerializer)
    def get(self, webhook_id: UUID) -> object:
        """A webhook's deliveries of the last 30 days, newest first. Needs `tenant.admin`."""
        deliveries = managing.find_webhook(self.actor, webhook_id).deliveries
        return deliveries.select_related("event")


class RedeliverView(View):
    @route("redeliver", DeliverySerializer, status=202)
    def post(self, webhook_id: UUID, delivery_id: UUID) -> object:
        """Send a delivery again, with the same `webhook-id`. Needs `tenant.admin`."""
        return managing.redeliver(actor=self.actor, webhook_id=webhook_id, delivery_id=delivery_id)
