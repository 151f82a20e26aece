"""Carrying an apply's plan out, in one transaction.

An archive that was stored before a failure is an orphan, as after any crash: no row names it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from uuid import UUID

from django.core.serializers import deserialize, serialize
from django.db import DatabaseError, transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, require
from accounts.tenants import lock_tenant
from actions import importing
from actions.apply.agent_steps import AgentStep
from actions.apply.planning import ApplyPlan
from actions.apply.skill_steps import SkillStep
from actions.owners import hand_over
from actions.publish import compose_retirement, waiting_like
from actions.withdraw import prune
from approvals.flags.gathering import flag_proposals_like, flag_similar_proposals
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.freezing import freeze_each
from approvals.repositories.drift import last_edit
from approvals.repositories.models import ManagedAgent, Placement, Repository
from core.refusals import Refusal
from skills import drafts
from skills.agents.versions import Edit, check_edits, lock_agents, require_unedited, write_edits
from skills.models import Draft
from skills.package.errors import printable
from skills.revisions import lock_skills, write_early

MEMORY_BYTES = 8 << 20
BATCH_SKILLS, BATCH_BYTES = 50, 1 << 20


def carry_out(*, actor: Actor, plan: ApplyPlan) -> bool:
    """Write a plan, or return False if it refuses anything. It raises if the tenant moved on."""
    try:
        require(actor, Action.PUBLISH, SOMETHING)
        if plan.is_sound and not plan.late:
            with SpooledTemporaryFile(MEMORY_BYTES, "w+", encoding="utf-8") as file:
                _compose_proposals(actor, plan, file)
                _write_archives_early(plan)
                _write(actor, plan, _read_proposals(file))
            if _is_large(plan):
                _flag_similar(actor, plan)
    finally:
        with suppress(DatabaseError):  # The sweep of abandoned drafts then takes them.
            drafts.discard(plan.draft_ids)
    return plan.is_sound


def _compose_proposals(actor: Actor, plan: ApplyPlan, file: IO[str]) -> None:
    """Store each proposal's draft, and write its row and its text to `file`, before any lock."""
    tree = plan.tree
    where = f" in {tree.remote.address}" if tree.remote.web else ""
    where += f" at {tree.commit[:12]}" if tree.commit else ""
    for step in plan.skills:
        if step.action != "propose" or step.approval:
            continue
        proposal = _composed(actor, step, f"{printable(step.path or '.', 200)}{where}")
        if proposal.draft:
            proposal.draft.save(force_insert=True)
            plan.draft_ids.append(proposal.draft.id)
        try:
            file.write(serialize("jsonl", [proposal, proposal.text]))
            file.flush()
        except OSError as error:
            with suppress(OSError):  # Closing tries the write again.
                file.close()
            detail = "The server's temporary folder has no room for this apply. Try again."
            raise Refusal("unavailable", detail) from error
        _free(proposal)


def _composed(actor: Actor, step: SkillStep, place: str) -> Proposal:
    if step.plan is None:
        skill = actor.tenant.skills.get(name=step.name)
        if skill.live is None:
            raise _moved_on(f"{skill} was withdrawn")
        return compose_retirement(actor, skill, f"Removed from {place}")
    [drafted] = _with_drafts([step])
    proposal = importing.with_proposal(actor, drafted, f"Applied from {place}").proposal
    if proposal is None:
        raise _moved_on("The need for a second person ended")
    return proposal


