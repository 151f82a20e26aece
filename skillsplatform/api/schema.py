"""What the OpenAPI schema says of errors, once for every route."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

from skillsplatform.api.problems import CODES, MEDIA_TYPE, STATUS


class ProblemSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.ChoiceField(list(STATUS))
    detail = serializers.CharField()
    catalog = serializers.ListField(child=serializers.CharField(), required=False)
    reference = serializers.CharField(required=False)
    over_by = serializers.IntegerField(required=False)
    loaded = serializers.ListField(child=serializers.CharField(), required=False)
    current_revision = serializers.IntegerField(required=False)
    current_version = serializers.IntegerField(required=False)
    approval_status = serializers.CharField(required=False)
    replacement = serializers.IntegerField(required=False)
    canary_status = serializers.CharField(required=False)
    rule = serializers.CharField(required=False)
    path = serializers.CharField(required=False, allow_null=True)
    line = serializers.IntegerField(required=False, allow_null=True)
    retry_after = serializers.IntegerField(required=False)


class ProblemSchema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            schema = self.resolve_serializer(ProblemSerializer, "response").ref
            for status, codes in CODES.items():
                operation["responses"][str(status)] = {
                    "description": ", ".join(codes),
                    "content": {MEDIA_TYPE: {"schema": schema}},
                }
        return operation
