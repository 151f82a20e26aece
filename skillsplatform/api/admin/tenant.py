"""A tenant's members, invitations, tokens, switches and audit log."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.response import Response

from accounts import members
from accounts.models import Role, Scope, Tenant, Via
from accounts.permissions import Action
from accounts.teams import find_team
from accounts.tenants import Switch, set_switches
from accounts.tokens import (
    MAX_AGENTS,
    create_service_token,
    find_token,
    missing_agent_warning,
    tokens_of,
)
from actions.revoke import (
    change_role,
    member_by_id,
    outlets_of,
    remove_member,
    revoke_token,
    service_tokens_of,
)
from core.refusals import Refusal
from skillsplatform.api.base import ListQuerySerializer, Shape, View, listing, represent, route
from skillsplatform.api.fields import OPTIONAL, Choice, Items, Text, strings, team_name
from skillsplatform.integrations import mail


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
    team = Text(max_length=64, **OPTIONAL, help_text="For a new service.")
    scopes = Items(child=Text(max_length=64), max_length=len(Scope))
    agent = Text(max_length=64, **OPTIONAL, allow_blank=True)
    agents = Items(
        child=Text(max_length=64),
        max_length=MAX_AGENTS,
        **OPTIONAL,
        help_text="Limits `trial.start` to these.",
    )
    expires_at = serializers.DateTimeField(**OPTIONAL)


class TokenSerializer(Shape):
    id = serializers.UUIDField()
    hint = serializers.CharField()
    service = serializers.CharField(source="service.name", allow_null=True)
    team = team_name()
    user = serializers.CharField(source="user.email", allow_null=True)
    scopes = strings()
    agent = serializers.CharField()
    agents = strings(help_text="Those that it is limited to, as a runtime or for `trial.start`.")
    created_by = serializers.CharField()
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)
    last_used_at = serializers.DateTimeField(allow_null=True)
    revoked_at = serializers.DateTimeField(allow_null=True)


class NewTokenSerializer(TokenSerializer):
    secret = serializers.CharField(help_text="Shown only here.", read_only=True)
    warning = serializers.CharField(allow_blank=True, read_only=True)


class LeaverSerializer(Shape):
    service_tokens = TokenSerializer(many=True, help_text="Those that the member made.")
    webhook_ids = strings(help_text="A removal pauses these.")
    channel_names = strings(help_text="A removal pauses these.")


class MembersView(View):
    @listing("list_members", MemberSerializer, key="id", needs=Action.MANAGE_MEMBERS)
    def get(self) -> object:
        """The tenant's members. Needs a person's `tenant.admin`."""
        return self.actor.tenant.memberships.select_related("user")


class MemberView(View):
    @route("read_member", LeaverSerializer, needs=Action.MANAGE_MEMBERS)
    def get(self, member_id: int) -> object:
        """What the member set up, which outlasts them. Needs a person's `tenant.admin`."""
        member = member_by_id(self.actor, member_id)
        return {
            "service_tokens": service_tokens_of(member),
            "webhook_ids": outlets_of(member)["webhook"].values_list("id", flat=True),
            "channel_names": outlets_of(member)["channel"].values_list("name", flat=True),
        }

    @route("change_role", MemberSerializer, takes=RoleSerializer)
    def put(self, member_id: int) -> object:
        """Change a member's role, ending the tokens and invitations that need the old one.

        Needs a person's `tenant.admin`.
        """
        role = Role(self.data["role"])
        return change_role(actor=self.actor, member_id=member_id, role=role)

    @route("remove_member")
    def delete(self, member_id: int) -> None:
        """Remove a member, with their tokens and invitations. Needs a person's `tenant.admin`.

        Each `?revoke=ID` also ends a service token that they made.
        """
        query = self.request.query_params
        if query.keys() - {"revoke"}:
            raise Refusal("invalid_request", "This call's query takes only revoke.")
        remove_member(actor=self.actor, member_id=member_id, revoke=query.getlist("revoke"))


class InvitationsView(View):
    @listing("list_invitations", InvitationSerializer, needs=Action.MANAGE_MEMBERS)
    def get(self) -> object:
        """The invitations. Needs a person's `tenant.admin`."""
        return self.actor.tenant.invitations.all()

    @route("invite", NewInvitationSerializer, takes=InviteSerializer, status=201)
    def post(self) -> object:
        """Invite someone with a link that works once, mailed if it can be.

        Needs a person's `tenant.admin`.
        """
        invitation, url, mailed = mail.invite(actor=self.actor, **self.data)
        made = {"url": url, "mailed": mailed}
        return Response(represent(InvitationSerializer, invitation) | made, status=201)


class InvitationView(View):
    @route("withdraw_invitation")
    def delete(self, invitation_id: UUID) -> None:
        """Withdraw an invitation. Needs a person's `tenant.admin`."""
        members.withdraw_invitation(actor=self.actor, invitation_id=invitation_id)


class TokensView(View):
    @listing("list_tokens", TokenSerializer)
    def get(self) -> object:
        """The tokens, newest first, ended ones too. Needs a person's `tenant.admin`."""
        return tokens_of(self.actor)

    @route(
        "create_token",
        NewTokenSerializer,
        takes=CreateTokenSerializer,
        status=201,
        needs=Action.MANAGE_TOKENS,
    )
    def post(self) -> object:
        """Make a service's token. No token makes a personal one.

        Needs a person's `tenant.admin`.
        """
        if "team" in self.data:
            self.data["team"] = find_team(self.actor.tenant, self.data["team"])
        token, secret = create_service_token(actor=self.actor, **self.data)
        told = {"secret": secret, "warning": missing_agent_warning(token)}
        return Response(represent(TokenSerializer, token) | told, status=201)


class TokenView(View):
    @route("revoke_token")
    def delete(self, token_id: UUID) -> None:
        """Revoke a token, and cancel what it proposed. Safe to repeat.

        Needs a person's `tenant.admin`.
        """
        revoke_token(actor=self.actor, token=find_token(self.actor, token_id))


class SwitchesSerializer(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {
            switch.key: serializers.BooleanField(required=False, help_text=switch.meaning)
            for switch in Switch
        }


class SwitchesView(View):
    @route("read_switches", SwitchesSerializer)
    def get(self) -> object:
        """The tenant's switches. Needs `library.read`."""
        return _switches_of(self.library)

    @route("set_switches", SwitchesSerializer, takes=SwitchesSerializer)
    def put(self) -> object:
        """Set switches. Those that are left out stay as they are.

        Needs a person's `tenant.admin`.
        """
        wanted = {switch: self.data[switch.key] for switch in Switch if switch.key in self.data}
        return _switches_of(set_switches(actor=self.actor, wanted=wanted))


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
    @listing(
        "list_events", EventSerializer, query=EventQuerySerializer, needs=Action.READ_AUDIT_LOG
    )
    def get(self) -> object:
        """The audit log, newest first. Each filter matches exactly. Needs `audit.read`."""
        by_time = any(name.startswith("at__") for name in self.query)
        events = self.actor.tenant.events.filter(**self.query)
        return self.listed(EventSerializer, events, "-at" if by_time else "-id")


def _switches_of(tenant: Tenant) -> Response:
    return Response({switch.key: switch.is_on(tenant) for switch in Switch})
