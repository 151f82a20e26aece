"""What each side of a trial is offered: an agent version's skills, with some of them swapped."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from uuid import UUID

from approvals.models import Operation, Proposal
from core import memory
from core.refusals import Refusal
from outcomes.trials.models import OfferedSkill, Side, Trial
from skills import store
from skills.agents.catalog import plan_catalog
from skills.agents.models import AgentVersion
from skills.drafts import all_files, as_revision, counted
from skills.entries import outlines
from skills.models import FEW_LISTS, Draft, Revision, Skill
from skills.package import PackageFile, content_sha256
from skills.package.evals import is_for_cases
from skills.references import Reference, resolve
from skills.sessions.catalogs import LOAD_TOOL, PinnedCatalog
from skills.sessions.contents import Contents, UnstoredEntry, contents_of, read_contents
from skills.sessions.models import Pin

Swaps = Mapping[str, Revision | Draft | Proposal | None]
"""What one side has in a skill's place, by name. A proposal stands for its draft."""


def revision_run(version: AgentVersion, name: str, otherwise: Revision | None) -> Revision | None:
    """Return the revision that the agent runs, or `otherwise` if it has none that can be served."""
    use = version.enabled.filter(skill__name=name).select_related("revision", "skill__live").first()
    revision = use and (use.revision or use.skill.live)
    return revision if revision and revision.status != Revision.Status.QUARANTINED else otherwise


def revisions_run(version: AgentVersion, but: Container[str] = ()) -> dict[str, Revision]:
    """Return the revisions that the agent runs, by name, or refuse if one cannot be served."""
    wanted = [each for each in map(Reference.parse, version.references()) if each.name not in but]
    return {each.skill.name: each for each in resolve(version.agent.tenant, wanted)}


def swaps_of(proposal: Proposal, version: AgentVersion) -> tuple[Swaps, Swaps]:
    """Return what the agent runs, and what the proposal would make live."""
    before = revision_run(version, proposal.name, proposal.base)
    after = proposal.fallback if proposal.operation == Operation.ARCHIVE else proposal
    if before == after:
        raise Refusal(
            "invalid_request",
            f"{version.agent} runs {before} already, so both sides would be the same. "
            f"Try it with an agent that runs {proposal.base}.",
        )
    return {proposal.name: before}, {proposal.name: after}


def offers_for(
    version: AgentVersion, side: Side, swaps: Swaps, runs: Mapping[str, Revision] | None
) -> list[OfferedSkill]:
    """Return a side's unsaved offers. A skill that the agent lacks comes first, so it fits."""
    skills = {**(runs or revisions_run(version, but=swaps)), **swaps}
    names = [Reference.parse(each).name for each in version.references()]
    offers = []
    for name in [*(name for name in swaps if name not in names), *names]:
        match skills[name]:
            case Draft(pk=key) | Proposal(draft_id=key):
                offers.append(OfferedSkill(side=side, draft_id=key, tried=True))
            case Revision() as revision:
                offers.append(OfferedSkill(side=side, revision=revision, tried=name in swaps))
    return offers


def tokens_offered(version: AgentVersion, offers: Sequence[OfferedSkill]) -> tuple[int, int]:
    """Return the tokens of a side's catalog, and those of the tried skills' bodies in it."""
    revisions = [offer.revision or _drafted(offer) for offer in offers]
    plan = plan_catalog(revisions, version.budgets)
    dropped = {each.name for each in plan.dropped}
    tried = (each for each, offer in zip(revisions, offers, strict=True) if offer.tried)
    return plan.tokens, sum(each.body_tokens for each in tried if each.skill.name not in dropped)


@dataclass(frozen=True, slots=True)
class PreparedSide:
    """One side, ready for its sessions."""

    catalog: PinnedCatalog
    offers: dict[str, OfferedSkill]

    @property
    def tried(self) -> list[str]:
        return [name for name, offer in self.offers.items() if offer.tried]

    def files(self, name: str) -> list[PackageFile]:
        return _files(self.offers[name])

    def text(self, name: str, path: str) -> str:
        """Return the text of one file or, with no `path`, the body."""
        if path:
            return next(file.text or "" for file in self.files(name) if file.path == path)
        return contents_of(self.catalog.by_name[name]).body