def _read_proposals(file: IO[str]) -> Iterator[list[Proposal]]:
    """Yield the proposals in groups that are small enough to hold in memory."""
    file.seek(0)
    while lines := file.readlines(BATCH_BYTES // 4):
        if len(lines) % 2:
            lines.append(file.readline())
        rows: list[Any] = [each.object for each in deserialize("jsonl", lines)]
        for proposal, text in zip(rows[::2], rows[1::2], strict=True):
            proposal.text = text
        yield rows[::2]
        for proposal in rows[::2]:
            _free(proposal)


def _queue(actor: Actor, plan: ApplyPlan, composed: Iterator[list[Proposal]]) -> None:
    """Give each step its proposal: a new one, or the same one if that waits already."""
    steps = {step.name: step for step in plan.skills if step.action == "propose"}
    for batch in composed:
        for proposal in batch:
            proposal.tenant = actor.tenant
        waiting = waiting_like(actor, batch)
        if new := [each for each in batch if each.name not in waiting]:
            freeze_each(actor, new)
        for proposal in (*new, *waiting.values()):
            if steps[proposal.name].plan:
                require(actor, Action.PUBLISH, proposal)
            steps[proposal.name].approval = proposal.id


def _is_large(plan: ApplyPlan) -> bool:
    proposed = sum(step.action == "propose" for step in plan.skills)
    return proposed > BATCH_SKILLS or len(_batches(plan)) > 1


def _flag_similar(actor: Actor, plan: ApplyPlan) -> None:
    """Compare the plan's skills with all that waits.

    For a large plan that is slow, so it follows the commit. If it is cut off, the caller gets no
    reply, and its repeat of the apply flags the proposals.
    """
    queued = [step.approval for step in plan.skills if step.approval]
    later, pending = set(queued), actor.tenant.proposals.pending().select_related("text")
    for key in queued:
        later.remove(key)
        if proposal := pending.filter(pk=key).defer("text__diff", "text__before").first():
            flag_similar_proposals(proposal, later)
    if len(batches := _batches(plan)) > 1 and pending.exists():
        names = [step.name for batch in batches for step in batch]
        for skill in actor.tenant.skills.filter(name__in=names):
            flag_proposals_like(skill)


def _free(proposal: Proposal) -> None:
    """Drop a proposal's text and draft now. They point back at it, so they would linger."""
    proposal._state.fields_cache.clear()


def _batches(plan: ApplyPlan) -> list[list[SkillStep]]:
    """Return the steps that write revisions, in groups that are small enough to hold in memory."""
    batches: list[list[SkillStep]] = []
    room = 0
    for step in plan.skills:
        if step.changes and step.action != "propose" and step.revision:
            size = sum(file["size"] for file in step.revision.files)
            if size > room or len(batches[-1]) == BATCH_SKILLS:
                batches.append([])
                room = BATCH_BYTES
            batches[-1].append(step)
            room -= size
    return batches


def _write_archives_early(plan: ApplyPlan) -> None:
    """Store a large apply's archives before its transaction, for which SQLite's writers wait."""
    if len(batches := _batches(plan)) > 1:
        for batch in batches:
            for each in _with_drafts(batch):
                assert each.outline is not None
                assert each.draft is not None
                write_early(each.outline.skill, each.draft)


def _write_revisions(actor: Actor, plan: ApplyPlan) -> dict[str, UUID]:
    """Write the plan's revisions, and return their ids by name."""
    batches = _batches(plan)
    for batch in batches:
        importing.write_drafts(actor, _with_drafts(batch), in_bulk=len(batches) > 1)
    names = [step.name for batch in batches for step in batch]
    return dict(actor.tenant.skills.filter(name__in=names).values_list("name", "live"))


def _write(actor: Actor, plan: ApplyPlan, composed: Iterator[list[Proposal]]) -> None:
    with transaction.atomic():
        repository = _claim(actor, plan)
        _lock_skills(actor, plan)
        _take_for_its_team(actor, plan, repository)
        placing = [
            step
            for step in plan.skills
            if step.to_place or step.placement or (step.changes and step.action != "retire")
        ]
        written = _write_revisions(actor, plan)
        _queue(actor, plan, composed)
        placements = [
            _placed(plan, repository, s, written.get(s.name, s.to_place)) for s in placing
        ]
        _save_placements(actor, repository, [each for each in placements if each])
        write_edits(actor, _edits_of(actor, repository, [s for s in plan.agents if s.changes]))
        _note_agents(actor, plan, repository)
        prune(actor=actor, names=[step.name for step in plan.skills if step.action == "retire"])
        if not _is_large(plan):
            _flag_similar(actor, plan)
        if placements or any(step.changes for step in plan.steps):
            audit.record(actor, "repository.applied", repository.address, commit=repository.commit)
        else:
            actor.require_authority()


def _with_drafts(steps: Sequence[SkillStep]) -> list[importing.Plan]:
    stored, plans = Draft.objects.in_bulk([step.draft_id for step in steps]), []
    for step in steps:
        assert step.plan is not None
        assert step.draft_id is not None, "A dry run cannot be carried out."
        if step.draft_id not in stored:
            raise _moved_on(f"The draft of {step.name} was discarded")
        plans.append(replace(step.plan, draft=stored[step.draft_id]))
    return plans


def _claim(actor: Actor, plan: ApplyPlan) -> Repository:
    """Lock the tenant and return the repository, noting the commit even if nothing changes."""
    lock_tenant(actor.tenant)
    tree, last = plan.tree, plan.last
    repository, new = actor.tenant.repositories.get_or_create(
        address=tree.remote.address, defaults={"owner_id": plan.owner_id}
    )
    require(actor, Action.PUBLISH, repository)
    if repository.owner_id != plan.owner_id:
        raise _moved_on("The repository's owner changed")
    if not (new or (last and last.commit == repository.commit)):
        raise _moved_on("Another apply finished")
    if last and last.third_party != repository.third_party:
        raise _moved_on("The repository's mark as a third party's changed")
    if tree.third_party:
        if not repository.third_party:
            audit.record(actor, "repository.marked", repository.address)
        repository.third_party, repository.not_taken = True, list(tree.others)
        repository.selection = asdict(tree.selection)
    repository.web = tree.remote.web
    repository.commit, repository.committed_at = tree.commit, tree.committed_at
    repository.ancestors = list(tree.ancestors)
    repository.save()
    return repository


def _take_for_its_team(actor: Actor, plan: ApplyPlan, repository: Repository) -> None:
    """Give the repository's team the skills and agents that the repository now manages."""
    if team := repository.owner:
        skills = [
            s.name
            for s in plan.skills
            if s.to_place or (s.plan and s.changes and s.path is not None)
        ]
        agents = [step.name for step in plan.agents if step.listed]
        if any(hand_over(actor, team, skills=skills, agents=agents)):
            require(actor, Action.PUBLISH)


def _lock_skills(actor: Actor, plan: ApplyPlan) -> None:
    """Lock every skill that changes, before any agent or proposal, as the order of locks asks."""
    steps = {step.name: step for step in plan.skills if step.changes and not step.approval}
    for skill in lock_skills(actor.tenant, steps):
        step = steps[skill.name]
        if step.plan:
            importing.require_as_planned(step.plan, skill)
        elif skill.head != step.head:
            raise _moved_on(f"{skill}@{skill.head} was written")


def _placed(
    plan: ApplyPlan, repository: Repository, step: SkillStep, revision_id: UUID | None
) -> Placement | None:
    """Return the place of a step that was carried out. The built-in guide has none."""
    if step.path is None:
        return None
    placement = step.placement or Placement()
    if placement.pk and not step.approval:  # Its folder moved, and the old place stays on record.
        revision_id = placement.written.id
        placement.pk, placement.created_at = None, timezone.now()
    placement.repository, placement.name, placement.path = repository, step.name, step.path
    placement.commit, placement.uncommitted = plan.tree.commit, step.path in plan.tree.uncommitted
    placement.revision_id, placement.proposal_id = revision_id, step.approval
    return placement


def _save_placements(actor: Actor, repository: Repository, placements: list[Placement]) -> None:
    """Save the placements, and cancel what an earlier apply proposed and this one lacks."""
    wanted = {each.proposal_id for each in placements}
    earlier = list(actor.tenant.proposals.pending().filter(placement__repository=repository))
    for proposal in earlier:
        if proposal.id not in wanted:
            reason = "A later apply no longer has this content."
            queue.close(actor, proposal, Proposal.Status.CANCELLED, reason)
    if repository.third_party:  # What still waits joins this commit's group.
        Placement.objects.filter(proposal__in=wanted - {None}).delete()
    # The one conflict is with the place of a proposal that waits already.
    Placement.objects.bulk_create(placements, ignore_conflicts=True)


def _note_agents(actor: Actor, plan: ApplyPlan, repository: Repository) -> None:
    """Record the version of each agent that now matches agents.toml. A prune frees the rest."""
    listed = {step.name: step for step in plan.agents if step.listed}
    if plan.pruning:
        repository.agents.exclude(agent__name__in=listed).delete()
    agents = actor.tenant.agents.filter(name__in=listed).select_related("current")
    agents = agents.annotate(edited=last_edit())
    ManagedAgent.objects.bulk_create(
        [
            ManagedAgent(agent=agent, repository=repository, version=agent.version)
            for agent in agents
            if agent.edited <= (listed[agent.name].number or 0)
        ],
        update_conflicts=True,
        unique_fields=["agent"],
        update_fields=["repository", "version"],
    )


def _edits_of(actor: Actor, repository: Repository, steps: Sequence[AgentStep]) -> list[Edit]:
    if not steps:
        return []
    require(actor, Action.EDIT_AGENTS, SOMETHING)
    # A new agent goes to the repository's team.
    agents = lock_agents(actor.tenant, [step.name for step in steps], repository.owner_id)
    for step in steps:
        # An agent that agents.toml lacks only loses a skill, which is the repository's to take.
        require(actor, Action.EDIT_AGENTS, agents[step.name] if step.listed else repository)
        require_unedited(agents[step.name], step.expected_version)
    return check_edits(actor, {agents[step.name]: step.spec for step in steps})


def _moved_on(what: str) -> Refusal:
    return Refusal("revision_conflict", f"{what} while this was planned. Apply it again.")
