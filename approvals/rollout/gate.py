"""The one gate that foreground authoring, reviews and approval all ask."""

from django.conf import settings

from accounts.errors import Refusal
from accounts.models import Tenant
from approvals.rollout.combinations import Combination
from skills.agents.models import AgentVersion


def why_shut(tenant: Tenant, version: AgentVersion) -> Refusal | None:
    """Why an agent whose current version is `version` may not author; None if it may.

    Opening a session asks this, so it costs one indexed statement at most. Only the version's
    labels are read, so it need not be saved.
    """
    if not settings.SKILLS_AUTHORING:
        return Refusal(
            "authoring_disabled",
            "Authoring is switched off in this deployment. "
            "Its owner can set SKILLS_AUTHORING=true.",
        )
    combination = Combination.of(version)
    if tenant.is_evaluation or combination.open_activation(tenant).exists():
        return None
    return Refusal(
        "authoring_not_active",
        f"Authoring is not active in {tenant} for {combination}. "
        "An admin can activate it with passing evidence.",
    )


def require_open(tenant: Tenant, version: AgentVersion) -> None:
    if refusal := why_shut(tenant, version):
        raise refusal
