"""Skills: their revisions and files, their use, and withdrawing them."""

from collections.abc import Callable
from typing import Any, get_args

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.response import Response

from accounts.permissions import Action, require
from actions import withdraw
from approvals.proposals.suggestions import set_suggestions
from core.refusals import Refusal
from core.statistics import Usage
from outcomes.usage.reports import Finding, Period, revision_outcomes
from skills import store
from skills.agents.withdrawals import Edited
from skills.facts import FactKind
from skills.models import MAX_QUARANTINE_REASON, Revision, Skill, Source, Trust
from skills.references import Reference, find_revision, find_skill
from skillsplatform.api.base import (
    ListQuerySerializer,
    Shape,
    View,
    listing,
    represent,
    route,
    validated,
)
from skillsplatform.api.fields import Text, strings, team_name

_COUNTS = ("offered", "loaded", "ended", "completed", "scored")


class SkillSerializer(Shape):
    name = serializers.CharField()
    source = serializers.ChoiceField(Source.values)  # type: ignore[assignment]
    owner = team_name()
    revision = serializers.IntegerField(source="live.number", allow_null=True, help_text="Live.")
    version = serializers.CharField(source="live.version", allow_null=True)
    description = serializers.CharField(source="live.description", allow_null=True)
    content_sha256 = serializers.CharField(source="live.content_sha256", allow_null=True)
    head = serializers.IntegerField(help_text="The highest revision number.")


class FactSerializer(Shape):
    kind = serializers.ChoiceField(FactKind.values)
    subject = serializers.CharField(help_text="Such as a host, a tool or a script's path.")
    path = serializers.CharField()
    line = serializers.IntegerField(allow_null=True)


def new_facts_field() -> serializers.BaseSerializer[Any]:
    text = "What the live revision lacks. Null if a large import left them to a worker."
    return FactSerializer(many=True, allow_null=True, help_text=text)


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
    warnings = strings()


class TakeOffSerializer(Shape):
    take_off = serializers.BooleanField(
        required=False,
        help_text="Take it off agents that could not open sessions. Needs `agent.write`.",
    )


class PutBackSerializer(Shape):
    put_back = serializers.BooleanField(
        required=False, help_text="Give it again to the agents that lost it. Needs `agent.write`."
    )


class WithdrawnSerializer(RevisionSerializer):
    agents = strings(help_text="Those that got a new version.")
    refusals = strings(help_text="Why any other agent could not be changed.")


class QuarantineSerializer(TakeOffSerializer):
    reason = Text(max_length=MAX_QUARANTINE_REASON)


class SkillView(View):
    @route("read_skill", SkillSerializer)
    def get(self, name: str) -> object:
        """One skill. Needs `library.read`."""
        return self.read(find_skill, name)


class RevisionsView(View):
    @listing("list_revisions", RevisionSerializer, key="-number")
    def get(self, name: str) -> object:
        """A skill's revisions, newest first. Needs `library.read`."""
        return self.read(find_skill, name).revisions.defer("body", "manifest", "files")


class RevisionView(View):
    @route("read_revision", WholeRevisionSerializer)
    def get(self, name: str, number: int) -> object:
        """One revision, with the list of its files. Needs `library.read`."""
        return find_revision(self.read(find_skill, name).tenant, Reference(name, number))


class FileView(View):
    @route("read_file", "application/octet-stream")
    def get(self, name: str, number: int, path: str) -> HttpResponse:
        """One file's bytes, unless its revision is quarantined. Needs `library.read`."""
        revision = find_revision(self.read(find_skill, name).tenant, Reference(name, number))
        if revision.status == Revision.Status.QUARANTINED:
            raise Refusal("quarantined", f"{revision} is quarantined. Read it in the console.")
        content = store.read_file(revision, path).content
        return HttpResponse(content, content_type="application/octet-stream")


class _WithdrawalView(View):
    def carry_out(self, action: Callable[..., Edited | None], name: str, number: int) -> Response:
        """Archive, quarantine or release a revision. A call with no body has no fields."""
        revision = find_revision(self.actor.tenant, Reference(name, number))
        fields = self.data if self.request.stream else validated(self.takes, {})
        if fields.get("take_off") or fields.get("put_back"):
            require(self.actor, Action.EDIT_AGENTS, revision.skill)
        edited = action(actor=self.actor, revision=revision, **fields) or Edited()
        agents = [version.agent.name for version in edited.versions]
        return Response(
            represent(RevisionSerializer, revision)
            | {"agents": agents, "refusals": edited.refusals}
        )


