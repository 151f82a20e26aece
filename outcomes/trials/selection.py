"""Whether the right skill is picked: the prompts that test a catalog, and the plans to run them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple
from uuid import UUID

from accounts.models import Tenant
from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import Held, cases_for, digest_of, names_with_cases, require_few_bytes
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options, Plan, not_learnt_from, rounds_of
from outcomes.trials.sides import revision_run, revisions_run, swaps_of
from skills.agents.catalog import plan_catalog
from skills.agents.models import Agent, AgentVersion
from skills.drafts import as_revision, counted
from skills.entries import WHEN_TO_USE, catalog_keys, is_manual_only, outlines
from skills.models import Draft, Revision, Skill
from skills.package import SKILL_MD
from skills.package.cases import Case, Test

MAX_PROMPTS = 1000
"""The most prompts in one trial. Skills take turns to fill it, so that each has some."""

EntryChange = Literal["", "only the entry", "the entry and more"]


def plan_selection(
    agent: Agent, options: Options, skill: Skill | None = None
) -> tuple[list[Plan], list[str]]:
    """Return the plan for an agent's catalog alone, and the skills that have no prompts.

    If the agent lacks `skill`, the catalog gets it first.
    """
    version = agent.version
    runs = revisions_run(version)
    added = {skill.name: skill.live} if skill and skill.name not in runs else {}
    if None in added.values():
        raise Refusal("invalid_request", f"{skill} has no live revision to try.")
    cases = prompts_for(agent.tenant, {**added, **runs})
    plan = Plan(
        kind=Trial.Kind.SELECTION,
        name=next(iter(added), ""),
        version=version,
        cases=_some(cases, agent),
        baseline=None,
        candidate=added,
        options=options,
    )
    return [plan], sorted({*added, *runs} - {held.name for held in cases})


def plan_change(proposal: Proposal, version: AgentVersion, options: Options) -> Plan:
    """Return the plan for a catalog without a proposal and with it."""
    if not entry_change(proposal):
        raise Refusal(
            "invalid_request",
            f"This adds no skill and changes no description, so {proposal.name} would be picked "
            "as before.",
        )
    baseline, candidate = swaps_of(proposal, version)
    cases, apart = _prompts_judging(proposal, version)
    _some([*cases, *apart], version.agent)
    return Plan(
        kind=Trial.Kind.SELECTION,
        name=proposal.name,
        version=version,
        cases=cases,
        apart=apart,
        baseline=baseline,
        candidate=candidate,
        options=options,
        proposal=proposal,
    )


def prompts_for(tenant: Tenant, skills: Mapping[str, Revision | None]) -> list[Held]:
    """Return the skills' cases as tests of what is loaded first.

    A skill that only a person may ask for is in no catalog, so it has no prompts.
    """
    with_cases = names_with_cases(tenant, skills)
    kept: list[_Prompt] = []
    for name, revision in skills.items():
        if name in with_cases and not (revision and is_manual_only(revision.manifest)):
            for place, held in enumerate(cases_for(tenant, name)):
                prompt = as_prompt(held.case, name)
                kept.append(_Prompt(replace(held, case=prompt), place, prompt.size))
            kept = _in_turns(kept)
            require_few_bytes(sum(each.size for each in kept))
    return [each.held for each in kept]


class _Prompt(NamedTuple):
    held: Held
    place: int
    """Its place among its skill's prompts."""
    size: int


def _in_turns(prompts: list[_Prompt]) -> list[_Prompt]:
    """Return each skill's first prompt, then each one's second, and so on. None comes twice."""
    distinct: dict[str, _Prompt] = {}
    for each in sorted(prompts, key=attrgetter("place")):
        distinct.setdefault(each.held.case.digest, each)
    return list(distinct.values())[:MAX_PROMPTS]


