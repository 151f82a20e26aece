"""The tenant's switches."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Tenant
from accounts.switches import Switch, set_switches
from skillsplatform.api.base import Shape, View


class SwitchesSerializer(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {
            switch.key: serializers.BooleanField(required=False, help_text=switch.meaning)
            for switch in Switch
        }


class SwitchesView(View):
    @extend_schema("read_switches", responses=SwitchesSerializer)
    def get(self, request: Request) -> Response:
        """Needs `library.read`."""
        return _switches_of(self.library)

    @extend_schema("set_switches", request=SwitchesSerializer, responses=SwitchesSerializer)
    def put(self, request: Request) -> Response:
        """Those that are left out stay as they are. Needs a person's `tenant.admin`."""
        body = self.body(SwitchesSerializer)
        wanted = {switch: body[switch.key] for switch in Switch if switch.key in body}
        return _switches_of(set_switches(actor=self.actor, wanted=wanted))


def _switches_of(tenant: Tenant) -> Response:
    return Response({switch.key: switch.is_on(tenant) for switch in Switch})
