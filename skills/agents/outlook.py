"""What an agent's new session would get. Unlike opening one, this names every fault at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import Tenant
from core.refusals import Refusal
from skills.agents.catalog import Budgets, Plan, is_oversized, plan_catalog
from skills.agents.specs import Spec
from skills.models import Revision
from skills.references import Reference, Resolved, resolve_each


@dataclass(frozen=True, slots=True)
class Slot:
    """One reference of an agent, with its revision or else the reason why it has none."""

    reference: Reference
    revision: Revision | None
    problem: str = ""
    dropped: bool = False
    oversized: bool = False
    manual: bool = False
    listed_by: str = ""
    """The agent from which it is inherited, if any."""


@dataclass(frozen=True, slots=True)
class Outlook:
    slots: list[Slot]
    plan: Plan
    budgets: Budgets

    @property
    def unresolved(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.revision is None]

    @property
    def oversized(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.oversized]

    @property
    def dropped(self) -> list[str]:
        return [entry.name for entry in self.plan.dropped]


def outlook(tenant: Tenant, spec: Spec) -> Outlook:
    return outlooks(tenant, [spec])[0]


def outlooks(tenant: Tenant, specs: Sequence[Spec]) -> list[Outlook]:
    resolved = resolve_each(tenant, {each for spec in specs for each in spec.enabled})
    return [_outlook(spec, resolved) for spec in specs]


def _outlook(spec: Spec, resolved: Resolved) -> Outlook:
    results = [resolved[reference] for reference in spec.enabled]
    plan = plan_catalog([each for each in results if isinstance(each, Revision)], spec.budgets)
    dropped = {entry.name for entry in plan.dropped}
    manual = {entry.name for entry in plan.manual}
    slots = [
        Slot(reference, None, result.detail, listed_by=spec.inherited.get(reference, ""))
        if isinstance(result, Refusal)
        else Slot(
            reference,
            result,
            dropped=reference.name in dropped,
            oversized=is_oversized(result, spec.budgets),
            manual=reference.name in manual,
            listed_by=spec.inherited.get(reference, ""),
        )
        for reference, result in zip(spec.enabled, results, strict=True)
    ]
    return Outlook(slots, plan, spec.budgets)
