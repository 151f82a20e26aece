"""A folder's trial: what an agent runs, against a package that nobody has proposed.

The package may come from a stranger's pull request. It is held as a draft that only its trial
points at, and none of its own cases counts towards the verdict.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.actors import Actor
from accounts.permissions import Action, require
from core.refusals import Refusal
from outcomes.cases.editing import Held, cases_for, holders_of, read_live
from outcomes.trials.lifecycle import cancel, start_trial
from outcomes.trials.live import agent_to_try
from outcomes.trials.models import OfferedSkill, Runner, Trial
from outcomes.trials.planning import Options, Plan, cases_open_to, cases_that_count
from outcomes.trials.selection import as_prompt, entry_of
from outcomes.trials.sides import revision_run
from skills.agents.models import Agent, AgentVersion
from skills.drafts import as_revision, discard, make_draft
from skills.models import FEW_BODIES, Revision, Source
from skills.package import SKILL_MD, Package
from skills.package.cases import Case
from skills.package.evals import is_for_cases, read_skill
from skills.package.skillmd import slug

MAX_DRAFTS = 50
"""The most folders that one token has under trial."""
MAX_PER_DAY = 1000
"""The most folders that one token has tried in 24 hours."""
MAX_HOURS = 6


@dataclass(slots=True)
class TriedFolder:
    name: str
    trial: Trial | None = None
    skipped: str = ""
    """Why there is no trial."""
    text_changed: bool = False
    """Whether it differs in more than its cases."""
    removed_cases: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def known_content(actor: Actor, agent: Agent) -> dict[str, object]:
    """Return the hashes that need no trial: the agent's by name, and the other live skills'."""
    uses = agent.version.enabled.all()
    run = {
        pinned or live for pinned, live in uses.values_list("revision", "skill__live").iterator()
    }
    skills = agent.tenant.skills.all()
    if actor.service_team_id:  # A hash would confirm a guess at another team's text.
        skills = skills.filter(owner=actor.service_team_id)
    others = skills.exclude(pk__in=uses.values("skill")).values("live")
    served = Revision.objects.exclude(status=Revision.Status.QUARANTINED)
    return {
        "run": dict(served.filter(pk__in=run).values_list("skill__name", "content_sha256")),
        "others": list(served.filter(pk__in=others).values_list("content_sha256", flat=True)),
    }


def try_folder(
    *, actor: Actor, agent: str, package: Package, runner: Runner, absent: Collection[str] = ()
) -> TriedFolder:
    """Start a trial of a package against what the agent runs, or say why it needs none.

    `absent` names the agent's skills that the branch lacks. The package may be one of them renamed.
    """
    version, name = agent_to_try(actor, agent).version, package.name
    skill = actor.tenant.skills.select_related("live").filter(name=name).first()
    before = revision_run(version, name, None)
    if before and before.content_sha256 == package.content_sha256:
        return TriedFolder(name, skipped=f"{agent} runs it already.")
    if skill and skill.source != Source.OPERATOR:
        raise Refusal(
            "name_taken", f"The name {name} belongs to a skill whose source is {skill.source}."
        )
    draft = make_draft(
        actor.tenant, package, Source.OPERATOR, number=skill.head + 1 if skill else 1
    )
    after = as_revision(draft)
    _require_not_quarantined(actor, after)

    own = read_skill(package.files, name)
    before = before or _renamed(version, absent, after, own.cases)
    old_name = before.skill.name if before else name
    holders = holders_of(actor.tenant, old_name)
    for team in filter(None, holders):
        require(actor, Action.START_TRIALS, team)
    limited = actor.trial_agents or (actor.service_team_id and None in holders)
    if limited and _is_anothers(version, old_name):
        return TriedFolder(name, skipped=f"{agent} does not run it, so this token cannot try it.")
    in_folder = {case.digest: case for case in own.cases}
    live = read_live(actor.tenant, old_name).cases
    tried = TriedFolder(
        name,
        text_changed=before is None or _served(before) != _served(after),
        removed_cases=[case.id for case in live if case.digest not in in_folder],
        warnings=list(own.problems),
    )
    if old_name != name:
        tried.warnings.append(f"It is tried as {old_name} renamed, on that skill's cases.")
    builtin = runner == Runner.BUILTIN
    preload = builtin and (before is None or before.body != after.body)
    held = cases_open_to(actor, cases_for(actor.tenant, old_name))
    cases = cases_that_count(held, against_none=before is None)
    picks: list[Held] = []
    if before and old_name == name and entry_of(before) != entry_of(after):
        # An answer from a preloaded skill shows nothing of its description.
        picks = [each for each in held if preload or each.case.selection_only]
        if picks and not builtin:
            tried.warnings.append("Its trigger cases are not run: a command's loads are unseen.")
            picks = []
    known = {each.case.digest for each in held}
    new = (Held(name, case) for digest, case in in_folder.items() if digest not in known)
    apart = cases_that_count(new, against_none=False)
    if not (cases or apart or picks):
        tried.skipped = "It has no cases that test its answers. Add some in evals/evals.json."
        return tried

    with transaction.atomic():
        draft.save()
        plan = Plan(
            kind=Trial.Kind.BRANCH,
            name=name,
            version=version,
            cases=cases,
            apart=apart,
            picks=[_as_pick(each) for each in picks],
            baseline={old_name: before},
            candidate={old_name: None} | {name: draft},
            options=Options(runner=runner, preload=preload),
            self_run=not builtin,
        )
        tried.trial = start_trial(actor=actor, plan=plan, confirm=lambda: _require_room(actor))
    return tried


def discard_drafts() -> None:
    """Cancel the folders' trials that were left running, and drop the drafts of ended ones."""
    trials = Trial.objects.filter(kind=Trial.Kind.BRANCH, status=Trial.Status.RUNNING)
    for trial in trials.filter(created_at__lt=timezone.now() - timedelta(hours=MAX_HOURS)):
        cancel(Actor.system(trial.tenant), trial.id, f"It had not ended after {MAX_HOURS} hours.")
    ended = OfferedSkill.objects.filter(
        trial__kind=Trial.Kind.BRANCH, trial__ended_at__isnull=False, draft__isnull=False
    )
    with transaction.atomic():
        drafts = list(ended.values_list("draft", flat=True))
        OfferedSkill.objects.filter(draft__in=drafts).update(draft=None)
        discard(drafts)


