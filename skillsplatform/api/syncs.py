"""What `skillsctl` calls to fill a folder with skills, and to tell of their use there."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers

from accounts.workstations import HOSTS, MAX_OTHER_SKILLS, report_other_skills
from skills.agents.catalog import LARGEST
from skills.references import Reference
from skills.syncs.conversations import open_synced, record_use
from skills.syncs.offers import MAX_REFERENCES, download_served, report_held, sync
from skillsplatform.api.base import Shape, View, route
from skillsplatform.api.fields import OPTIONAL, Choice, Identifier, Items, Text, strings


def _reference_list(most: int) -> Items:
    return Items(child=Text(max_length=80), max_length=most, help_text="Each as `name@revision`.")


class ToSyncSerializer(Shape):
    agent = Identifier()
    known = Identifier(**OPTIONAL, help_text="The last reply's `digest`.")
    hosts = Items(child=Choice(list(HOSTS)), max_length=len(HOSTS), **OPTIONAL)
    other_skills = Text(
        max_length=64,
        **OPTIONAL,
        help_text="The `digest` of the other skills. A report with any other is deleted.",
    )


class OfferedSkillSerializer(Shape):
    name = serializers.CharField(source="skill.name")
    revision = serializers.IntegerField(source="number")
    content_sha256 = serializers.CharField()


class LeftOutSerializer(Shape):
    name = serializers.CharField()
    reason = serializers.CharField()


class CutSerializer(Shape):
    host = serializers.CharField()
    effect = serializers.CharField()
    skills = strings()
    remedy = serializers.CharField()


class OfferSerializer(Shape):
    skills = OfferedSkillSerializer(many=True)
    left_out = LeftOutSerializer(many=True)
    cuts = CutSerializer(many=True, help_text="What hosts leave out when they list these skills.")
    withdrawn = strings(help_text="Revisions that must leave every folder.")
    problem = serializers.CharField(
        allow_null=True, help_text="Why the agent cannot open. Keep all that is not withdrawn."
    )


class SyncSerializer(Shape):
    tenant = serializers.CharField()
    tenant_id = serializers.UUIDField()
    workstation = serializers.BooleanField(help_text="Whether the token is a workstation's.")
    digest = serializers.CharField()
    offer = OfferSerializer(allow_null=True, help_text="Null if it is the one that is `known`.")
    other_skills = serializers.CharField(help_text="`unasked`, `wanted` or `known`.")


class HeldSerializer(Shape):
    skills = _reference_list(MAX_REFERENCES)


class OtherSkillSerializer(Shape):
    name = Identifier()
    content_sha256 = serializers.RegexField(r"^[0-9a-f]{64}$", allow_blank=True)


class OtherSkillsSerializer(Shape):
    digest = Text(max_length=64, help_text="Any text that changes when the list does.")
    skills = Items(child=OtherSkillSerializer(), max_length=MAX_OTHER_SKILLS)


class ToOpenSyncedSerializer(Shape):
    agent = Identifier()
    external_id = Identifier()
    skills = _reference_list(LARGEST["catalog_entries"])


class SyncedSessionSerializer(Shape):
    id = serializers.UUIDField()
    skills = strings()
    unknown = strings(help_text="Not pinned: no sync served them, or the session was open already.")


class UseSerializer(Shape):
    name = Identifier()


class SyncView(View):
    @route("sync", SyncSerializer, takes=ToSyncSerializer)
    def post(self) -> object:
        """The revisions that a folder should hold for an agent. Needs `session.write`."""
        answer = sync(actor=self.actor, **self.data)
        return {
            "tenant": self.actor.tenant.slug,
            "tenant_id": self.actor.tenant.id,
            "workstation": self.actor.is_workstation,
            "digest": answer.digest,
            "offer": answer.offer,
            "other_skills": answer.other_skills,
        }


class ServedPackageView(View):
    @route("download_served", "application/zstd")
    def get(self, name: str, number: int) -> HttpResponse:
        """A package that a sync offered, as tar.zst. Needs `session.write`."""
        archive = download_served(actor=self.actor, name=name, number=number)
        return HttpResponse(archive, content_type="application/zstd")


class HeldView(View):
    @route("report_held", takes=HeldSerializer)
    def put(self) -> None:
        """All that the computer's folders now hold. Needs a workstation's token."""
        report_held(actor=self.actor, references=_references(self.data["skills"]))


class OtherSkillsView(View):
    @route("report_other_skills", takes=OtherSkillsSerializer)
    def put(self) -> None:
        """The skills that no sync wrote, if the tenant asks. Needs a workstation's token."""
        report_other_skills(actor=self.actor, **self.data)


class SyncedSessionsView(View):
    @route("open_synced", SyncedSessionSerializer, takes=ToOpenSyncedSerializer, status=201)
    def post(self) -> object:
        """Open a session that is pinned to the revisions on disk. Needs `session.write`."""
        held = _references(self.data.pop("skills"))
        return open_synced(actor=self.actor, held=held, **self.data)


class UsesView(View):
    @route("record_use", takes=UseSerializer)
    def post(self, id: UUID) -> None:
        """Record that a host read a synced skill. Safe to repeat. Needs `session.write`."""
        record_use(actor=self.actor, session_id=id, **self.data)


def _references(texts: list[str]) -> list[Reference]:
    return [Reference.parse(text) for text in texts]
