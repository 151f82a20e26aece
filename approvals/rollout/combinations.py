"""What evidence is gathered for, and where each such combination stands in a tenant."""

from dataclasses import asdict, dataclass, field
from typing import Self

from django.db.models import QuerySet

from accounts.errors import require_label
from accounts.models import Tenant
from accounts.names import did_you_mean
from approvals.rollout import version
from approvals.rollout.models import Activation, Evidence, ForCombination
from skills.agents.models import Agent, AgentVersion
from skills.agents.versions import MAX_LABEL


@dataclass(frozen=True, slots=True, order=True)
class Combination:
    model_policy: str
    policy_profile: str
    authoring_version: int = field(default_factory=lambda: version.AUTHORING_VERSION)

    @classmethod
    def named(cls, model_policy: str, policy_profile: str) -> Self:
        """From labels that a person typed."""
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
        return self.authoring_version != version.AUTHORING_VERSION

    def why_unused(self, tenant: Tenant) -> str:
        """A warning if no agent has these labels, which may then be mistyped."""
        used = set(tenant.agents.values_list("current__model_policy", "current__policy_profile"))
        if (self.model_policy, self.policy_profile) in used:
            return ""
        typed = zip(self.labels.values(), zip(*used, strict=True), strict=False)
        hints = [did_you_mean(label, known) for label, known in typed if label not in known]
        return f"No agent has {self}.{''.join(dict.fromkeys(hints))}"

    def evidence(self, tenant: Tenant) -> QuerySet[Evidence]:
        """Newest first."""
        return tenant.evidence.filter(**asdict(self))

    def activations(self, tenant: Tenant) -> QuerySet[Activation]:
        return tenant.activations.filter(**asdict(self))

    def open_activation(self, tenant: Tenant) -> QuerySet[Activation]:
        """One row or none, for these labels. It may be of another authoring version."""
        return tenant.activations.filter(ended_at=None, **self.labels)


@dataclass(frozen=True, slots=True)
class Standing:
    combination: Combination
    newest: Evidence | None
    activation: Activation | None
    agents: list[Agent]

    @property
    def state(self) -> str:
        if self.activation and Combination.of(self.activation) == self.combination:
            return "active"
        if self.combination.is_outdated:
            return "outdated"
        if self.newest is None:
            return "untested"
        return "ready" if self.newest.verdict.passed else "failing"

    @property
    def kept(self) -> Activation | None:
        """The activation of an earlier version, which holds until this one is activated."""
        return None if self.state in {"active", "outdated"} else self.activation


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
    """Of every combination that an agent uses or that has evidence, the outdated ones last."""
    used = tenant.agents.values_list("current__model_policy", "current__policy_profile")
    tested = tenant.evidence.order_by().values_list(
        "model_policy", "policy_profile", "authoring_version"
    )
    combinations = {Combination(*row) for row in used.distinct()}
    combinations |= {Combination(*row) for row in tested.distinct()}
    ordered = sorted(combinations, key=lambda each: (each.is_outdated, each))
    return [standing(tenant, combination) for combination in ordered]


def held_back(tenant: Tenant) -> list[tuple[Activation, list[version.Feature]]]:
    """Each activation of an earlier authoring version, and what waits for a newer one."""
    earlier = tenant.activations.filter(
        ended_at=None, authoring_version__lt=version.AUTHORING_VERSION
    )
    return [
        (activation, [f for f in version.Feature if not f.is_in(activation.authoring_version)])
        for activation in earlier
    ]
