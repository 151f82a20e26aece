"""What a change to skills would do to agents' new sessions, worked out before it is made."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from accounts.models import Tenant
from skills.agents.catalog import Budgets, is_oversized, plan_catalog
from skills.agents.models import Agent, AgentVersion, EnabledSkill
from skills.agents.outlook import Outlook, outlooks
from skills.agents.specs import Spec
from skills.models import FEW_LISTS, Revision, Skill, Source
from skills.package import SKILL_MD

# An agent's revision of each of its skills, in order. With a None, its sessions cannot open.
Held = dict[str, Revision | None]


def current_uses() -> QuerySet[EnabledSkill]:
    return EnabledSkill.objects.filter(version__agent__current=F("version"))


def uses_of(skill: Skill) -> QuerySet[EnabledSkill]:
    uses = current_uses().filter(skill=skill).select_related("version__agent__owner", "revision")
    return uses.defer("revision__body", "revision__files").order_by("version__agent__name")


def agents_by_skill(tenant: Tenant) -> dict[str, list[tuple[str, int | None]]]:
    """Return the agents that have each skill, with the revision that one is pinned to."""
    uses = current_uses().filter(version__agent__tenant=tenant).order_by("version__agent__name")
    agents: dict[str, list[tuple[str, int | None]]] = defaultdict(list)
    for skill, agent, pin in uses.values_list(
        "skill__name", "version__agent__name", "revision__number"
    ):
        agents[skill].append((agent, pin))
    return agents


def reach_in_words(skill: Skill) -> str:
    """Return the end of a sentence that says whose sessions get the skill's live revision."""
    pins = list(uses_of(skill).values_list("revision", flat=True))
    if None in pins:
        return "is live for new sessions" + (" of the agents that float" if any(pins) else "")
    return (
        "is live, but every agent is pinned and keeps what it has" if pins else "is on no agent yet"
    )


def is_enabled() -> Q:
    """Return the filter for skills that some agent enables."""
    return Q(id__in=current_uses().values("skill"))


def is_candidate() -> Q:
    """Return the filter for skills that an agent wrote, are approved, and no agent enables."""
    return Q(source=Source.AGENT, live__isnull=False) & ~is_enabled()


@dataclass(frozen=True, slots=True)
class Effect:
    """A change's effect on one agent: its revision before and after, and what would break."""

    agent: Agent
    pinned_to: int | None
    before: Revision | None
    after: Revision | None
    problems: Sequence[str] = ()

    @property
    def breaks(self) -> bool:
        return self.before is not None and self.after is None


class Forecast:
    """Changes to a tenant's skills, each judged on top of those before it. It writes nothing."""

    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant
        self._held: dict[AgentVersion, Held] = {}

    def change(
        self, name: str, live: Revision | None, exact: Mapping[int, Revision | None] | None = None
    ) -> list[Effect]:
        """Return the effect on each agent that enables `name`, if the bare name gave `live`.

        `live` need not be saved, but needs its `skill`. `exact` says what a pinned number would
        give, where that changes.
        """
        uses = current_uses().filter(skill__tenant=self._tenant, skill__name=name)
        uses = uses.select_related("version__agent__owner", "revision")
        uses = uses.order_by("version__agent__name")
        uses = uses.defer("revision__body", "revision__files", "revision__manifest")
        self._look_at([use.version for use in uses if use.version not in self._held])
        effects = []
        for use in uses:
            was = self._held[use.version]
            pinned_to = use.revision.number if use.revision else None
            after = (exact or {}).get(pinned_to, was[name]) if pinned_to else live
            now = self._held[use.version] = was | {name: after}
            problems = list(_problems(name, was, now, use.version.budgets))
            effects.append(Effect(use.version.agent, pinned_to, was[name], after, problems))
        return effects

    def _look_at(self, versions: Sequence[AgentVersion]) -> None:
        if versions:
            found = outlooks(self._tenant, Spec.of_each(versions))
            for version, outlook in zip(versions, found, strict=True):
                self._held[version] = {slot.reference.name: slot.revision for slot in outlook.slots}


def file_tokens(revision: Revision) -> dict[str, int]:
    """Return the tokens of each file that a session can load beside the body."""
    return {f["path"]: f["tokens"] or 0 for f in revision.files if f["path"] != SKILL_MD}


def unloadable_files(outlook: Outlook) -> list[tuple[str, list[str]]]:
    """Return, by skill, the files that are over the load budget even for an empty session."""
    held = Revision.objects.filter(pk__in=[s.revision.pk for s in outlook.slots if s.revision])
    found = []
    rows = held.select_related("skill").only("skill__name", "files").order_by("skill__name")
    for revision in rows.iterator(FEW_LISTS):
        sizes = file_tokens(revision)
        if paths := [path for path in sizes if sizes[path] > outlook.budgets.load_tokens]:
            found.append((revision.skill.name, paths))
    return found


def _problems(name: str, was: Held, now: Held, budgets: Budgets) -> Iterator[str]:
    before, after = was[name], now[name]
    if before == after:
        return
    if after is None:
        yield f"Its new sessions would fail to open, since it would have no revision of {name}."
        return
    already, dropped = _dropped(was, budgets), _dropped(now, budgets)
    if newly := [other for other in dropped if other not in already]:
        yield f"Its catalog would no longer fit {', '.join(newly)}."
    elif name in dropped:
        yield f"Its catalog has no room for {name}, so its sessions would not see the change."
    hidden = {name, *dropped}
    others = [revision for other, revision in now.items() if revision and other not in hidden]
    yield from _load_problems(before, after, others, budgets)


def _dropped(held: Held, budgets: Budgets) -> list[str]:
    plan = plan_catalog([revision for revision in held.values() if revision], budgets)
    return [entry.name for entry in plan.dropped]


def _load_problems(
    before: Revision | None, after: Revision, others: Sequence[Revision], budgets: Budgets
) -> Iterator[str]:
    limit = f"its load budget of {budgets.load_tokens:,} tokens"
    if is_oversized(after, budgets):
        yield f"The body would not fit {limit}, and could not be loaded."
        return
    room_was = budgets.load_tokens - (before.body_tokens if before else 0)
    room = budgets.load_tokens - after.body_tokens
    files_were = file_tokens(before) if before else {}
    for path, tokens in file_tokens(after).items():
        if tokens > room and (path not in files_were or files_were[path] <= room_was):
            yield f"{path} would not fit beside the body in {limit}."
    crowded = [other.skill.name for other in others if room < other.body_tokens <= room_was]
    if crowded and budgets.load_skills > 1:
        yield f"It would no longer fit beside {' or '.join(crowded)} in {limit}."
