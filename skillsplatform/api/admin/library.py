"""Skills: their revisions and files, their use, and withdrawing them."""

from typing import Any, get_args

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from actions import withdraw
from approvals.proposals.suggestions import set_suggestions
from core.refusals import Refusal
from core.statistics import Usage
from outcomes.usage.reports import Finding, Period, revision_outcomes
from skills import store
from skills.models import MAX_QUARANTINE_REASON, Revision, Source, Trust
from skills.references import Reference, find_revision, find_skill
from skillsplatform.api.base import (
    ListQuerySerializer,
    Shape,
    View,
    list_of,
    listed,
    represent,
    validated,
)
from skillsplatform.api.fields import Text

_COUNTS = ("offered", "loaded", "ended", "completed", "scored")


class SkillSerializer(Shape):
    name = serializers.CharField()
    source = serializers.ChoiceField(Source.values)  # type: ignore[assignment]
    revision = serializers.IntegerField(source="live.number", allow_null=True, help_text="Live.")
    version = serializers.CharField(source="live.version", allow_null=True)
    description = serializers.CharField(source="live.description", allow_null=True)
    content_sha256 = serializers.CharField(source="live.content_sha256", allow_null=True)
    head = serializers.IntegerField(help_text="The highest revision number.")


class RevisionSerializer(Shape):
    name = serializers.CharField(source="skill.name")
    revision = serializers.IntegerField(source="number")
    status = serializers.ChoiceField(Revision.Status.values)
    trust = serializers.ChoiceField(Trust.values)
    content_sha256 = serializers.CharField()
    version = serializers.CharField()
    description = serializers.CharField()
    created_at = serializers.DateTimeField()
    principal = serializers.CharField()
    approver = serializers.CharField()


class FileSerializer(Shape):
    path = serializers.CharField()
    size = serializers.IntegerField()
    executable = serializers.BooleanField()
    sha256 = serializers.CharField()
    tokens = serializers.IntegerField(allow_null=True)


class WholeRevisionSerializer(RevisionSerializer):
    files = FileSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())


class QuarantineSerializer(Shape):
    reason = Text(max_length=MAX_QUARANTINE_REASON)


class SkillView(View):
    @extend_schema("read_skill", responses=SkillSerializer)
    def get(self, request: Request, name: str) -> Response:
        """Needs `library.read`."""
        return Response(represent(SkillSerializer, find_skill(self.library, name)))


class RevisionsView(View):
    @extend_schema("list_revisions", [ListQuerySerializer], responses=list_of(RevisionSerializer))
    def get(self, request: Request, name: str) -> Response:
        """Newest first. Needs `library.read`."""
        revisions = find_skill(self.library, name).revisions.defer("body", "manifest", "files")
        return listed(request, RevisionSerializer, revisions, "-number")


class RevisionView(View):
    @extend_schema("read_revision", responses=WholeRevisionSerializer)
    def get(self, request: Request, name: str, number: int) -> Response:
        """With the list of its files. Needs `library.read`."""
        revision = find_revision(self.library, Reference(name, number))
        return Response(represent(WholeRevisionSerializer, revision))


