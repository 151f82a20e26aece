"""The one gate that foreground authoring, reviews and approval all ask."""

from dataclasses import asdict, dataclass, field
from typing import Self

from django.conf import settings
from django.db.models import QuerySet

from accounts.models import Tenant
from accounts.tenants import Switch
from approvals.rollout.models import Activation, Evidence, ForCombination
from core.refusals import Refusal, did_you_mean, require_label
from skills.agents.models import Agent, AgentVersion
from skills.agents.specs import MAX_LABEL

# Raise it whenever the reviewer's prompts or the authoring tools change. Evidence that was gathered
# with the old ones says nothing of the new, so every activation then needs new evidence.
AUTHORING_VERSION = 3


@dataclass(frozen=True, slots=True, order=True)
class Combination:
    model_policy: str
    policy_profile: str
    authoring_version: int = field(default_factory=lambda: AUTHORING_VERSION)

    @classmethod
    def named(cls, model_policy: str, policy_profile: str) -> Self:
        """Return the combination for labels that a person typed."""
        return cls(
            require_label("The model policy", model_policy, most=MAX_LABEL),
            require_label("The policy profile", policy_profile, most=MAX_LABEL),
        )

    @classmethod
    def of(cls, holder: AgentVersion | ForCombination) -> Self:
        if isinstance(holder, AgentVersion):
            return cls(holder.model_policy, holder.policy_profile)
        return cls(holder.model_policy, holder.policy_profile, holder.authoring_version)

    def __str__(self) -> str:
        return f"the model policy {self.model_policy} and the policy profile {self.policy_profile}"

    @property
    def labels(self) -> dict[str, str]:
        return {"model_policy": self.model_policy, "policy_profile": self.policy_profile}

    @property
    def is_outdated(self) -> bool:
        return self.authoring_version != AUTHORING_VERSION

    def why_unused(self, tenant: Tenant) -> str:
        """Return a warning if no agent has these labels, which may then be mistyped."""
        used = set(tenant.agents.values_list("current__model_policy", "current__policy_profile"))
        if (self.model_policy, self.policy_profile) in used:
            return ""
        typed = zip(self.labels.values(), zip(*used, strict=True), strict=False)
        hints = [did_you_mean(label, known) for label, known in typed if label not in known]
        return f"No agent has {self}.{''.join(dict.fromkeys(hints))}"

    def evidence(self, tenant: Tenant) -> QuerySet[Evidence]:
        """Return this combination's evidence, newest first."""
        return tenant.evidence.filter(**asdict(self))

    def activations(self, tenant: Tenant) -> QuerySet[Activation]:
        return tenant.activations.filter(**asdict(self))

    def open_activation(self, tenant: Tenant) -> QuerySet[Activation]:
        """Return the labels' activation, if they have one. It may be of an earlier version."""
        return tenant.activations.filter(ended_at=None, **self.labels)


@dataclass(frozen=True, slots=True)
class Standing:
    combination: Combination
    newest: Evidence | None
    activation: Activation | None
    agents: list[Agent]

    @property
    def state(self) -> str:
        if self.combination.is_outdated:
            return "outdated"
        if self.activation and not self.lapsed:
            return "active"
        if self.newest is None:
            return "lapsed" if self.lapsed else "untested"
        return "ready" if self.newest.verdict.passed else "failing"

    @property
    def lapsed(self) -> bool:
        """Whether the labels were activated on an earlier version, and so author nothing new."""
        return self.activation is not None and Combination.of(self.activation).is_outdated


def standing(tenant: Tenant, combination: Combination) -> Standing:
    agents = tenant.agents.filter(
        current__model_policy=combination.model_policy,
        current__policy_profile=combination.policy_profile,
    )
    return Standing(
        combination,
        newest=combination.evidence(tenant).first(),
        activation=combination.open_activation(tenant).first(),
        agents=list(agents.order_by("name")),
    )


def standings(tenant: Tenant) -> list[Standing]:
    """Return the standing of each combination that is used or has evidence, outdated ones last."""
    used = tenant.agents.values_list("current__model_policy", "current__policy_profile")
    tested = tenant.evidence.order_by().values_list(
        "model_policy", "policy_profile", "authoring_version"
    )
    combinations = {Combination(*row) for row in used.distinct()}
    combinations |= {Combination(*row) for row in tested.distinct()}
    ordered = sorted(combinations, key=lambda each: (each.is_outdated, each))
    return [standing(tenant, combination) for combination in ordered]


def active_labels(tenant: Tenant) -> set[tuple[str, str]]:
    """Return each model policy and policy profile that is active on the present version."""
    active = tenant.activations.filter(ended_at=None, authoring_version=AUTHORING_VERSION)
    return set(active.order_by().values_list("model_policy", "policy_profile"))


def why_shut(
    tenant: Tenant, version: AgentVersion, *, to_review: bool = False, to_approve: bool = False
) -> Refusal | None:
    """Return why an agent with this version's labels may not author, or None if it may.

    Shadow opens the gate only `to_review`, so what those reviews propose cannot be approved. An
    activation of an earlier authoring version opens it only `to_approve`. Shadow does not apply
    beside one, since what its reviews proposed could then be approved without evidence.
    """
    if not settings.SKILLS_AUTHORING:
        return Refusal(
            "authoring_disabled",
            "Authoring is switched off in this deployment. "
            "Its owner can set SKILLS_AUTHORING=true.",
        )
    if tenant.is_evaluation:
        return None
    combination = Combination.of(version)
    if activation := combination.open_activation(tenant).first():
        if to_approve or not Combination.of(activation).is_outdated:
            return None
        return Refusal(
            "authoring_not_active",
            f"Authoring needs new evidence in {tenant} for {combination}: it was activated on "
            f"authoring version {activation.authoring_version}, and this is {AUTHORING_VERSION}. "
            "An admin can activate it again with passing evidence.",
        )
    if to_review and Switch.SHADOW.is_on(tenant):
        return None
    return Refusal(
        "authoring_not_active",
        f"Authoring is not active in {tenant} for {combination}. "
        "An admin can activate it with passing evidence.",
    )


def only_suggests(tenant: Tenant, version: AgentVersion) -> bool:
    """Return whether the gate is shut to this agent's reviews, which may suggest all the same.

    A suggestion needs no evidence, since the person who adopts it is its author.
    """
    wanted = settings.SKILLS_AUTHORING and Switch.SUGGESTIONS.is_on(tenant)
    return wanted and why_shut(tenant, version, to_review=True) is not None


def require_open(tenant: Tenant, version: AgentVersion, *, to_review: bool) -> None:
    if refusal := why_shut(tenant, version, to_review=to_review):
        raise refusal
