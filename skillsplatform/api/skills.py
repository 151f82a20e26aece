"""Listing and searching skills, and importing them by upload."""

import re
from typing import Any, get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import SOMETHING, Action, require
from actions.importing import Status, import_skills
from approvals.repositories.drift import places_in
from approvals.repositories.trees import usual_address
from core.refusals import Refusal
from skills.facts import FactKind, having_fact, kinds_in, unexamined
from skills.models import Skill
from skills.package import MAX_UPLOAD_BYTES, find_uploaded_skills
from skills.revisions import refusing_invalid_packages
from skills.search import MAX_PHRASE, matches_in, matching
from skillsplatform.api.admin.library import SkillSerializer, new_facts_field
from skillsplatform.api.base import ListQuerySerializer, Shape, View, represent, validated
from skillsplatform.api.fields import Text, require_upload_size, strings

MATCHES = 20
_DRY_RUN = re.compile("dry.?run", re.IGNORECASE)


class SkillQuerySerializer(ListQuerySerializer):
    q = Text(max_length=MAX_PHRASE, default="", allow_blank=True, help_text="One phrase.")
    fact = serializers.ChoiceField(FactKind.values, default="", allow_blank=True)
    team = Text(max_length=64, required=False, allow_blank=True, help_text="Only this team's.")
    repository = Text(
        max_length=2000, required=False, allow_blank=True, help_text="Its address or git remote."
    )


class MatchSerializer(Shape):
    path = serializers.CharField()
    line = serializers.IntegerField()
    text = serializers.CharField(help_text="The line, or the part around the phrase.")


class ListedSkillSerializer(SkillSerializer):
    facts = serializers.ListField(child=serializers.ChoiceField(FactKind.values))
    matches = MatchSerializer(many=True, required=False, help_text=f"With `q`: up to {MATCHES}.")


class SkillPageSerializer(Shape):
    results = ListedSkillSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="The next page's address.")
    unexamined = serializers.IntegerField(
        help_text="Live skills whose facts or texts are not known yet, and so may be missing."
    )


class UploadSerializer(Shape):
    file = serializers.FileField(help_text="A SKILL.md, or a zip, .skill, tar.gz or tar.zst.")
    dry_run = serializers.BooleanField(default=False, help_text="Report, and write nothing.")
    force = serializers.BooleanField(
        default=False, help_text="Allow withdrawn content, or a different skill of the same name."
    )


class ImportResultSerializer(Shape):
    path = serializers.CharField()
    name = serializers.CharField()
    status = serializers.ChoiceField(get_args(Status))
    revision = serializers.IntegerField(allow_null=True)
    warnings = strings()
    error = serializers.CharField(allow_null=True)
    approval = serializers.UUIDField(allow_null=True, help_text="If it was proposed.")
    new_facts = new_facts_field()


class SkillsView(View):
    parser_classes = [MultiPartParser]

    @extend_schema("list_skills", [SkillQuerySerializer], responses=SkillPageSerializer)
    def get(self, request: Request) -> Response:
        """The skills by name, those with nothing live too. Needs `library.read`."""
        tenant = self.actor.tenant
        skills = self.readable(tenant.skills.select_related("live", "owner"))
        query = validated(SkillQuerySerializer, request.query_params)
        skills = skills.filter(having_fact(query["fact"]), matching(query["q"]))
        if team := query.get("team"):
            skills = skills.filter(owner__name=team)
        if repository := query.get("repository"):
            address, places = usual_address(repository), places_in(tenant)
            skills = skills.filter(
                name__in=[n for n, at in places.items() if at.address == address]
            )
        skills = skills.defer("live__body", "live__manifest", "live__files")
        reply = self.page(skills, "name", lambda page: _described(page, query["q"]))
        unknown = self.readable(unexamined(tenant, has_facts=False), "revision__skill__owner")
        reply.data["unexamined"] = unknown.count()
        return reply

    @extend_schema(
        "import_skills", request=UploadSerializer, responses=ImportResultSerializer(many=True)
    )
    def post(self, request: Request) -> Response:
        """Import the skills in a file. Each succeeds or fails alone. Needs `skill.install`."""
        # Checked here as well as in the service, so that a refused upload is never read.
        require(self.actor, Action.PUBLISH, SOMETHING)
        require_upload_size(request, MAX_UPLOAD_BYTES)
        _require_plain_meaning(request)
        form = self.form(UploadSerializer)
        upload = form.pop("file")
        with refusing_invalid_packages():
            found = find_uploaded_skills(upload, upload.name)
            report = list(import_skills(actor=self.actor, found=found, **form))
        return Response([represent(ImportResultSerializer, result) for result in report])


def _described(skills: list[Skill], phrase: str) -> list[dict[str, Any]]:
    kinds, matches = kinds_in(skills), matches_in(skills, phrase, MATCHES)
    return [
        represent(SkillSerializer, skill)
        | {"facts": kinds[skill.live_id]}
        | ({"matches": [match._asdict() for match in matches[skill.id]]} if phrase else {})
        for skill in skills
    ]


def _require_plain_meaning(request: Request) -> None:
    """Refuse a second file, or `dry_run` in the query. Ignoring either would mislead."""
    if sum(len(files) for _, files in request.FILES.lists()) > 1:
        raise Refusal("invalid_request", "Send one file. Put several skills in one archive.")
    if any(map(_DRY_RUN.fullmatch, request.query_params)):
        raise Refusal("invalid_request", "For a dry run, send the form field dry_run=true.")
