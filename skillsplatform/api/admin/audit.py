"""The audit log."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Via
from accounts.permissions import Action, require
from skillsplatform.api.base import Shape, View, validated
from skillsplatform.api.fields import Text
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed


class EventQuerySerializer(ListQuerySerializer):
    action = Text(required=False, max_length=254)
    subject = Text(required=False, max_length=254)
    actor = Text(required=False, max_length=254, source="actor_name")
    session_id = serializers.UUIDField(required=False)
    since = serializers.DateTimeField(required=False, source="at__gte")
    until = serializers.DateTimeField(required=False, source="at__lte")


class EventSerializer(Shape):
    id = serializers.IntegerField()
    at = serializers.DateTimeField()
    action = serializers.CharField()
    subject = serializers.CharField()
    actor = serializers.CharField(source="actor_name")
    via = serializers.ChoiceField(Via.values)
    session_id = serializers.UUIDField(allow_null=True)
    request_id = serializers.CharField()
    details = serializers.DictField(source="data")


class AuditView(View):
    @extend_schema("list_events", [EventQuerySerializer], responses=list_of(EventSerializer))
    def get(self, request: Request) -> Response:
        """Newest first. Each filter matches exactly. Needs `audit.read`."""
        require(self.actor, Action.READ_AUDIT_LOG)
        query = validated(EventQuerySerializer, request.query_params)
        filters = {name: value for name, value in query.items() if name not in {"after", "limit"}}
        by_time = any(name.startswith("at__") for name in filters)
        events = self.actor.tenant.events.filter(**filters)
        return listed(request, EventSerializer, events, "-at" if by_time else "-id")
