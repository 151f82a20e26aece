"""A skill's token counts, beside the budgets of the agents that would get it."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.models import Tenant
from approvals.inspection.impact import Tokens
from skills.agents.budgets import Budgets
from skills.agents.effects import Effect, Forecast
from skills.agents.usage import current_uses


@dataclass(frozen=True, slots=True)
class Fit:
    tokens: Tokens
    budgets: list[tuple[Budgets, list[str]]]
    """Each with the agents that have it. With no agent, the default ones."""
    troubled: list[Effect]

    @property
    def other_files(self) -> int:
        return sum(self.tokens.files.values())


def fit_of(tenant: Tenant, name: str, tokens: Tokens) -> Fit:
    uses = current_uses().filter(skill__tenant=tenant, skill__name=name, revision=None)
    agents = defaultdict(list)
    for use in uses.select_related("version__agent").order_by("version__agent__name"):
        agents[use.version.budgets].append(use.version.agent.name)
    effects = Forecast(tenant).change(name, tokens.as_revision(name))
    return Fit(
        tokens,
        sorted(agents.items(), key=lambda item: item[0].load_tokens) or [(Budgets(), [])],
        [effect for effect in effects if effect.problems],
    )
