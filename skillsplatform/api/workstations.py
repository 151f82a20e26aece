"""Signing a computer in and out, and listing those of a tenant."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import Workstation
from accounts.workstations import (
    LIFETIME,
    collect_login,
    own_workstation,
    sign_out,
    start_login,
    workstations_in,
)
from skills.syncs.offers import held_by_each
from skillsplatform.api.base import ListQuerySerializer, Shape, View, list_of, paged, represent
from skillsplatform.api.fields import Identifier, Text


class ToLogInSerializer(Shape):
    name = Text(max_length=64, help_text="The computer's, to show its owner.")
    computer = serializers.UUIDField(
        help_text="Random and kept, so that it stays the same workstation."
    )


class LoginSerializer(Shape):
    code = serializers.CharField(help_text="For the person to see, and compare at `url`.")
    url = serializers.CharField()
    secret = serializers.CharField(help_text="For collecting the token. Show it to nobody.")
    expires_in = serializers.IntegerField(help_text="Seconds.")


class ToCollectSerializer(Shape):
    secret = Identifier()


class WorkstationSerializer(Shape):
    tenant = serializers.CharField()
    owner = serializers.CharField()


class GrantedSerializer(WorkstationSerializer):
    token = serializers.CharField()


class CollectedSerializer(Shape):
    granted = GrantedSerializer(allow_null=True, help_text="Null until a member confirms the code.")


class ListedWorkstationSerializer(Shape):
    id = serializers.UUIDField(source="pk")
    name = serializers.CharField()
    owner = serializers.CharField(source="owner.email")
    hosts = serializers.ListField(child=serializers.CharField())
    synced_at = serializers.DateTimeField(allow_null=True)
    token_id = serializers.UUIDField(
        allow_null=True, help_text="To revoke. Null once it has ended."
    )
    held = serializers.ListField(child=serializers.CharField(), default=list, read_only=True)


class LoginsView(View):
    authentication_classes = []

    @extend_schema("start_login", request=ToLogInSerializer, responses={201: LoginSerializer})
    def post(self, request: Request) -> Response:
        """Start signing a computer in. Needs no token."""
        address = get_adapter().get_client_ip(request)
        login, secret = start_login(address=address, **self.body(ToLogInSerializer))
        reply = {
            "code": login.code,
            "url": f"{settings.SKILLS_PUBLIC_URL}{reverse('activate')}?code={login.code}",
            "secret": secret,
            "expires_in": LIFETIME.total_seconds(),
        }
        return Response(represent(LoginSerializer, reply), status=201)


class LoginTokenView(View):
    authentication_classes = []

    @extend_schema("collect_login", request=ToCollectSerializer, responses=CollectedSerializer)
    def post(self, request: Request) -> Response:
        """Collect the workstation's token, which is given once. Needs no token."""
        granted = collect_login(**self.body(ToCollectSerializer))
        return Response(represent(CollectedSerializer, {"granted": granted}))


class WorkstationView(View):
    @extend_schema("read_workstation", responses=WorkstationSerializer)
    def get(self, request: Request) -> Response:
        """Whose computer this is. Needs a workstation's token."""
        owner = own_workstation(self.actor).owner
        reply = {"tenant": self.actor.tenant.slug, "owner": owner.email}
        return Response(represent(WorkstationSerializer, reply))

    @extend_schema("sign_out_workstation", responses={204: None})
    def delete(self, request: Request) -> Response:
        """End the token that makes this call. Needs a workstation's token."""
        sign_out(actor=self.actor)
        return Response(status=204)


class WorkstationsView(View):
    @extend_schema(
        "list_workstations", [ListQuerySerializer], responses=list_of(ListedWorkstationSerializer)
    )
    def get(self, request: Request) -> Response:
        """Newest first, each with the revisions that it holds. Needs `library.read`."""
        return paged(request, workstations_in(self.library), "-service_id", _with_what_they_hold)


def _with_what_they_hold(page: list[Workstation]) -> list[dict[str, Any]]:
    held = held_by_each(page)
    return [
        represent(ListedWorkstationSerializer, each) | {"held": list(map(str, held[each.pk]))}
        for each in page
    ]