def _renamed(
    version: AgentVersion, absent: Collection[str], after: Revision, cases: Collection[Case]
) -> Revision | None:
    """Return the absent skill that shares most with a new one: its prompts, description or body."""
    prompts, best, most = {case.prompt for case in cases}, None, 0
    uses = version.enabled.filter(skill__name__in=absent, skill__source=Source.OPERATOR)
    for use in uses.select_related("revision", "skill__live").iterator(FEW_BODIES):
        old = use.revision or use.skill.live
        if old and old.status != Revision.Status.QUARANTINED:
            live = read_live(version.agent.tenant, use.skill.name).cases if prompts else ()
            shared = len(prompts & {case.prompt for case in live})
            shared += (old.description == after.description) + (old.body == after.body)
            if shared > most:
                best, most = old, shared
    return best


def _is_anothers(version: AgentVersion, name: str) -> bool:
    """Return whether the name holds a skill that the agent lacks, or another agent's own cases."""
    if version.enabled.filter(skill__name=name).exists():
        return False
    tenant = version.agent.tenant
    others = tenant.agents.exclude(pk=version.agent_id).values_list("name", flat=True)
    return tenant.skills.filter(name=name).exists() or name in map(slug, others)


def _as_pick(held: Held) -> Held:
    case = as_prompt(held.case, held.name)
    return (
        held
        if held.case.selection_only
        else replace(held, case=replace(case, id=f"{case.id[:80]}, unaided"))
    )


def _served(revision: Revision) -> object:
    """Return what an agent is given of a revision, whatever its name and its cases."""
    files = {
        file["path"]: file["sha256"]
        for file in revision.files
        if file["path"] != SKILL_MD and not is_for_cases(file["path"])
    }
    return revision.body.strip(), revision.manifest | {"name": ""}, files


def _require_not_quarantined(actor: Actor, revision: Revision) -> None:
    stopped = Revision.objects.filter(
        skill__tenant=actor.tenant, status=Revision.Status.QUARANTINED
    )
    for other in stopped.filter(description=revision.description).iterator(FEW_BODIES):
        if _served(other) == _served(revision):
            raise Refusal(
                "invalid_package", f"This is the content of {other}, which is quarantined."
            )


def _require_room(actor: Actor) -> None:
    """Refuse a token that is at a limit. The tenant must be locked."""
    own = actor.tenant.trials.filter(kind=Trial.Kind.BRANCH, token=actor.token_id)
    if own.filter(status=Trial.Status.RUNNING).count() >= MAX_DRAFTS:
        why = f"{MAX_DRAFTS} folders under trial. Wait for some to end, or cancel some"
    elif own.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= MAX_PER_DAY:
        why = f"tried {MAX_PER_DAY:,} folders in 24 hours, which is the limit"
    else:
        return
    raise Refusal("queue_full", f"Nothing was started: this token has {why}.")
