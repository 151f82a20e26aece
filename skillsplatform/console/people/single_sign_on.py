"""Going to the OpenID Connect provider, and coming back."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any
from urllib.parse import quote

import requests
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Client, OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect import views as openid
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from actions.sign_in import Identity
from core.refusals import Refusal
from skillsplatform.console.access import public

logger = logging.getLogger(__name__)


class Exchange(openid.OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    """Trading the provider's code for an identity."""

    def get_access_token_data(
        self, request: HttpRequest, app: SocialApp, client: OAuth2Client, **options: Any
    ) -> Any:
        # A provider lists the ways that it knows, and not the one that this client must use.
        # Some also want the header's two parts percent-encoded, and others do not decode them.
        plain = (app.client_id, app.secret)
        encoded = tuple(quote(part, safe="") for part in plain)
        ways = [(client.basic_auth, plain), (not client.basic_auth, plain), (True, encoded)]
        refusals = []
        for client.basic_auth, (client.consumer_key, client.consumer_secret) in dict.fromkeys(ways):
            try:
                return super().get_access_token_data(request, app, client, **options)
            except requests.HTTPError as error:
                reply = error.response
                if reply is None or reply.status_code >= 500 or "invalid_grant" in reply.text:
                    raise
                refusals.append(error)
        raise refusals[0]

    def complete_login(
        self, request: HttpRequest, app: SocialApp, token: object, **options: Any
    ) -> SocialLogin:
        app = copy(app)
        app.settings = app.settings | {"fetch_userinfo": "userinfo_endpoint" in self.openid_config}
        told = super().complete_login(request, app, token, **options).account.extra_data
        claims = _claims(told.get("id_token", {}), told.get("userinfo", {}))
        login = self.get_provider().sociallogin_from_response(request, told | {"userinfo": claims})
        login.identity = Identity(self.openid_config["issuer"], str(claims["sub"]))
        login.account.uid = login.identity.uid
        return login


@public(methods=["POST"])
def leave(request: HttpRequest, provider_id: str) -> HttpResponse:
    with _reaching_the_provider():
        response: HttpResponse = openid.login(request, provider_id)
    if not response.has_header("Location"):
        return response
    # A redirect would count as posting the form to another site, which the policy forbids.
    address = response["Location"]
    page = render(request, "socialaccount/leaving.html", {"address": address})
    page["Refresh"] = f"0; url={address}"
    return page


@public()
def come_back(request: HttpRequest, provider_id: str) -> HttpResponse:
    with _reaching_the_provider():
        response: HttpResponse = OAuth2CallbackView.adapter_view(Exchange(request, provider_id))(
            request
        )
    return response


def _claims(id_token: dict[str, Any], userinfo: dict[str, Any]) -> dict[str, Any]:
    """Either may hold the address. That one address is verified says nothing of another."""
    if id_token and userinfo and str(id_token["sub"]) != str(userinfo["sub"]):
        raise OAuth2Error("The ID token and the user info are of different subjects.")
    stated = {name: value for name, value in userinfo.items() if value not in (None, "")}
    if "email" not in stated:
        stated.pop("email_verified", None)
    elif stated["email"] != id_token.get("email"):
        return stated
    return id_token | stated


@contextmanager
def _reaching_the_provider() -> Iterator[None]:
    try:
        yield
    except SocialApp.DoesNotExist:
        raise Http404 from None
    except (OSError, KeyError) as error:
        logger.warning("The provider at SKILLS_OIDC_ISSUER cannot be used: %.500r", error)
        raise Refusal(
            "unavailable", "The identity provider does not answer. Try again in a moment."
        ) from error
