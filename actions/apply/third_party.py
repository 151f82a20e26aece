"""Following someone else's repository: what its apply proposes, and lifting its mark.

An update is known by the hash of upstream's folder, since a rename or a local fix makes the
revision differ from it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from django.db import transaction
from django.db.models import Q

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from actions import importing
from actions.apply.skill_steps import Live, SkillPlanner, SkillStep
from actions.withdraw import PRUNED
from approvals.models import Proposal
from approvals.proposals.building import skill_named
from approvals.proposals.upstream import with_local_fix
from approvals.repositories.models import Placement
from core.refusals import Refusal
from skills.drafts import draft_on
from skills.models import Draft, Skill, Source
from skills.package import SKILL_MD, Found, Package, PackageError, build_package, renamed
from skills.package.errors import printable


@dataclass(frozen=True, slots=True)
class Update:
    """One skill as upstream has it, under our name for it."""

    package: Package
    renamed_from: str
    conflicts: list[str]


class ThirdPartyPlanner(SkillPlanner):
    """Plans the updates that are not yet live, waiting or denied, each with the local fix."""

    _update: Update
    """The update that is being planned. Skills are read one at a time, so that thousands fit."""

    def gone(self, steps: list[SkillStep]) -> list[SkillStep]:
        return [
            self._answered(step.name, step.path or "", None) or step
            for step in super().gone(steps)
            if step.name in self.live
        ]

    def _without_files(self, path: str) -> SkillStep | None:
        name = self.tree.name_at(path)
        return self._seen(self.tree.selection.renames.get(name, name), path)

    def _findings(self) -> Iterator[Found]:
        for item in super()._findings():
            if item.package is None:
                yield item
                continue
            name = self.tree.selection.renames.get(item.name, item.name)
            if step := self._seen(name, item.path):
                self.known[item.path] = step
                continue
            try:
                yield replace(item, name=name, package=self._merged(item.package, name))
            except PackageError as error:  # The new name made the front matter too long.
                yield replace(item, package=None, error=error)

    def _merged(self, theirs: Package, name: str) -> Package:
        """Return the package to propose. After a conflict, that is upstream's own."""
        renamed_from = theirs.name if theirs.name != name else ""
        if renamed_from:
            theirs = replace(renamed(theirs.files, name), warnings=theirs.warnings)
        package, conflicts = theirs, list[str]()
        if self._is_ours(name) and (skill := skill_named(self.actor.tenant, name)):
            files, conflicts = with_local_fix(skill, theirs.files)
            if not conflicts:
                conflicts = [SKILL_MD]  # Unless the two changes are valid together.
                with suppress(PackageError):
                    merged = build_package(files, folder=name)
                    package, conflicts = replace(merged, warnings=theirs.warnings), []
        self._update = Update(theirs, renamed_from, conflicts)
        return package

    def _planned(self, plan: importing.Plan) -> SkillStep:
        step = super()._planned(replace(plan, waits=True))
        if step.error or not (step.plan or step.to_place):
            return step
        update, live = self._update, self.live.get(step.name)
        step.placement = Placement(
            sha256=self.tree.skills.get(step.path or "", ""),
            renamed_from=update.renamed_from,
            conflicts=update.conflicts,
            new_facts=step.new_facts or [],
        )
        if update.renamed_from:
            step.notes.append(f"Upstream calls it {update.renamed_from}.")
        if update.conflicts:
            paths = printable(", ".join(update.conflicts), 300)
            step.warnings.append(f"It conflicts with our fix in {paths}. Settle it in the editor.")
        result = step.revision or live
        if result and result.content_sha256 != update.package.content_sha256:
            step.notes.append("Our fix is kept.")
            if self.stored is not None:
                step.placement.upstream_id = self._store(self._draft_of(update.package))
        return step

    def _draft_of(self, theirs: Package) -> Draft:
        """Return a draft of upstream's own files, from which the next merge starts."""
        skill = self.actor.tenant.skills.get(name=theirs.name)
        return draft_on(
            skill.tenant,
            skill.live,
            theirs.files,
            name=skill.name,
            source=Source.OPERATOR,
            number=skill.head + 1,
        )

    def _unchanged(self, live: Live, path: str) -> SkillStep:
        step = SkillStep(live.name, "unchanged", path, live.number, to_place=live.id)
        self._check_owner(step)
        return step

    def _check_drift(self, step: SkillStep, skill: Skill, draft: Draft | None) -> None:
        """A local fix is no drift. Only a skill that came from nowhere needs a guard."""
        if skill.name not in self.places:
            step.refuse_unless(
                self.force,
                f"The library has a skill called {skill} already.",
                "Use --rename or --except, or propose this in its place with --force.",
            )

    def _seen(self, name: str, path: str) -> SkillStep | None:
        """Return the step for a folder whose content has been taken, waits or was denied."""
        sha256, place = self.tree.skills.get(path), self.places.get(name)
        if not sha256:
            return None
        live = self.live.get(name)
        if not (place and self._is_ours(name) and place.sha256 == sha256):
            return self._answered(name, path, sha256)
        if live is None and name in self._pruned:
            return self._answered(name, path, sha256)  # It is back after its removal.
        step = SkillStep(name, "unchanged", path, live.number if live else None)
        if place.path != path:
            step.placement = Placement.objects.get(pk=place.id)
        return step

    def _answered(self, name: str, path: str, sha256: str | None) -> SkillStep | None:
        """Return the step for an update, or with no hash a removal, that waits or was denied."""
        placement = self._proposed.get((name, sha256))
        if placement is None or placement.proposal is None:
            return None
        step = SkillStep(name, "propose", path, approval=placement.proposal_id)
        if placement.proposal.status == Proposal.Status.PENDING:
            step.placement, step.new_facts = placement, placement.new_facts
            if placement.conflicts:
                step.warnings.append("It conflicts with our fix. Settle it in the editor.")
            return step
        if self.force or (sha256 is None and placement.id < self.places[name].id):
            return None
        step.deny(placement.proposal)
        return step

    def _is_ours(self, name: str) -> bool:
        return name in self.places and self.places[name].address == self.tree.remote.address

    @cached_property
    def _proposed(self) -> dict[tuple[str, str | None], Placement]:
        """The newest placement of each update that waits or was denied. Amending denies nothing."""
        proposals = self.actor.tenant.proposals
        denied = proposals.filter(status=Proposal.Status.DENIED)
        denied = denied.exclude(followers__origin=Proposal.Origin.AMENDMENT)
        placements = Placement.objects.filter(
            Q(proposal__in=proposals.pending()) | Q(proposal__in=denied),
            repository__address=self.tree.remote.address,
        )
        return {
            (each.name, None if each.proposal and each.proposal.retires else each.sha256): each
            for each in placements.select_related("proposal").order_by("id")
        }

    @cached_property
    def _pruned(self) -> set[str]:
        skills = self.actor.tenant.skills.filter(live=None, revisions__archive_invocation_id=PRUNED)
        return set(skills.values_list("name", flat=True))


@transaction.atomic
def lift_mark(*, actor: Actor, address: str) -> None:
    """Let a repository's applies go live like any other's, and forget what it chose and renamed."""
    require(actor, Action.SET_SWITCHES)
    lock_tenant(actor.tenant)
    marked = actor.tenant.repositories.filter(third_party=True)
    repository = next((each for each in marked if each.address == address), None)
    if repository is None:
        raise Refusal("not_found", "No third-party repository has this address. Reload the page.")
    repository.third_party, repository.selection, repository.not_taken = False, {}, []
    repository.save()
    audit.record(actor, "repository.unmarked", address)
