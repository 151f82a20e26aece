"""Bearer tokens."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request

from accounts.actors import Actor
from accounts.models import Via
from accounts.tokens import authenticate
from skillsplatform.api.ratelimit import count_request


class BearerAuthentication(BaseAuthentication):
    """Puts the actor in `request.auth`. What it may do is for each service to check."""

    def authenticate(self, request: Request) -> tuple[AnonymousUser, Actor]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            raise NotAuthenticated
        actor = authenticate(secret.strip(), via=Via.API)
        count_request(actor.token_id)
        return AnonymousUser(), actor


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