@memory.cache(16, weigh=lambda side: side.catalog.weight)
def offered_in(trial_id: UUID, side: str) -> PreparedSide:
    """Return one side of a trial. The caller must have checked that the trial still runs."""
    trial = Trial.objects.select_related("version__agent").get(pk=trial_id)
    version, offers = trial.version, list(trial.offers.filter(side=side))
    stored = _stored_as_offered([offer.revision_id for offer in offers])
    revisions = [stored.get(offer.revision_id) or _draft_as_offered(offer) for offer in offers]
    plan = plan_catalog(revisions, version.budgets)
    kinds = {each.name: Pin.Kind.SKILL for each in plan.kept}
    kinds |= {each.name: Pin.Kind.MANUAL for each in plan.manual}
    by_name = {revision.skill.name: revision for revision in revisions}
    catalog = PinnedCatalog(
        id=version.id,
        agent=version.agent.name,
        agent_version=version.number,
        text=plan.text,
        sha256=plan.sha256,
        tokens=plan.tokens,
        by_name={name: _entry(by_name[name], kind) for name, kind in kinds.items()},
        dropped=[each.name for each in plan.dropped],
        shadowed=[],
        tools=[LOAD_TOOL] if plan.kept else [],
        load_skills=version.load_skills,
        load_tokens=version.load_tokens,
    )
    return PreparedSide(catalog, dict(zip(by_name, offers, strict=True)))


def _stored_as_offered(keys: Sequence[UUID | None]) -> dict[UUID | None, Revision]:
    """Return the revisions' outlines, hashed without their cases. They are never saved."""
    rows = Revision.objects.filter(pk__in=keys)
    found: dict[UUID | None, Revision] = {each.id: each for each in outlines(rows)}
    listed = rows.values_list("id", "files").iterator(FEW_LISTS)
    for key in [key for key, files in listed if any(is_for_cases(f["path"]) for f in files)]:
        found[key].content_sha256 = _offered_sha256(key)
    return found


def _draft_as_offered(offer: OfferedSkill) -> Revision:
    revision = _drafted(offer)
    if any(is_for_cases(file["path"]) for file in revision.files):
        revision.content_sha256 = content_sha256(_files(offer))
    return revision


def _drafted(offer: OfferedSkill) -> Revision:
    draft = counted(_draft(offer))
    revision = as_revision(draft)
    revision.skill = Skill(name=draft.name)
    return revision


@lru_cache(maxsize=2048)
def _offered_sha256(revision_id: UUID) -> str:
    """Hash a revision less its cases. The trials of all an agent's skills each need every hash."""
    return content_sha256(_files(OfferedSkill(revision_id=revision_id)))


def _entry(revision: Revision, kind: Pin.Kind) -> UnstoredEntry:
    """Return a skill's entry. A stored one is read when loaded, as a side may have a thousand."""
    read = partial(read_contents, revision.id)
    if "body" not in revision.get_deferred_fields():
        read = partial(Contents.of, revision.body, revision.body_tokens, revision.files)
    name = revision.skill.name
    return UnstoredEntry.of_revision(name, revision, kind, read=lambda: _without_cases(read()))


def _without_cases(contents: Contents) -> Contents:
    files = [path for path in contents.files if not is_for_cases(path)]
    tokens = {path: count for path, count in contents.tokens.items() if not is_for_cases(path)}
    return Contents(contents.body, files, tokens)


def _files(offer: OfferedSkill) -> list[PackageFile]:
    files: Sequence[PackageFile]
    if offer.revision_id:
        files = store.read_files(Revision.objects.defer("body").get(pk=offer.revision_id))
    else:
        files = all_files(_draft(offer))
    return [file for file in files if not is_for_cases(file.path)]


def _draft(offer: OfferedSkill) -> Draft:
    if offer.draft_id and (draft := Draft.objects.filter(pk=offer.draft_id).first()):
        return draft
    raise Refusal("not_found", "The text of a proposal under trial has been erased.")
