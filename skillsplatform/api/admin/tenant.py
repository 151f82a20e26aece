"""A tenant's members, invitations, tokens, switches and audit log."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import members
from accounts.models import Role, Scope, Tenant, Via
from accounts.permissions import Action, require
from accounts.tenants import Switch, set_switches
from accounts.tokens import create_service_token, find_token, missing_agent_warning, tokens_of
from actions.revoke import change_role, remove_member, revoke_token
from skillsplatform.api.base import (
    ListQuerySerializer,
    Shape,
    View,
    list_of,
    listed,
    represent,
    validated,
)
from skillsplatform.api.fields import Choice, Items, Text
from skillsplatform.integrations import mail
from skillsplatform.links import invitation_url


class RoleSerializer(Shape):
    role = Choice(Role.values)


class MemberSerializer(RoleSerializer):
    id = serializers.IntegerField()
    email = serializers.CharField(source="user.email")


class InviteSerializer(RoleSerializer):
    email = Text(max_length=254)


class InvitationSerializer(InviteSerializer):
    id = serializers.UUIDField()
    expires_at = serializers.DateTimeField()


class NewInvitationSerializer(InvitationSerializer):
    url = serializers.CharField(help_text="Shown only here.", read_only=True)
    mailed = serializers.BooleanField(read_only=True)


class CreateTokenSerializer(Shape):
    service = Text(max_length=64)
    scopes = Items(child=Text(max_length=64), max_length=len(Scope))
    agent = Text(max_length=64, required=False, allow_null=True, allow_blank=True)
    expires_at = serializers.DateTimeField(required=False, allow_null=True)


class TokenSerializer(Shape):
    id = serializers.UUIDField()
    hint = serializers.CharField()
    service = serializers.CharField(source="service.name", allow_null=True)
    user = serializers.CharField(source="user.email", allow_null=True)
    scopes = serializers.ListField(child=serializers.CharField())
    agent = serializers.CharField()
    created_by = serializers.CharField()
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)
    last_used_at = serializers.DateTimeField(allow_null=True)
    revoked_at = serializers.DateTimeField(allow_null=True)


class NewTokenSerializer(TokenSerializer):
    secret = serializers.CharField(help_text="Shown only here.", read_only=True)
    warning = serializers.CharField(allow_blank=True, read_only=True)


class _People(View):
    @property
    def tenant(self) -> Tenant:
        require(self.actor, Action.MANAGE_MEMBERS)
        return self.actor.tenant


class MembersView(_People):
    @extend_schema("list_members", [ListQuerySerializer], responses=list_of(MemberSerializer))
    def get(self, request: Request) -> Response:
        """Needs a person's `tenant.admin`."""
        return listed(
            request, MemberSerializer, self.tenant.memberships.select_related("user"), "id"
        )


class MemberView(View):
    @extend_schema("change_role", request=RoleSerializer, responses=MemberSerializer)
    def put(self, request: Request, member_id: int) -> Response:
        """Tokens and invitations that need the old role end. Needs a person's `tenant.admin`."""
        role = Role(self.body(RoleSerializer)["role"])
        member = change_role(actor=self.actor, member_id=member_id, role=role)
        return Response(represent(MemberSerializer, member))

    @extend_schema("remove_member", responses={204: None})
    def delete(self, request: Request, member_id: int) -> Response:
        """Their tokens and invitations end too. Needs a person's `tenant.admin`."""
        remove_member(actor=self.actor, member_id=member_id)
        return Response(status=204)


class InvitationsView(_People):
    @extend_schema(
        "list_invitations", [ListQuerySerializer], responses=list_of(InvitationSerializer)
    )
    def get(self, request: Request) -> Response:
        """Needs a person's `tenant.admin`."""
        return listed(request, InvitationSerializer, self.tenant.invitations.all())

    @extend_schema("invite", request=InviteSerializer, responses={201: NewInvitationSerializer})
    def post(self, request: Request) -> Response:
        """A link that works once, mailed if it can be. Needs a person's `tenant.admin`."""
        body = self.body(InviteSerializer)
        invitation, secret = members.invite(
            actor=self.actor, email=body["email"], role=Role(body["role"])
        )
        url = invitation_url(secret)
        made = {"url": url, "mailed": mail.send_invitation(invitation, url)}
        return Response(represent(InvitationSerializer, invitation) | made, status=201)


class InvitationView(View):
    @extend_schema("withdraw_invitation", responses={204: None})
    def delete(self, request: Request, invitation_id: UUID) -> Response:
        """Needs a person's `tenant.admin`."""
        members.withdraw_invitation(actor=self.actor, invitation_id=invitation_id)
        return Response(status=204)


class TokensView(View):
    @extend_schema("list_tokens", [ListQuerySerializer], responses=list_of(TokenSerializer))
    def get(self, request: Request) -> Response:
        """Newest first, ended ones too. Needs a person's `tenant.admin`."""
        return listed(request, TokenSerializer, tokens_of(self.actor))

    @extend_schema(
        "create_token", request=CreateTokenSerializer, responses={201: NewTokenSerializer}
    )
    def post(self, request: Request) -> Response:
        """A service's token: no token makes a personal one. Needs a person's `tenant.admin`."""
        body = self.body(CreateTokenSerializer)
        token, secret = create_service_token(actor=self.actor, **body)
        told = {"secret": secret, "warning": missing_agent_warning(token)}
        return Response(represent(TokenSerializer, token) | told, status=201)


class TokenView(View):
    @extend_schema("revoke_token", responses={204: None})
    def delete(self, request: Request, token_id: UUID) -> Response:
        """What it proposed is cancelled. Safe to repeat. Needs a person's `tenant.admin`."""
        revoke_token(actor=self.actor, token=find_token(self.actor, token_id))
        return Response(status=204)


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
