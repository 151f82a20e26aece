"""Going to the OpenID Connect provider, and coming back."""

import logging

from allauth.socialaccount.providers.openid_connect import views as openid
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from skillsplatform.console.access import public

logger = logging.getLogger(__name__)


@public(methods=["POST"])
def leave(request: HttpRequest, provider_id: str) -> HttpResponse:
    try:
        response: HttpResponse = openid.login(request, provider_id)
    except (OSError, KeyError) as error:
        logger.warning("The provider at SKILLS_OIDC_ISSUER cannot be used: %r", error)
        raise Refusal(
            "unavailable", "The identity provider does not answer. Try again in a moment."
        ) from error
    if not response.has_header("Location"):
        return response
    # A redirect would count as posting the form to another site, which the policy forbids.
    address = response["Location"]
    page = render(request, "socialaccount/leaving.html", {"address": address})
    page["Refresh"] = f"0; url={address}"
    return page


come_back = public()(openid.callback)
