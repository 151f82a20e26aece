"""Signing a computer in and out, and listing those of a tenant."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.urls import reverse
from rest_framework import serializers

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
from skillsplatform.api.base import Shape, View, listing, represent, route
from skillsplatform.api.fields import Identifier, Text, strings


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
    hosts = strings()
    synced_at = serializers.DateTimeField(allow_null=True)
    token_id = serializers.UUIDField(
        allow_null=True, help_text="To revoke. Null once it has ended."
    )
    held = strings(default=list, read_only=True)


class LoginsView(View):
    authentication_classes = []

    @route("start_login", LoginSerializer, takes=ToLogInSerializer, status=201)
    def post(self) -> object:
        """Start signing a computer in. Needs no token."""
        address = get_adapter().get_client_ip(self.request)
        login, secret = start_login(address=address, **self.data)
        return {
            "code": login.code,
            "url": f"{settings.SKILLS_PUBLIC_URL}{reverse('activate')}?code={login.code}",
            "secret": secret,
            "expires_in": LIFETIME.total_seconds(),
        }


class LoginTokenView(View):
    authentication_classes = []

    @route("collect_login", CollectedSerializer, takes=ToCollectSerializer)
    def post(self) -> object:
        """Collect the workstation's token, which is given once. Needs no token."""
        return {"granted": collect_login(**self.data)}


class WorkstationView(View):
    @route("read_workstation", WorkstationSerializer)
    def get(self) -> object:
        """Whose computer this is. Needs a workstation's token."""
        owner = own_workstation(self.actor).owner
        return {"tenant": self.actor.tenant.slug, "owner": owner.email}

    @route("sign_out_workstation")
    def delete(self) -> None:
        """End the token that makes this call. Needs a workstation's token."""
        sign_out(actor=self.actor)


class WorkstationsView(View):
    @listing("list_workstations", ListedWorkstationSerializer)
    def get(self) -> object:
        """The workstations, newest first, each with the revisions that it holds.

        Needs `library.read`.
        """
        return self.page(workstations_in(self.library), "-service_id", _with_what_they_hold)


def _with_what_they_hold(page: list[Workstation]) -> list[dict[str, Any]]:
    held = held_by_each(page)
    return [
        represent(ListedWorkstationSerializer, each) | {"held": list(map(str, held[each.pk]))}
        for each in page
    ]
