"""Listing skills, and importing them by upload."""

import re
from typing import get_args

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
from skills.package import MAX_UPLOAD_BYTES, find_uploaded_skills
from skills.revisions import refusing_invalid_packages
from skillsplatform.api.admin.library import SkillSerializer
from skillsplatform.api.base import (
    ListQuerySerializer,
    Shape,
    View,
    list_of,
    listed,
    represent,
    validated,
)
from skillsplatform.api.fields import Text, require_upload_size

_DRY_RUN = re.compile("dry.?run", re.IGNORECASE)


class SkillQuerySerializer(ListQuerySerializer):
    team = Text(max_length=64, required=False, allow_blank=True, help_text="Only this team's.")
    repository = Text(
        max_length=2000, required=False, allow_blank=True, help_text="Its address or git remote."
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
    warnings = serializers.ListField(child=serializers.CharField())
    error = serializers.CharField(allow_null=True)
    approval = serializers.UUIDField(allow_null=True, help_text="If it was proposed.")


class SkillsView(View):
    parser_classes = [MultiPartParser]

    @extend_schema("list_skills", [SkillQuerySerializer], responses=list_of(SkillSerializer))
    def get(self, request: Request) -> Response:
        """By name, those with nothing live too. Needs `library.read`."""
        tenant = self.actor.tenant
        skills = self.readable(tenant.skills.select_related("live", "owner"))
        query = validated(SkillQuerySerializer, request.query_params)
        if team := query.get("team"):
            skills = skills.filter(owner__name=team)
        if repository := query.get("repository"):
            address, places = usual_address(repository), places_in(tenant)
            skills = skills.filter(
                name__in=[n for n, at in places.items() if at.address == address]
            )
        skills = skills.defer("live__body", "live__manifest", "live__files")
        return listed(request, SkillSerializer, skills, "name")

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


def _require_plain_meaning(request: Request) -> None:
    """Refuse a second file, or `dry_run` in the query. Ignoring either would mislead."""
    if sum(len(files) for _, files in request.FILES.lists()) > 1:
        raise Refusal("invalid_request", "Send one file. Put several skills in one archive.")
    if any(map(_DRY_RUN.fullmatch, request.query_params)):
        raise Refusal("invalid_request", "For a dry run, send the form field dry_run=true.")
