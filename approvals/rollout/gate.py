"""The one gate that foreground authoring, reviews and approval all ask."""

from dataclasses import asdict, dataclass, field
from enum import Enum
from typing import Self

from django.conf import settings
from django.db.models import QuerySet

from accounts.models import Tenant
from accounts.tenants import Switch
from approvals.rollout.models import Activation, Evidence, ForCombination
from core.refusals import Refusal, did_you_mean, require_label
from skills.agents.models import Agent, AgentVersion
from skills.agents.versions import MAX_LABEL

# Raised whenever the reviewer's prompt or the authoring tools change, since evidence gathered with
# the old ones says nothing of the new. Those stay, for the activations that were earned with them.
AUTHORING_VERSION = 2


class Feature(Enum):
    """What a later version brought."""

    REPLACEMENTS = 2, "Agents and reviews patch by exact replacements"
    SUGGESTIONS = 2, "Reviews make suggestions on people's skills"
    NEXT_TRY = 2, "A review writes the next try after a request for changes"
    HINDSIGHT = 2, "Reviews are told of trials' verdicts, and of scores that are not poor"

    def __init__(self, since: int, label: str) -> None:
        self.since, self.label = since, label

    def is_in(self, version: int) -> bool:
        return version >= self.since


@dataclass(frozen=True, slots=True, order=True)
class Combination:
    model_policy: str
    policy_profile: str
    authoring_version: int = field(default_factory=lambda: AUTHORING_VERSION)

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
        return self.authoring_version != AUTHORING_VERSION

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


def held_back(tenant: Tenant) -> list[tuple[Activation, list[Feature]]]:
    """Each activation of an earlier authoring version, and what waits for a newer one."""
    earlier = tenant.activations.filter(ended_at=None, authoring_version__lt=AUTHORING_VERSION)
    return [
        (activation, [f for f in Feature if not f.is_in(activation.authoring_version)])
        for activation in earlier
    ]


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
