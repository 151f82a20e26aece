"""The cases that trials run. The package format reads them; these shapes describe them."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from core.refusals import Refusal
from outcomes.cases import editing
from outcomes.cases.editing import Held, held_for, read_live
from skills.package.evals import CHECKS
from skillsplatform.api.base import Shape, View


class CheckSerializer(Shape):
    """Just one of the four, and optionally `policy`."""

    policy = serializers.BooleanField(required=False)

    def get_fields(self) -> dict[str, Any]:
        kinds = {str(kind): serializers.CharField(required=False) for kind in CHECKS}
        return {**kinds, **super().get_fields()}


class CaseSerializer(Shape):
    id = serializers.JSONField(required=False, help_text="A number or a string.")
    prompt = serializers.CharField()
    expected_output = serializers.CharField(required=False, allow_blank=True)
    files = serializers.ListField(
        required=False, help_text="Paths in the skill, or a `path` with its `text` or `base64`."
    )
    checks = CheckSerializer(many=True, required=False)
    assertions = serializers.ListField(
        required=False, help_text="Sentences, or a `text` with `policy`."
    )


class EvalsSerializer(Shape):
    skill_name = serializers.CharField(required=False)
    evals = CaseSerializer(many=True)


class HeldCaseSerializer(CaseSerializer):
    origin = serializers.ChoiceField(["skill", "added", "run"])
    key = serializers.UUIDField(allow_null=True, help_text="To remove it by. Null in the skill.")


class CasesSerializer(Shape):
    results = HeldCaseSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="Null: the cases come at once.")
    problems = serializers.ListField(
        child=serializers.CharField(), help_text="What is left out of the skill's own evals.json."
    )


class CasesView(View):
    @extend_schema("list_cases", responses=CasesSerializer)
    def get(self, request: Request, name: str) -> Response:
        """The skill's own cases, then those added to its name. Needs `skill.install`."""
        require(self.actor, Action.MANAGE_CASES)
        editing.require_skill_name(name)
        live = read_live(self.actor.tenant, name)
        results = list(map(_shown, held_for(self.actor.tenant, name, live)))
        return Response({"results": results, "next": None, "problems": live.problems})

    @extend_schema("replace_cases", request=EvalsSerializer, responses=EvalsSerializer)
    def put(self, request: Request, name: str) -> Response:
        """Replace the added cases, but for those kept from runs. Needs `skill.install`."""
        if request.stream is None:
            raise Refusal("invalid_request", "The body must be an evals.json.")
        cases = editing.replace_cases(actor=self.actor, name=name, document=request.data)
        return Response({"skill_name": name, "evals": [case.as_json() for case in cases]})


class CaseView(View):
    @extend_schema("remove_case", responses={204: None})
    def delete(self, request: Request, case_id: UUID) -> Response:
        """Remove an added or a kept case, by its `key`. Needs `skill.install`."""
        editing.remove_case(actor=self.actor, case_id=case_id)
        return Response(status=204)


def _shown(held: Held) -> dict[str, Any]:
    return {**held.case.as_json(), "origin": held.origin, "key": held.added and held.added.id}
