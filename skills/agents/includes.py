"""What agents inherit from those that they include, worked out before anything is written."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

from accounts.models import Tenant
from core.refusals import Refusal
from skills.agents.catalog import require_loadable
from skills.agents.models import Agent, Canary
from skills.agents.specs import MAX_ENABLED, Difference, Spec, differences, require_few_enough
from skills.models import Revision, Source
from skills.references import Reference, Resolved, require_resolved, resolve_each

Graph = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a save does to one agent: the saved one, or one that includes it."""

    name: str
    agent: Agent | None
    before: Spec
    after: Spec
    problem: Refusal | None = None
    """Why it cannot take what its includes give. It keeps what it had, less what was withdrawn."""
    refused: bool = False
    """Whether its own edit causes the problem, so that the edit cannot be saved."""
    cause: str = ""
    """The saved agent whose change reaches this one, if any does."""

    @property
    def inherits_anew(self) -> bool:
        return [*self.before.inherited.items()] != [*self.after.inherited.items()]

    @property
    def warning(self) -> str:
        detail = self.problem.detail if self.problem else ""
        return f"{self.name} cannot take what it includes, so it gains nothing. {detail}"

    @property
    def changes(self) -> list[Difference]:
        return list(differences(self.before.flattened, self.after.flattened))


def graph_of(tenant: Tenant) -> dict[str, Sequence[str]]:
    """Return what each agent includes, for those that include any."""
    agents = tenant.agents.exclude(current=None).exclude(current__include=[]).order_by("name")
    return dict(agents.values_list("name", "current__include"))


def included_first(graph: Graph, names: Collection[str]) -> list[str]:
    """Order the names so that each comes after all that it includes, however indirectly."""
    order = TopologicalSorter(dict.fromkeys(names, ()) | dict(graph)).static_order()
    return [name for name in order if name in names]


def with_includers(graph: Graph, names: Iterable[str]) -> set[str]:
    """Return the names, with those of all the agents that include one, however indirectly."""
    includers = defaultdict(list)
    for name, included in graph.items():
        for each in included:
            includers[each].append(name)
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += includers[name]
    return found


def foresee(
    tenant: Tenant, saved: Mapping[str, Spec], planned: Resolved | None = None
) -> dict[str, Outcome]:
    """Return the outcome for each saved agent and each of its includers, included ones first.

    `planned` says how references will resolve, where skills change in the same transaction. The
    number of queries does not depend on the number of agents.
    """
    stored = graph_of(tenant)
    graph = stored | {name: spec.include for name, spec in saved.items()}
    reached = with_includers(graph, saved)
    try:
        order = included_first(graph, reached)
    except CycleError as error:
        ring = error.args[1][:0:-1]
        name = next(each for each in ring if [*graph[each]] != stored.get(each))
        at = ring.index(name)
        path = ", which includes ".join([*ring[at + 1 :], *ring[:at], name])
        cycle = Refusal("invalid_request", f"{name} cannot include {path}: that is a cycle.")
        return {name: Outcome(name, None, Spec(), saved[name], cycle, refused=True)}
    needed = reached.union(*(graph[name] for name in reached))
    family = _Family(tenant, needed, saved, planned or {})
    return {name: family.settle(name) for name in order}


def own_outcome(tenant: Tenant, name: str, spec: Spec) -> Outcome:
    """Return what saving `spec` would do to the agent itself, without asking about includers."""
    return _Family(tenant, {name, *spec.include}, {name: spec}, {}).settle(name)


def require_shareable(agent: Agent, before: Spec, revisions: Iterable[Revision]) -> None:
    """Refuse what a team may not take from others: archived text, and what their agents wrote."""
    if agent.owner_id is None:
        return
    enabled = {each.name for each in before.enabled}
    for each in (each for each in revisions if each.skill.owner_id != agent.owner_id):
        if each.skill.source == Source.AGENT and each.skill.name not in enabled:
            raise Refusal(
                "not_owner",
                f"An agent outside its team wrote {each.skill}, so it cannot be inherited. "
                "An admin can add that skill to the agent's own list.",
            )
        pin = Reference(each.skill.name, each.number)
        if each.status != Revision.Status.ACTIVE and pin not in before.enabled:
            raise Refusal("not_owner", f"{each} is {each.status}, and is not this team's to use.")