class FileView(View):
    @extend_schema("read_file", responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    def get(self, request: Request, name: str, number: int, path: str) -> HttpResponse:
        """One file's bytes, unless its revision is quarantined. Needs `library.read`."""
        revision = find_revision(self.library, Reference(name, number))
        if revision.status == Revision.Status.QUARANTINED:
            raise Refusal("quarantined", f"{revision} is quarantined. Read it in the console.")
        content = store.read_file(revision, path).content
        return HttpResponse(content, content_type="application/octet-stream")


class _Withdrawing(View):
    def find(self, name: str, number: int) -> Revision:
        # Asked here too, so that a token without the scope learns nothing of what exists.
        require(self.actor, Action.WITHDRAW)
        return find_revision(self.actor.tenant, Reference(name, number))


class ArchiveView(_Withdrawing):
    @extend_schema("archive_revision", request=None, responses=RevisionSerializer)
    def post(self, request: Request, name: str, number: int) -> Response:
        """Hide it from bare names, for good. Safe to repeat. Needs `skill.install`."""
        revision = self.find(name, number)
        withdraw.archive(actor=self.actor, revision=revision)
        return Response(represent(RevisionSerializer, revision))


class QuarantineView(_Withdrawing):
    @extend_schema(
        "quarantine_revision", request=QuarantineSerializer, responses=RevisionSerializer
    )
    def post(self, request: Request, name: str, number: int) -> Response:
        """Stop its content, in open sessions too. Safe to repeat. Needs `skill.install`."""
        revision = self.find(name, number)
        reason = self.body(QuarantineSerializer)["reason"]
        withdraw.quarantine(actor=self.actor, revision=revision, reason=reason)
        return Response(represent(RevisionSerializer, revision))


class ReleaseView(_Withdrawing):
    @extend_schema("release_revision", request=None, responses=RevisionSerializer)
    def post(self, request: Request, name: str, number: int) -> Response:
        """End its quarantine. Safe to repeat. Needs `skill.install`."""
        revision = self.find(name, number)
        withdraw.release(actor=self.actor, revision=revision)
        return Response(represent(RevisionSerializer, revision))


class RetireView(View):
    @extend_schema("retire_skill", request=None, responses=SkillSerializer)
    def post(self, request: Request, name: str) -> Response:
        """Take it off its agents, and archive every revision. Safe to repeat.

        Needs `skill.install`, and `agent.write` if an agent has it.
        """
        withdraw.retire(actor=self.actor, name=name)
        return Response(represent(SkillSerializer, find_skill(self.actor.tenant, name)))


class SuggestionsSerializer(Shape):
    on = serializers.BooleanField(help_text="For this skill, whatever the tenant's switch says.")


class SuggestionsView(View):
    @extend_schema("read_suggestions", responses=SuggestionsSerializer)
    def get(self, request: Request, name: str) -> Response:
        """Needs `library.read`."""
        return Response({"on": hasattr(find_skill(self.library, name), "suggestion_opt_in")})

    @extend_schema(
        "set_suggestions", request=SuggestionsSerializer, responses=SuggestionsSerializer
    )
    def put(self, request: Request, name: str) -> Response:
        """Needs a person's `tenant.admin`."""
        # Asked here too, so that a token without the scope learns nothing of what exists.
        require(self.actor, Action.SET_SWITCHES)
        body = self.body(SuggestionsSerializer)
        set_suggestions(actor=self.actor, skill=find_skill(self.actor.tenant, name), **body)
        return Response(body)


class _Counts(Shape):
    succeeded = serializers.FloatField(
        help_text="Of `ended`: the sum of success scores, with completion where there is none."
    )

    def get_fields(self) -> dict[str, Any]:
        counts = {name: serializers.IntegerField() for name in _COUNTS}
        return super().get_fields() | counts


def _counts(usage: Usage) -> dict[str, float]:
    return {name: getattr(usage, name) for name in _COUNTS} | {"succeeded": usage.success.hits}


class OutcomesQuerySerializer(ListQuerySerializer):
    days = serializers.IntegerField(min_value=1, max_value=366, default=30)


class SkillOutcomeSerializer(_Counts):
    name = serializers.CharField()


class RevisionOutcomeSerializer(_Counts):
    revision = serializers.IntegerField()
    finding = serializers.ChoiceField(get_args(Finding), help_text="Against the revision before.")


class OutcomesView(View):
    @extend_schema(
        "list_outcomes", [OutcomesQuerySerializer], responses=list_of(SkillOutcomeSerializer)
    )
    def get(self, request: Request) -> Response:
        """Each skill's sessions in the last `days`, by name. Needs `library.read`."""
        period = Period(
            self.library, validated(OutcomesQuerySerializer, request.query_params)["days"]
        )
        return listed(
            request,
            SkillOutcomeSerializer,
            period.tenant.skills.all(),
            "name",
            lambda skill: {
                "name": skill.name,
                **_counts(period.usage_by_skill.get(skill.name, Usage())),
            },
        )


class SkillOutcomesView(View):
    @extend_schema(
        "list_revision_outcomes",
        [ListQuerySerializer],
        responses=list_of(RevisionOutcomeSerializer),
    )
    def get(self, request: Request, name: str) -> Response:
        """Each revision's sessions over all time, newest first. Needs `library.read`."""
        skill = find_skill(self.library, name)
        outcomes = {
            each.number: {"revision": each.number, "finding": each.finding, **_counts(each.usage)}
            for each in revision_outcomes(self.library).get(name, [])
        }
        revisions = skill.revisions.filter(number__in=outcomes).only("skill", "number")
        return listed(
            request,
            RevisionOutcomeSerializer,
            revisions,
            "-number",
            lambda row: outcomes[row.number],
        )
