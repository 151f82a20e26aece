"""The one gate that foreground authoring, reviews and approval all ask."""

from django.conf import settings

from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.switches import Switch
from approvals.rollout.combinations import Combination
from approvals.rollout.version import AUTHORING_VERSION
from skills.agents.models import AgentVersion


def open_version(tenant: Tenant, version: AgentVersion) -> int | None:
    """The authoring version of an agent whose current version is this; None if it may not author.

    Opening a session asks this, so it costs one indexed statement at most. Only the version's
    labels are read, so it need not be saved.
    """
    if not settings.SKILLS_AUTHORING:
        return None
    if tenant.is_evaluation:
        return AUTHORING_VERSION
    activation = Combination.of(version).open_activation(tenant)
    return activation.values_list("authoring_version", flat=True).first()


def why_shut(tenant: Tenant, version: AgentVersion, *, to_review: bool = False) -> Refusal | None:
    """In shadow it is open `to_review` alone, so what reviews propose cannot be approved."""
    if open_version(tenant, version):
        return None
    if not settings.SKILLS_AUTHORING:
        return Refusal(
            "authoring_disabled",
            "Authoring is switched off in this deployment. "
            "Its owner can set SKILLS_AUTHORING=true.",
        )
    if to_review and Switch.SHADOW.is_on(tenant):
        return None
    return Refusal(
        "authoring_not_active",
        f"Authoring is not active in {tenant} for {Combination.of(version)}. "
        "An admin can activate it with passing evidence.",
    )


def require_open(tenant: Tenant, version: AgentVersion, *, to_review: bool) -> None:
    if refusal := why_shut(tenant, version, to_review=to_review):
        raise refusal
