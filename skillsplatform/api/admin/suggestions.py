"""A skill's own switch for suggestions."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from approvals.proposals.suggestions import set_suggestions
from skills.references import find_skill
from skillsplatform.api.base import Shape, View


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
