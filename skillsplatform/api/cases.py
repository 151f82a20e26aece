"""The cases that trials run. The package format reads them; these shapes describe them."""

from collections.abc import Mapping
from typing import IO, Any
from uuid import UUID

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import parsers, serializers
from rest_framework.response import Response

from accounts.permissions import Action, may
from core.refusals import Refusal
from learning.reviews.privacy import hidden_runs
from outcomes.cases import editing, sheets
from outcomes.cases.editing import Held, held_for, read_live
from skills.package.cases import CHECKS
from skillsplatform.api.base import Shape, View, route
from skillsplatform.api.fields import JSONParser, require_size, strings


class CheckSerializer(Shape):
    """Just one kind of check, and optionally `policy`."""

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
    model_written = serializers.BooleanField(required=False, help_text="A model drafted it.")


class EvalsSerializer(Shape):
    skill_name = serializers.CharField(required=False)
    evals = CaseSerializer(many=True)
    remove_all = serializers.BooleanField(required=False, help_text="Lets `evals` be empty.")


class ReplacedSerializer(Shape):
    skill_name = serializers.CharField()
    evals = CaseSerializer(many=True)
    removed = serializers.IntegerField(help_text="How many added cases the file lacked.")
    problems = strings(help_text="Columns, and fields that look like tests, that are not read.")


class HeldCaseSerializer(CaseSerializer):
    origin = serializers.ChoiceField(["skill", "added", "run"])
    key = serializers.UUIDField(allow_null=True, help_text="To remove it by. Null in the skill.")


class CasesSerializer(Shape):
    results = HeldCaseSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="Null: the cases come at once.")
    problems = strings(help_text="What is left out of the skill's own evals.json.")


class SheetParser(parsers.BaseParser):
    media_type = "text/csv"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context is not None
        require_size(parser_context["request"], sheets.MAX_BYTES)
        return sheets.read_sheet(stream.read(), parser_context["kwargs"]["name"])


class CasesView(View):
    parser_classes = [JSONParser, SheetParser]

    @route("list_cases", CasesSerializer, needs=Action.MANAGE_CASES)
    def get(self, name: str) -> object:
        """The skill's own cases, then those added to its name. Needs `skill.install`."""
        editing.require_cases(self.actor, Action.MANAGE_CASES, name)
        live = read_live(self.actor.tenant, name)
        held = held_for(self.actor.tenant, name, live)
        if not may(self.actor, Action.MANAGE_CASES):  # Workstations' runs are no team's to read.
            hidden = hidden_runs(self.actor, [each.run_id for each in held])
            held = [each for each in held if each.run_id not in hidden]
        results = list(map(_shown, held))
        return Response({"results": results, "next": None, "problems": live.problems})

    @extend_schema(request={"application/json": EvalsSerializer, "text/csv": OpenApiTypes.STR})
    @route("replace_cases", ReplacedSerializer, takes=EvalsSerializer, needs=Action.MANAGE_CASES)
    def put(self, name: str) -> object:
        """Replace the added cases, but for those kept from runs. Needs `skill.install`."""
        editing.require_cases(self.actor, Action.MANAGE_CASES, name)
        if self.request.stream is None:
            raise Refusal("invalid_request", "The body must be an evals.json or a sheet.")
        document = self.request.data
        meant = isinstance(document, dict) and document.get("remove_all") is True
        read, removed = editing.replace_cases(
            actor=self.actor, name=name, document=document, may_remove=meant or None
        )
        evals = [case.as_json() for case in read.cases]
        ignored = read.ignored if isinstance(read, sheets.SheetReading) else ()
        problems = [*read.problems, *(f"The column {each} is ignored." for each in ignored)]
        return Response(
            {"skill_name": name, "evals": evals, "removed": removed, "problems": problems}
        )


class CaseView(View):
    @route("remove_case")
    def delete(self, case_id: UUID) -> None:
        """Remove an added or a kept case, by its `key`. Needs `skill.install`."""
        editing.remove_case(actor=self.actor, case_id=case_id)


def _shown(held: Held) -> dict[str, Any]:
    return {**held.case.as_json(), "origin": held.origin, "key": held.added and held.added.id}
