"""What the editor works on: where its files start, and what sending them does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.contrib import messages
from django.urls import reverse

from accounts.tenants import Switch
from actions.decide import decide, preview_follower
from actions.publish import may_publish, preview_change, propose_change, publish_change
from approvals.diffs import FileDiff, diff_files
from approvals.impact import Tokens
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.authority import has_second_person, needs_second_person
from approvals.proposals.building import live_files, skill_named
from approvals.proposals.edits import merge, name_in
from approvals.proposals.files import proposed_files
from approvals.proposals.freezing import Preview
from approvals.proposals.upstream import marked_files
from core.refusals import Confirm
from skills import store
from skills.agents.effects import reach_in_words
from skills.models import Revision, Skill
from skills.package import SKILL_MD, PackageFile
from skillsplatform.console.access import TenantRequest
from skillsplatform.console.inbox.review import confirmation
from skillsplatform.console.library.editor.files import WorkingCopy

BLANK = PackageFile(SKILL_MD, b"---\nname: \ndescription: \n---\n\n")


@dataclass(frozen=True, slots=True)
class Overtaken:
    """A rival's revision, which is now part of the working copy but for the `clashes`."""

    live: Revision | None
    diffs: list[FileDiff]
    clashes: list[str]


class Subject(ABC):
    template: ClassVar[str]
    request: TenantRequest
    basis: dict[str, Any]
    """What the page must carry, beside the working copy."""

    @abstractmethod
    def start_files(self) -> Sequence[PackageFile]: ...

    @abstractmethod
    def start_tokens(self) -> tuple[str, Tokens] | None:
        """Return the skill's name and the counts that were stored with those files, if any."""

    @abstractmethod
    def preview(self, copy: WorkingCopy, summary: str) -> Preview: ...

    @property
    @abstractmethod
    def goes_live(self) -> bool:
        """Whether this person's text needs nobody else."""

    @abstractmethod
    def send(
        self, copy: WorkingCopy, preview: Preview, summary: str, confirm: Confirm, *, live: bool
    ) -> str:
        """Publish or propose the working copy, and return the address to go on to."""

    @property
    def draft_key(self) -> str:
        """The name under which the browser keeps unsent changes."""
        return self.request.path

    def begin(self) -> WorkingCopy:
        files = self.start_files()
        return WorkingCopy(files, files or [BLANK])

    def catch_up(self, copy: WorkingCopy) -> Overtaken | None:
        return None


class OwnChange(Subject):
    """A person's change to a skill or, with no `skill`, their new one."""

    template = "editor/change.html"
    earlier: Proposal | None = None

    def __init__(
        self, request: TenantRequest, skill: Skill | None = None, start: int | None = None
    ) -> None:
        self.request, self.skill = request, skill
        self.basis = {"start": start, "expected": skill and _live_number(skill)}

    @property
    def start(self) -> Revision | None:
        return self._revision(self.basis["start"])

    @property
    def draft_key(self) -> str:
        # A skill has one draft, whichever revision is live by the time its owner returns.
        return str(self.skill.id) if self.skill and not self.earlier else self.request.path

    @property
    def undone(self) -> list[Revision]:
        """The revisions between the start and the live one, whose changes the result leaves out."""
        start, live = self.basis["start"], self.basis["expected"]
        if not (self.skill and start and live):
            return []
        later = self.skill.revisions.filter(number__gt=start, number__lte=live)
        return list(later.defer("body", "files").order_by("-number"))

    @property
    def goes_live(self) -> bool:
        return may_publish(self.request.actor, self.skill)

    def start_files(self) -> Sequence[PackageFile]:
        return store.read_files(start) if (start := self.start) else ()

    def start_tokens(self) -> tuple[str, Tokens] | None:
        return (start.skill.name, Tokens.of(start)) if (start := self.start) else None

    def preview(self, copy: WorkingCopy, summary: str) -> Preview:
        return preview_change(
            actor=self.request.actor,
            name=self.skill.name if self.skill else name_in(copy.files),
            expected_revision=self.basis["expected"],
            start=self.basis["start"] or None,
            edit=copy.edit,
            summary=summary,
            again=self.earlier,
        )

    def send(
        self, copy: WorkingCopy, preview: Preview, summary: str, confirm: Confirm, *, live: bool
    ) -> str:
        request, name = self.request, preview.proposal.name
        if live:
            published = publish_change(actor=request.actor, preview=preview, confirm=confirm)
            reach = reach_in_words(self.skill) if self.skill else "is on no agent yet"
            messages.success(request, f"Published. {published.revision} {reach}.")
            return reverse("skill", args=[request.tenant, name])
        proposal = propose_change(actor=request.actor, preview=preview)
        messages.success(request, f"Sent. Your change to {name} now waits in the inbox.")
        return reverse("proposal", args=[request.tenant, proposal.id])

    def catch_up(self, copy: WorkingCopy) -> Overtaken | None:
        if self.skill is None or _live_number(self.skill) == self.basis["expected"]:
            return None
        live = self.skill.live
        if live is None:
            self.basis["expected"] = 0
            return Overtaken(None, [], [])
        expected = self._revision(self.basis["expected"])
        base, theirs = store.read_files(expected) if expected else (), live_files(self.skill)
        files, clashes = merge(base, copy.files, theirs)
        merged = WorkingCopy(theirs, theirs)
        merged.take(files)
        copy.start, copy.files = theirs, merged.files
        copy.open(copy.open_path)
        self.basis = {"start": live.number, "expected": live.number}
        return Overtaken(live, diff_files(base, theirs), clashes)

    def _revision(self, number: int | None) -> Revision | None:
        return self.skill.revisions.get(number=number) if self.skill and number else None


