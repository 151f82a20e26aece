"""What `skillsctl` calls to fill a folder with skills, and to tell of their use there."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.workstations import HOSTS
from skills.agents.catalog import LARGEST
from skills.references import Reference
from skills.syncs.conversations import open_synced, record_use
from skills.syncs.offers import MAX_REFERENCES, download_served, report_held, sync
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Choice, Identifier, Items, Text
from skillsplatform.api.sessions import names


def references(most: int) -> Items:
    return Items(child=Text(max_length=80), max_length=most, help_text="Each as `name@revision`.")


class ToSyncSerializer(Shape):
    agent = Identifier()
    known = Identifier(required=False, allow_null=True, help_text="The last reply's `digest`.")
    hosts = Items(child=Choice(list(HOSTS)), max_length=len(HOSTS), required=False, allow_null=True)


class OfferedSkillSerializer(Shape):
    name = serializers.CharField(source="skill.name")
    revision = serializers.IntegerField(source="number")
    content_sha256 = serializers.CharField()


class LeftOutSerializer(Shape):
    name = serializers.CharField()
    reason = serializers.CharField()


class OfferSerializer(Shape):
    skills = OfferedSkillSerializer(many=True)
    left_out = LeftOutSerializer(many=True)
    withdrawn = names(help_text="Revisions that must leave every folder.")
    problem = serializers.CharField(
        allow_null=True, help_text="Why the agent cannot open. Keep all that is not withdrawn."
    )


class SyncSerializer(Shape):
    tenant = serializers.CharField()
    tenant_id = serializers.UUIDField()
    workstation = serializers.BooleanField(help_text="Whether the token is a workstation's.")
    digest = serializers.CharField()
    offer = OfferSerializer(allow_null=True, help_text="Null if it is the one that is `known`.")


class HeldSerializer(Shape):
    skills = references(MAX_REFERENCES)


class ToOpenSyncedSerializer(Shape):
    agent = Identifier()
    external_id = Identifier()
    skills = references(LARGEST["catalog_entries"])


class SyncedSessionSerializer(Shape):
    id = serializers.UUIDField()
    skills = names()
    unknown = names(help_text="Not pinned: no sync served them, or the session was open already.")


class UseSerializer(Shape):
    name = Identifier()


class SyncView(View):
    @extend_schema("sync", request=ToSyncSerializer, responses=SyncSerializer)
    def post(self, request: Request) -> Response:
        """The revisions that a folder should hold for an agent. Needs `session.write`."""
        answer = sync(actor=self.actor, **self.body(ToSyncSerializer))
        reply = {
            "tenant": self.actor.tenant.slug,
            "tenant_id": self.actor.tenant.id,
            "workstation": self.actor.is_workstation,
            "digest": answer.digest,
            "offer": answer.offer,
        }
        return Response(represent(SyncSerializer, reply))


class ServedPackageView(View):
    @extend_schema("download_served", responses={(200, "application/zstd"): OpenApiTypes.BINARY})
    def get(self, request: Request, name: str, number: int) -> HttpResponse:
        """A package that a sync offered, as tar.zst. Needs `session.write`."""
        archive = download_served(actor=self.actor, name=name, number=number)
        return HttpResponse(archive, content_type="application/zstd")


class HeldView(View):
    @extend_schema("report_held", request=HeldSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """All that the computer's folders now hold. Needs a workstation's token."""
        report_held(actor=self.actor, references=_parsed(self.body(HeldSerializer)))
        return Response(status=204)


class SyncedSessionsView(View):
    @extend_schema(
        "open_synced", request=ToOpenSyncedSerializer, responses={201: SyncedSessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Open a session that is pinned to the revisions on disk. Needs `session.write`."""
        body = self.body(ToOpenSyncedSerializer)
        opened = open_synced(
            actor=self.actor,
            agent=body["agent"],
            external_id=body["external_id"],
            held=_parsed(body),
        )
        return Response(represent(SyncedSessionSerializer, opened), status=201)


class UsesView(View):
    @extend_schema("record_use", request=UseSerializer, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Record that a host read a synced skill. Safe to repeat. Needs `session.write`."""
        record_use(actor=self.actor, session_id=id, **self.body(UseSerializer))
        return Response(status=204)


def _parsed(body: dict[str, Any]) -> list[Reference]:
    return [Reference.parse(text) for text in body["skills"]]
