"""The one gate that foreground authoring, reviews and approval all ask."""

from django.conf import settings

from accounts.errors import Refusal
from accounts.models import Tenant
from skills.agents.models import AgentVersion


def why_shut(tenant: Tenant, version: AgentVersion) -> Refusal | None:
    """Why an agent whose current version is `version` may not author; None if it may."""
    if not settings.SKILLS_AUTHORING:
        return Refusal(
            "authoring_disabled",
            "Authoring is switched off in this deployment. Its owner can set SKILLS_AUTHORING=true.",
        )
    if not tenant.is_evaluation:
        return Refusal(
            "authoring_not_active",
            f"Authoring is not active in {tenant} for the model policy {version.model_policy} "
            f"and the policy profile {version.policy_profile}.",
        )
    return None


def require_open(tenant: Tenant, version: AgentVersion) -> None:
    if refusal := why_shut(tenant, version):
        raise refusal