def prompts_around(version: AgentVersion, name: str) -> list[Held]:
    """Return the prompts that judge a change to one skill's entry: its own, and the others'."""
    others = {other: each for other, each in revisions_run(version).items() if other != name}
    return prompts_for(version.agent.tenant, {name: None, **others})


def entry_change(proposal: Proposal) -> EntryChange:
    """Return whether a proposal adds or changes its skill's entry in a catalog, and all else."""
    if proposal.draft_id is None:
        return ""
    if proposal.base_id is None:
        return "the entry and more"
    return _entry_change(proposal.draft_id, proposal.base_id)


def older_than(trial: Trial) -> list[str]:
    """Return which of "the catalog" and "the cases" have changed since a selection trial."""
    agent = trial.version.agent
    now = revisions_run(agent.version)
    if trial.name and trial.name not in now:
        skill = agent.tenant.skills.filter(name=trial.name).first()
        now = {trial.name: skill.live, **now} if skill and skill.live else now
    if trial.proposal:
        cases, _ = _prompts_judging(trial.proposal, agent.version)
    else:
        cases = prompts_for(agent.tenant, now)
    keys = trial.offers.filter(side=trial.sides[0]).values_list("revision", flat=True)
    by_id = {each.id: each for each in outlines(Revision.objects.filter(pk__in=list(keys)))}
    then = plan_catalog([by_id[key] for key in keys if key], trial.version.budgets)
    changed = {
        "the catalog": then.text != plan_catalog(list(now.values()), agent.version.budgets).text,
        "the cases": digest_of(cases) != trial.cases_sha256,
    }
    return [what for what, differs in changed.items() if differs]


def entry_of(revision: Revision) -> object:
    """Return all that a catalog takes from a revision, but its name."""
    return revision.description, catalog_keys(revision.manifest)


def as_prompt(case: Case, name: str) -> Case:
    """Keep only the checks of what is loaded. Unless they say otherwise, its own skill is due."""
    checks = [test for test in case.checks if test.for_selection]
    if not (case.selection_only or any(t.kind == "loads" or t.value == name for t in checks)):
        checks.append(Test("loads", name))
    return replace(case, checks=tuple(checks), assertions=(), expected_output="")


def _prompts_judging(proposal: Proposal, version: AgentVersion) -> tuple[list[Held], list[Held]]:
    """Return the prompts that give the verdict, and those that are shown apart.

    A new skill wins its own prompts for nothing, and those wins must not outweigh what it takes.
    """
    cases = not_learnt_from(rounds_of(proposal), prompts_around(version, proposal.name))
    is_new = revision_run(version, proposal.name, proposal.base) is None

    def is_free(held: Held) -> bool:
        return is_new and ("loads", proposal.name) in [(t.kind, t.value) for t in held.case.checks]

    return [held for held in cases if not is_free(held)], list(filter(is_free, cases))


def _some(cases: list[Held], agent: Agent) -> list[Held]:
    if not cases:
        raise Refusal(
            "invalid_request",
            f"No skill of {agent} has cases, so there are no prompts to test selection with. "
            "Add some, upload a trigger file, or have a model draft some.",
        )
    return cases


@lru_cache(maxsize=1024)
def _entry_change(draft_id: UUID, base_id: UUID) -> EntryChange:
    """Compare two things that never change. Every pending proposal is asked about, and often."""
    draft = Draft.objects.filter(pk=draft_id).first()
    if draft is None or SKILL_MD in draft.inherited:
        return ""
    pair = Revision.objects.get(pk=base_id), as_revision(counted(draft))
    if entry_of(pair[0]) == entry_of(pair[1]):
        return ""
    before, after = (
        (
            each.body,
            {k: v for k, v in each.manifest.items() if k not in {"description", *WHEN_TO_USE}},
            [
                (f["path"], f["sha256"], f["executable"])
                for f in each.files
                if f["path"] != SKILL_MD
            ],
        )
        for each in pair
    )
    return "only the entry" if before == after else "the entry and more"
