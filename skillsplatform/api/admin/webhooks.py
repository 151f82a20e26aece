"""Webhooks and their deliveries. All of it needs `tenant.admin`."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skillsplatform.api.base import ListQuerySerializer, Shape, View, list_of, listed, represent
from skillsplatform.api.fields import Items, Text
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks import managing
from skillsplatform.integrations.webhooks.delivering import MAX_URL


class AddWebhookSerializer(Shape):
    url = Text(max_length=MAX_URL)
    events = Items(
        child=Text(max_length=64),
        max_length=200,
        required=False,
        allow_null=True,
        help_text="Actions, or patterns such as `proposal.*`. Without any, all.",
    )


class WebhookSerializer(AddWebhookSerializer):
    id = serializers.UUIDField()
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()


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
    @extend_schema("list_webhooks", [ListQuerySerializer], responses=list_of(WebhookSerializer))
    def get(self, request: Request) -> Response:
        """Needs `tenant.admin`."""
        return listed(request, WebhookSerializer, managing.webhooks_of(self.actor))

    @extend_schema(
        "add_webhook", request=AddWebhookSerializer, responses={201: NewWebhookSerializer}
    )
    def post(self, request: Request) -> Response:
        """It gets the events from now on. Needs `tenant.admin`."""
        webhook, secret = managing.add_webhook(actor=self.actor, **self.body(AddWebhookSerializer))
        return Response(represent(WebhookSerializer, webhook) | {"secret": secret}, status=201)


class WebhookView(View):
    @extend_schema("remove_webhook", responses={204: None})
    def delete(self, request: Request, webhook_id: UUID) -> Response:
        """With the deliveries that still wait. Needs `tenant.admin`."""
        managing.remove_webhook(actor=self.actor, webhook_id=webhook_id)
        return Response(status=204)


class TestView(View):
    @extend_schema("test_webhook", request=None, responses={202: DeliverySerializer})
    def post(self, request: Request, webhook_id: UUID) -> Response:
        """Queue a `webhook.tested` event. Needs `tenant.admin`."""
        delivery = managing.send_test(actor=self.actor, webhook_id=webhook_id)
        return Response(represent(DeliverySerializer, delivery), status=202)


class DeliveriesView(View):
    @extend_schema("list_deliveries", [ListQuerySerializer], responses=list_of(DeliverySerializer))
    def get(self, request: Request, webhook_id: UUID) -> Response:
        """Newest first, for 30 days. Needs `tenant.admin`."""
        deliveries = managing.find_webhook(self.actor, webhook_id).deliveries
        return listed(request, DeliverySerializer, deliveries.select_related("event"))


class RedeliverView(View):
    @extend_schema("redeliver", request=None, responses={202: DeliverySerializer})
    def post(self, request: Request, webhook_id: UUID, delivery_id: UUID) -> Response:
        """Send it again, with the same `webhook-id`. Needs `tenant.admin`."""
        delivery = managing.redeliver(
            actor=self.actor, webhook_id=webhook_id, delivery_id=delivery_id
        )
        return Response(represent(DeliverySerializer, delivery), status=202)
