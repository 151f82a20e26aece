"""What a canary asks of its agent's next version, and which side a key is on."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from core.refusals import Refusal
from skills.agents.models import Agent, AgentVersion, Canary, EnabledSkill
from skills.agents.specs import Spec
from skills.models import Revision
from skills.references import Reference, resolve

MAX_PERCENT = 99
USUAL_PERCENT = 10


@dataclass(frozen=True, slots=True)
class Split:
    """A request for a canary. Its baseline is the revision that the agent's reference gives."""

    candidate: Reference
    percent: int
    measure: str = Canary.Measure.SUCCESS

    def __post_init__(self) -> None:
        if self.candidate.number is None:
            raise Refusal(
                "invalid_request", f"Name the canary's revision, such as {self.candidate}@2."
            )
        if not 1 <= self.percent <= MAX_PERCENT:
            raise Refusal("invalid_request", f"A canary's percent is from 1 to {MAX_PERCENT}.")
        if self.measure not in Canary.Measure.values:
            raise Refusal("invalid_request", "A canary's measure is success or completion.")


@dataclass(frozen=True, slots=True)
class Assignment:
    on_candidate: bool
    key: str
    """A hash of the key, since a runtime's key may be a customer's address."""


def assign(canary: Canary, key: str) -> Assignment:
    """Return a key's side. A key with the candidate keeps it if the canary's share grows."""
    digest = hashlib.sha256(f"{canary.agent_id} {canary.candidate_id} {key}".encode()).hexdigest()
    return Assignment(int(digest[32:], 16) % 100 < canary.percent, digest[:32])


def takes_sessions() -> Q:
    """Return the filter for canaries that are giving their candidate to new sessions."""
    return Q(status=Canary.Status.RUNNING, candidate__status=Revision.Status.ACTIVE)


def holds(agent: Agent) -> dict[str, Canary]:
    """Return, by skill, the canaries for whose sake the agent is pinned.

    One that was stopped goes on holding while its candidate is what a bare name may give. That can
    be an earlier one again, once a later candidate is archived.
    """
    own = EnabledSkill.objects.filter(version=agent.current_id, listed_by="")
    pins = dict(own.values_list("skill", "revision")) if agent.current else {}
    if not any(pins.values()):
        return {}
    canaries = Canary.objects.in_full().filter(agent=agent).order_by("id")
    newest = {canary.candidate_id: canary for canary in canaries}
    return {
        canary.skill.name: canary
        for canary in canaries
        if canary == newest[canary.candidate_id]
        and pins.get(canary.skill_id) not in {None, canary.candidate_id}
        and canary.status != Canary.Status.PROMOTED
        and (canary.is_open or _may_be_live(canary))
    }


def follows_live(use: EnabledSkill) -> bool:
    """Return whether the reference floats, or did until a canary left it pinned."""
    if use.revision_id is None:
        return True
    last = (
        Canary.objects.filter(agent=use.version.agent_id, skill=use.skill_id).order_by("id").last()
    )
    if last is None or not last.floated:
        return False
    promoted = last.status == Canary.Status.PROMOTED
    return use.revision_id == (last.candidate_id if promoted else last.baseline_id)


def with_pins_kept(agent: Agent, spec: Spec) -> Spec:
    """Return the spec, keeping a pin wherever a bare name would give everyone a candidate."""
    held = holds(agent)
    for pin in Spec.of(agent.version).skills if held else ():
        if pin.name in held and Reference(pin.name) in spec.skills:
            spec = spec.with_reference(pin)
    return spec


def found_worse(tenant: Tenant) -> dict[UUID, str]:
    """Return a warning for each revision that a canary found worse, unless it was then promoted."""
    halted = Canary.objects.in_full().filter(agent__tenant=tenant, halted_at__isnull=False)
    return {
        canary.candidate_id: (
            f"A canary on {canary.agent} found {canary.candidate} clearly worse than "
            f"{canary.baseline}."
        )
        for canary in halted.exclude(status=Canary.Status.PROMOTED).order_by("id")
    }


def remarks(version: AgentVersion, asked: Sequence[str]) -> list[str]:
    """Return notes, for a version's writer, on what canaries found or changed in its skills."""
    said = [
        f"{name} stays pinned to {reference}, so that its canary's candidate does not reach "
        f"every session. Promote the canary, or pin the revision that you want."
        for reference in version.own_references()
        if "@" in reference and (name := reference.partition("@")[0]) in asked
    ]
    before = version.agent.versions.filter(number=version.number - 1).first()
    if before and before.canary and before.canary.status == Canary.Status.OVERTAKEN:
        said.append(f"The canary of {before.canary.candidate} has ended, as its pin has changed.")
    if worse := found_worse(version.agent.tenant):
        given = version.enabled.values_list("revision", "skill__live")
        said += [worse[key] for pin, live in given if (key := pin or live) in worse]
    return said


def carried_over(actor: Actor, agent: Agent, revisions: Sequence[Revision]) -> Canary | None:
    """Return the agent's open canary, or end it if the next version lacks its baseline."""
    canary = agent.canaries.filter(ended_at=None).first()
    if canary and canary.baseline_id not in {revision.id for revision in revisions}:
        end(actor, canary, Canary.Status.OVERTAKEN)
        return None
    return canary


def begin(
    actor: Actor,
    agent: Agent,
    split: Split,
    references: Sequence[Reference],
    revisions: Sequence[Revision],
) -> Canary:
    """Create a canary for the next version, whose references must pin the baseline."""
    if other := agent.canaries.filter(ended_at=None).first():
        raise Refusal(
            "canary_running",
            f"{agent} already has a canary, of {other.candidate}. Promote or stop that one first.",
        )
    name = split.candidate.name
    baseline = next((revision for revision in revisions if revision.skill.name == name), None)
    if baseline is None:
        raise Refusal(
            "invalid_request",
            f"A canary needs another revision of {name}. Enable one on {agent} itself.",
        )
    [candidate] = resolve(agent.tenant, [split.candidate])
    if candidate == baseline:
        raise Refusal(
            "invalid_request",
            f"Every session of {agent} would get {candidate}. Pin the revision to compare it with.",
        )
    if candidate.status != Revision.Status.ACTIVE:
        raise Refusal("invalid_request", f"{candidate} is archived, so it cannot be a candidate.")
    uses = EnabledSkill.objects.filter(version=agent.current_id, skill=baseline.skill_id)
    canary = agent.canaries.create(
        skill_id=candidate.skill_id,
        baseline=baseline,
        candidate=candidate,
        percent=split.percent,
        measure=split.measure,
        floated=Reference(name) in references or any(map(follows_live, uses)),
        created_by=actor.name,
    )
    record(actor, "canary.started", canary, percent=canary.percent, measure=canary.measure)
    return canary


def end(actor: Actor, canary: Canary, status: Canary.Status) -> None:
    """Mark a canary as ended. The caller locks the agent, and writes its next version."""
    canary.status, canary.ended_at, canary.ended_by = status, timezone.now(), actor.name
    canary.save(update_fields=["status", "ended_at", "ended_by"])
    record(actor, f"canary.{status}", canary)


def record(actor: Actor, action: str, canary: Canary, **facts: Any) -> None:
    facts |= {"baseline": str(canary.baseline), "candidate": str(canary.candidate)}
    audit.record(actor, action, canary.agent, canary=canary.id, **facts)


def _may_be_live(canary: Canary) -> bool:
    """Return whether the candidate is live now, or would be once its quarantine is released."""
    live, candidate = canary.skill.live, canary.candidate
    return candidate.archived_at is None and (live is None or live.number <= candidate.number)
