"""Members, invitations and tokens. All of it needs a person's token with `tenant.admin`."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import invitations, members
from accounts.models import Role, Scope, Tenant
from accounts.permissions import Action, require
from accounts.tokens import create_service_token, find_token, tokens_of, why_idle
from approvals.proposals.proposers import remove_member, revoke_token
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Choice, Items, Text
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed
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
        member = members.change_role(actor=self.actor, member_id=member_id, role=role)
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
        invitation, secret = invitations.invite(
            actor=self.actor, email=body["email"], role=Role(body["role"])
        )
        url = invitation_url(secret)
        made = {"url": url, "mailed": mail.send_invitation(invitation, url)}
        return Response(represent(InvitationSerializer, invitation) | made, status=201)


class InvitationView(View):
    @extend_schema("withdraw_invitation", responses={204: None})
    def delete(self, request: Request, invitation_id: UUID) -> Response:
        """Needs a person's `tenant.admin`."""
        invitations.withdraw_invitation(actor=self.actor, invitation_id=invitation_id)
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
        told = {"secret": secret, "warning": why_idle(token)}
        return Response(represent(TokenSerializer, token) | told, status=201)


class TokenView(View):
    @extend_schema("revoke_token", responses={204: None})
    def delete(self, request: Request, token_id: UUID) -> Response:
        """What it proposed is cancelled. Safe to repeat. Needs a person's `tenant.admin`."""
        revoke_token(actor=self.actor, token=find_token(self.actor, token_id))
        return Response(status=204)
