"""How skills and their revisions are used."""

from typing import Any, get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from outcomes.rates import Usage
from outcomes.usage.comparisons import Finding, revision_outcomes
from outcomes.usage.periods import Period
from skills.references import find_skill
from skillsplatform.api.base import Shape, View, validated
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed

_COUNTS = ("offered", "loaded", "ended", "completed", "scored")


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
