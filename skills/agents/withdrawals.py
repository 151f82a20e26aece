"""What an archive, a quarantine or a release would do to agents, and how they can carry on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts import audit
from accounts.actors import Actor
from core.refusals import Refusal
from skills.agents.effects import Effect, Forecast, uses_of
from skills.agents.models import Agent, AgentVersion, EnabledSkill
from skills.agents.specs import require_few_enough
from skills.agents.versions import Edit, lock_agent, prepare_edit, write_edits
from skills.models import Revision, Skill
from skills.revisions import active_revisions

WithdrawalKind = Literal["archive", "quarantine", "release"]


@dataclass(frozen=True, slots=True)
class Withdrawal:
    same_content: list[Revision]
    """The other revisions that the action covers, since they have the same content."""
    live: Revision | None
    effects: list[Effect]
    """The effects on agents. Those that would fail to open come first."""
    returning: list[EnabledSkill]
    """For a release: what agents had when the quarantine began, have lost, and could have again."""


@dataclass(slots=True)
class Edited:
    """The versions written for agents, and the refusals, which hold up no other change."""

    versions: list[AgentVersion] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def foresee(revision: Revision, action: WithdrawalKind) -> Withdrawal:
    skill = revision.skill
    covered = [revision]
    if action != "archive":
        others = revision.same_content().exclude(pk=revision.pk)
        stopped = Revision.Status.QUARANTINED
        covered += [each for each in others if (each.status == stopped) == (action == "release")]
    left = list(active_revisions(skill).exclude(pk__in=[each.pk for each in covered])[:1])
    exact: dict[int, Revision | None] = {}
    if action == "quarantine":
        exact = {each.number: None for each in covered}
    elif action == "release":
        exact = {each.number: each for each in covered}
        left += [each for each in covered if each.archived_at is None]
    live = max(left, key=lambda each: each.number, default=None)
    effects = Forecast(skill.tenant).change(skill.name, live, exact)
    effects.sort(key=lambda each: (not each.breaks, each.before == each.after))
    lost = _lost_since_quarantine(revision) if action == "release" else []
    returning = [use for use in lost if (use.revision in covered if use.revision else live)]
    return Withdrawal(covered[1:], live, effects, returning)


def tell_owners(actor: Actor, revision: Revision, *, pinned_too: bool) -> None:
    """Record which teams' agents lose a revision. Call it before the revision is withdrawn."""
    losing = Q(revision=None, skill__live=revision)
    if pinned_too:
        losing |= Q(revision=revision)
    uses = uses_of(revision.skill).filter(losing, version__agent__owner__isnull=False)
    names = uses.exclude(version__agent__owner__in=actor.teams).values_list("version__agent__name")
    lost = {name: {"revision": str(revision)} for (name,) in names}
    audit.record_each(actor, "agent.lost_revision", lost)


def take_off(*, actor: Actor, skill: Skill) -> Edited:
    """Give each agent that the skill strands a new version without it."""
    effects = Forecast(skill.tenant).change(skill.name, skill.live)
    stranded = {effect.agent: None for effect in effects if effect.before is None}
    return _edit_each(actor, skill, stranded)


def take_off_all(*, actor: Actor, skill: Skill) -> Edited:
    """Give each agent that has the skill a new version without it, or refuse."""
    users = {use.version.agent: None for use in uses_of(skill)}
    return _edit_each(actor, skill, users, retiring=True)


def put_back(*, actor: Actor, uses: list[EnabledSkill]) -> Edited:
    """Give each agent its reference again, in the place that it had."""
    returning = {use.version.agent: use for use in uses}
    return _edit_each(actor, uses[0].skill, returning) if uses else Edited()


def _edit_each(
    actor: Actor, skill: Skill, uses: Mapping[Agent, EnabledSkill | None], *, retiring: bool = False
) -> Edited:
    """Take the skill off each agent, or put its use back.

    Those that list it are written together. Their includers follow, or else are saved afterwards.
    """
    listers = {use.version.agent for use in uses_of(skill).filter(listed_by="")}
    listers |= {agent for agent, use in uses.items() if use and not use.listed_by}
    written: dict[str, AgentVersion] = {}
    refusals = []
    for own in (True, False):
        edits = []
        for agent, use in uses.items():
            if (agent in listers) != own or agent.name in written:
                continue
            try:
                edits.append(_edit_of(actor, agent, skill, use))
            except Refusal as refusal:
                if retiring:
                    why = f"since the agent {agent} cannot be saved without it. {refusal.detail}"
                    detail = f"{skill} was not retired, {why}"
                    raise Refusal(refusal.code, detail, **refusal.extra) from refusal
                refusals.append(f"The agent {agent} was not changed. {refusal.detail}")
        written |= write_edits(actor, edits)
    return Edited([written[name] for name in sorted(written)], refusals)


@transaction.atomic
def _edit_of(actor: Actor, agent: Agent, skill: Skill, use: EnabledSkill | None) -> Edit:
    now = lock_agent(actor.tenant, agent.name).version
    skills = [each for each in now.own_references() if each.partition("@")[0] != skill.name]
    if use and not use.listed_by:
        require_few_enough([*now.references(), use])
        skills.insert(_place_for(use, skills), str(use))
    right = None if use else skill  # Only an agent's own team puts a skill back on it.
    return prepare_edit(actor=actor, name=agent.name, skills=skills, by_right_of=right)


def _place_for(use: EnabledSkill, references: list[str]) -> int:
    """Return the place after each skill that came before this one when the agent last had both."""
    shared = use.skill.enablings.filter(version__agent=use.version.agent)
    positions = dict(shared.order_by("-version__number").values_list("version", "position")[:100])
    others = EnabledSkill.objects.filter(version__in=positions).order_by("version__number")
    rows = others.values_list("skill__name", "version", "position")
    came_before = {name: position < positions[version] for name, version, position in rows}
    names = (each.partition("@")[0] for each in references)
    return max((at for at, name in enumerate(names, start=1) if came_before.get(name)), default=0)


def _lost_since_quarantine(revision: Revision) -> list[EnabledSkill]:
    quarantine = revision.quarantines.filter(released_at=None).first()
    if quarantine is None:
        return []
    before = AgentVersion.objects.filter(created_at__lt=quarantine.created_at)
    newer = before.filter(agent=OuterRef("version__agent"), number__gt=OuterRef("version__number"))
    had = revision.skill.enablings.filter(
        ~Exists(newer), version__created_at__lt=quarantine.created_at
    )
    lost = had.exclude(version__agent__in=uses_of(revision.skill).values("version__agent"))
    lost = lost.select_related("version__agent", "revision").defer("revision__body")
    return list(lost.order_by("version__agent__name"))