class NextTry(OwnChange):
    """A person's change again, with the text of a proposal that was not approved."""

    def __init__(self, request: TenantRequest, earlier: Proposal) -> None:
        base = earlier.current_revision
        skill = None if base is None else skill_named(request.tenant, earlier.name)
        super().__init__(request, skill, base)
        self.earlier, self.basis["expected"] = earlier, base

    def begin(self) -> WorkingCopy:
        copy = super().begin()
        assert self.earlier is not None
        copy.take(proposed_files(self.earlier))
        return copy


class Follower(Subject):
    """A decider's own version of a proposal: an amendment, or a suggestion's adoption."""

    template = "editor/follower.html"

    def __init__(self, request: TenantRequest, proposal: Proposal) -> None:
        self.request, self.proposal = request, proposal
        self.basis = {"digest": proposal.digest}

    @property
    def goes_live(self) -> bool:
        untried = Switch.REQUIRE_TRIAL.is_on(self.request.tenant)
        return not (untried or needs_second_person(self.request.actor))

    @property
    def is_dead_end(self) -> bool:
        actor = self.request.actor
        return needs_second_person(actor) and not has_second_person(actor, self.proposal)

    def start_files(self) -> Sequence[PackageFile]:
        if not hasattr(self.proposal, "text"):
            raise queue.not_pending(self.proposal)
        return proposed_files(self.proposal)

    def begin(self) -> WorkingCopy:
        copy = super().begin()
        if self.proposal.conflicts:
            copy.take(marked_files(self.proposal))
        return copy

    def start_tokens(self) -> tuple[str, Tokens]:
        return self.proposal.name, Tokens(**self.proposal.text.tokens)

    def preview(self, copy: WorkingCopy, summary: str) -> Preview:
        return preview_follower(actor=self.request.actor, proposal=self.proposal, edit=copy.edit)

    def send(
        self, copy: WorkingCopy, preview: Preview, summary: str, confirm: Confirm, *, live: bool
    ) -> str:
        decided = decide(
            actor=self.request.actor,
            proposal_id=self.proposal.id,
            decision="adopt" if self.proposal.is_suggestion else "amend",
            digest=self.basis["digest"],
            reason=summary,
            edit=copy.edit,
            confirm=confirm,
        )
        messages.success(self.request, confirmation(self.request, decided))
        return reverse("proposal", args=[self.request.tenant, (decided.successor or decided).id])


def _live_number(skill: Skill) -> int:
    return skill.live.number if skill.live else 0