class ArchiveView(_WithdrawalView):
    @route("archive_revision", WithdrawnSerializer, takes=TakeOffSerializer, needs=Action.WITHDRAW)
    def post(self, name: str, number: int) -> object:
        """Hide a revision from bare names, for good. Safe to repeat. Needs `skill.install`."""
        return self.carry_out(withdraw.archive, name, number)


class QuarantineView(_WithdrawalView):
    @route(
        "quarantine_revision",
        WithdrawnSerializer,
        takes=QuarantineSerializer,
        needs=Action.WITHDRAW,
    )
    def post(self, name: str, number: int) -> object:
        """Stop a revision's content, in open sessions too. Safe to repeat.

        Needs `skill.install`.
        """
        return self.carry_out(withdraw.quarantine, name, number)


class ReleaseView(_WithdrawalView):
    @route("release_revision", WithdrawnSerializer, takes=PutBackSerializer, needs=Action.WITHDRAW)
    def post(self, name: str, number: int) -> object:
        """End a revision's quarantine. Safe to repeat. Needs `skill.install`."""
        return self.carry_out(withdraw.release, name, number)


class RetireView(View):
    @route("retire_skill", SkillSerializer)
    def post(self, name: str) -> object:
        """Take a skill off its agents, and archive every revision. Safe to repeat.

        Needs `skill.install`, and `agent.write` if an agent has it.
        """
        withdraw.retire(actor=self.actor, name=name)
        return find_skill(self.actor.tenant, name)


class SuggestionsSerializer(Shape):
    on = serializers.BooleanField(help_text="For this skill, whatever the tenant's switch says.")


class SuggestionsView(View):
    @route("read_suggestions", SuggestionsSerializer)
    def get(self, name: str) -> object:
        """Whether reviews may suggest changes to a skill. Needs `library.read`."""
        return {"on": hasattr(self.read(find_skill, name), "suggestion_opt_in")}

    @route(
        "set_suggestions",
        SuggestionsSerializer,
        takes=SuggestionsSerializer,
        needs=Action.SET_SWITCHES,
    )
    def put(self, name: str) -> object:
        """Let reviews suggest changes to a skill, or stop them. Needs a person's `tenant.admin`."""
        on = self.data["on"]
        set_suggestions(actor=self.actor, skill=find_skill(self.actor.tenant, name), on=on)
        return {"on": on}


class _Counts(Shape):
    succeeded = serializers.FloatField(
        help_text="Of `ended`: the sum of success scores, with completion where there is none."
    )

    def get_fields(self) -> dict[str, Any]:
        counts = {name: serializers.IntegerField() for name in _COUNTS}
        return super().get_fields() | counts


class OutcomesQuerySerializer(ListQuerySerializer):
    days = serializers.IntegerField(min_value=1, max_value=366, default=30)


class SkillOutcomeSerializer(_Counts):
    name = serializers.CharField()


class RevisionOutcomeSerializer(_Counts):
    revision = serializers.IntegerField()
    finding = serializers.ChoiceField(get_args(Finding), help_text="Against the revision before.")


class OutcomesView(View):
    @listing("list_outcomes", SkillOutcomeSerializer, query=OutcomesQuerySerializer)
    def get(self) -> object:
        """Each skill's sessions in the last `days`, by name. Needs `library.read`."""
        skills = self.readable(self.actor.tenant.skills.all())
        period = Period(self.actor.tenant, self.query["days"])

        def describe(skill: Skill) -> dict[str, object]:
            return {"name": skill.name, **_counts(period.usage_by_skill.get(skill.name, Usage()))}

        return self.listed(SkillOutcomeSerializer, skills, "name", describe)


class SkillOutcomesView(View):
    @listing("list_revision_outcomes", RevisionOutcomeSerializer)
    def get(self, name: str) -> object:
        """Each revision's sessions over all time, newest first. Needs `library.read`."""
        skill = self.read(find_skill, name)
        outcomes = {
            each.number: {"revision": each.number, "finding": each.finding, **_counts(each.usage)}
            for each in revision_outcomes(self.actor.tenant).get(name, [])
        }
        revisions = skill.revisions.filter(number__in=outcomes).only("skill", "number")
        return self.listed(
            RevisionOutcomeSerializer, revisions, "-number", lambda row: outcomes[row.number]
        )


def _counts(usage: Usage) -> dict[str, float]:
    return {name: getattr(usage, name) for name in _COUNTS} | {"succeeded": usage.success.hits}
