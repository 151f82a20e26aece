"""Carrying a local fix across a third party's update, and settling a conflict between the two.

A proposal never holds conflict markers. One that conflicts holds upstream's files, and cannot be
approved. The editor shows the markers, and the amendment that it makes follows the proposal.
"""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from approvals.flags.facts import examine_draft, facts_of, new_facts
from approvals.models import Proposal
from approvals.proposals.building import invalid
from approvals.proposals.edits import merge
from approvals.proposals.files import proposed_files
from approvals.proposals.freezing import Preview
from approvals.repositories.drift import place_of
from approvals.repositories.models import Placement
from skills import store
from skills.drafts import all_files
from skills.models import Skill
from skills.package import PackageFile

_MARKER = re.compile(rb"<{7} ours|>{7} upstream")


def with_local_fix(
    skill: Skill, upstream: Sequence[PackageFile]
) -> tuple[list[PackageFile], list[str]]:
    """Return upstream's files with what was changed here, and the paths that conflict."""
    place = place_of(skill)
    if place is None or skill.live is None:
        return list(upstream), []
    base = all_files(place.upstream) if place.upstream else store.read_files(place.written)
    return merge(base, store.read_files(skill.live), upstream, _merge_as_git_does)


def marked_files(proposal: Proposal) -> list[PackageFile]:
    """Return the merge of a proposal that conflicts, with git's markers."""
    skill = proposal.tenant.skills.get(name=proposal.name)
    return with_local_fix(skill, proposed_files(proposal))[0]


def require_settled(proposal: Proposal, files: Sequence[PackageFile]) -> None:
    conflicts = proposal.conflicts
    for file in files:
        for number, line in enumerate(file.content.splitlines() if conflicts else (), 1):
            if _MARKER.fullmatch(line):
                message = "A conflict is still marked here. Keep what is right, without the marks."
                raise invalid("conflict_marked", message, file.path, number)


def placement_for(amendment: Preview, earlier: Proposal) -> Placement | None:
    """Return the unsaved record that an amendment answers the same update, with its own facts.

    What it changed is then a local fix. This is slow, so it comes before any lock.
    """
    placement, change = earlier.third_party_placement, amendment.change
    if not (placement and amendment.counted and change.package):
        return None
    upstream = placement.upstream or earlier.draft
    same = upstream and upstream.content_sha256 == change.package.content_sha256
    facts = examine_draft(amendment.counted, change.package.files, math.inf)
    copied = ("repository", "name", "path", "commit", "uncommitted", "sha256", "renamed_from")
    return Placement(
        proposal=amendment.proposal,
        upstream=None if same else upstream,
        new_facts=new_facts(facts_of(change.base), facts or ()),
        **{name: getattr(placement, name) for name in copied},
    )


def _merge_as_git_does(base: bytes, ours: bytes, upstream: bytes) -> tuple[bytes, bool]:
    import pygit2  # It is slow to import, and few processes ever merge.

    with TemporaryDirectory() as scratch:
        git = pygit2.init_repository(Path(scratch), bare=True)
        # Each side's path is its label in the markers.
        sides = {"base": base, "ours": ours, "upstream": upstream}
        entries = [
            pygit2.IndexEntry(label, git.create_blob(content), pygit2.enums.FileMode.BLOB)
            for label, content in sides.items()
        ]
        merged = git.merge_file_from_index(entries[0], entries[1], entries[2])
    return merged.contents.encode(), merged.automergeable