class _Family:
    """Some agents as they stand, to be settled one by one, each after those that it includes."""

    def __init__(
        self, tenant: Tenant, names: Collection[str], saved: Mapping[str, Spec], planned: Resolved
    ) -> None:
        agents = tenant.agents.filter(name__in=names).select_related("current")
        self.agents = {agent.name: agent for agent in agents}
        self.before = Spec.by_name(self.agents.values())
        self.saved = saved
        self.specs = self.before | dict(saved)
        self.causes: dict[str, str] = {}
        included = {name for spec in self.specs.values() for name in spec.include} & {*self.specs}
        offered = {each for name in included for each in self.specs[name].skills}
        offered.update(*(spec.inherited for spec in self.before.values()))
        self.resolved = resolve_each(tenant, offered - planned.keys()) | planned
        canaries = Canary.objects.filter(agent__tenant=tenant, ended_at=None)
        baselines = canaries.values_list("agent__name", "skill__name", "baseline__number")
        self.baselines = {(row[0], Reference(*row[1:])) for row in (baselines if offered else ())}

    def settle(self, name: str) -> Outcome:
        before, spec = self.before.get(name, Spec()), self.specs[name]
        wanted = replace(spec, inherited=self._offered_to(spec))
        tighter = spec.budgets.load_tokens < before.budgets.load_tokens
        problem, after = None, wanted
        try:
            self._check(name, before, wanted, tighter=tighter)
        except Refusal as refusal:
            problem, after = refusal, replace(spec, inherited=self._kept(before, wanted))
        includes_more = not {*spec.include} <= {*before.include}
        refused = bool(problem) and (tighter or includes_more or len(after.enabled) > MAX_ENABLED)
        cause = next((self.causes[each] for each in spec.include if each in self.causes), "")
        self.specs[name], listers = after, [*before.inherited.values()]
        if after.enabled != before.enabled or [*after.inherited.values()] != listers:
            self.causes[name] = name if name in self.saved else cause
        return Outcome(name, self.agents.get(name), before, after, problem, refused, cause)

    def _offered_to(self, spec: Spec) -> dict[Reference, str]:
        """Return what a spec's includes give it. The first reference of each name wins."""
        taken, offered = {each.name for each in spec.skills}, {}
        for name in spec.include:
            included = self.specs.get(name, Spec())
            for each in included.enabled:
                if each.name not in taken:
                    taken.add(each.name)
                    offered[each] = included.inherited.get(each, name)
        return offered

    def _check(self, name: str, before: Spec, wanted: Spec, *, tighter: bool) -> None:
        """Refuse inherited skills that the agent could not have listed itself."""
        for each in wanted.include:
            if each not in self.specs:
                raise Refusal("reference_unresolved", f"There is no agent {each} to include.")
        require_few_enough(wanted.enabled)
        revisions = require_resolved([self.resolved[each] for each in wanted.inherited])
        had = {*before.enabled}
        gained = [r for each, r in zip(wanted.inherited, revisions, strict=True) if each not in had]
        if agent := self.agents.get(name):
            require_shareable(agent, before, gained)
        require_loadable(revisions if tighter else gained, wanted.budgets)

    def _kept(self, before: Spec, wanted: Spec) -> dict[Reference, str]:
        """Return what an agent that cannot take a change keeps: what it had, less the withdrawn.

        The agent still takes a canary's baseline, or all its sessions would get the candidate.
        """
        offered = {each.name: (each, lister) for each, lister in wanted.inherited.items()}
        kept = {}
        for had in before.enabled:
            if had.name in offered:
                new, lister = offered[had.name]
                each = new if had.number is None and (lister, new) in self.baselines else had
                if isinstance(self.resolved.get(each), Revision):
                    kept[each] = lister
        return kept
