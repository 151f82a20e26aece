"""One request to the editor: take in what was typed, do what was pressed, and show a tab."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core import signing
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.models import Tenant
from accounts.permissions import Action
from actions.decide import why_not_followable
from actions.importing import Origins
from actions.publish import why_not_editable, why_not_revisable
from approvals.diffs import diff_files
from approvals.impact import Tokens
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.freezing import Preview
from core.refusals import UNSTORABLE, Refusal
from skills.agents.catalog import Budgets
from skills.agents.effects import Effect, Forecast, current_uses
from skills.models import Source
from skills.package import SKILL_MD, PackageError
from skills.package.skillmd import read_skill_md
from skills.references import Reference, find_revision
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.forms.refused import has_typed, take_typed
from skillsplatform.console.inbox.review import consequences_of, shown_flags
from skillsplatform.console.library.editor.files import WorkingCopy
from skillsplatform.console.library.editor.subjects import Follower, NextTry, OwnChange, Subject
from skillsplatform.console.markup import MAX_PREVIEW_BYTES, preview

_SENDS = {"publish", "propose"}


@dataclass(frozen=True, slots=True)
class Fit:
    tokens: Tokens
    budgets: list[tuple[Budgets, list[str]]]
    """Each with the agents that have it. With no agent, the default ones."""
    troubled: list[Effect]

    @property
    def other_files(self) -> int:
        return sum(self.tokens.files.values())


def fit_of(tenant: Tenant, name: str, tokens: Tokens) -> Fit:
    uses = current_uses().filter(skill__tenant=tenant, skill__name=name, revision=None)
    agents = defaultdict(list)
    for use in uses.select_related("version__agent").order_by("version__agent__name"):
        agents[use.version.budgets].append(use.version.agent.name)
    effects = Forecast(tenant).change(name, tokens.as_revision(name))
    return Fit(
        tokens,
        sorted(agents.items(), key=lambda item: item[0].load_tokens) or [(Budgets(), [])],
        [effect for effect in effects if effect.problems],
    )


def respond(subject: Subject) -> HttpResponse:
    request = subject.request
    if request.method == "POST":
        fields = request.POST.dict()
    else:
        # A form that was turned away comes back as it was typed, without its press.
        typed = take_typed(request)
        fields = {name: UNSTORABLE.sub("\ufffd", typed[name]) for name in typed.keys() - {"do"}}
    copy = _resume(subject, fields["state"]) if "state" in fields else subject.begin()
    if "state" not in fields:
        copy.open(request.GET.get("file", SKILL_MD))
        fields = {}
    page = Page(subject, copy, fields)
    return page.check() if request.htmx else page.press()


def _resume(subject: Subject, state: str) -> WorkingCopy:
    try:
        subject.basis, packed = signing.loads(state, salt=subject.request.path)
    except signing.BadSignature:
        raise Refusal("invalid_request", "This form is damaged. Open the editor again.") from None
    return WorkingCopy.unpacked(subject.start_files(), packed)


class Page:
    def __init__(self, subject: Subject, copy: WorkingCopy, fields: dict[str, str]) -> None:
        self.request, self.subject, self.copy, self.fields = subject.request, subject, copy, fields
        self.summary = fields.get("summary", "")
        self.context: dict[str, Any] = {"subject": subject, "copy": copy, "summary": self.summary}
        # What the working copy has not taken yet goes back into its field.
        self.untaken = {name: fields.get(name) for name in ("text", "path", "new_path")}

    def check(self) -> HttpResponse:
        """Return the faults and token counts that the page shows while the person types."""
        try:
            self._take_text()
            if "path" in self.fields:
                self.copy.set_executable("executable" in self.fields)
            self._examine()
        except Refusal as refusal:
            self._note("problem", refusal)
        return render(self.request, "editor/checks.html", self.context)

    def press(self) -> HttpResponse:
        action, _, path = self.fields.get("do", "").partition(":")
        tab = "changes" if action in _SENDS else action
        try:
            self._take_text()
            self._arrange(action, path)
            self.context["overtaken"] = self.subject.catch_up(self.copy)
            if tab == "changes":
                return self._changes(action)
        except Refusal as refusal:
            tab = "write"
            if refusal.extra.get("line") and not any(self.untaken.values()):
                self.copy.open(str(refusal.extra["path"]))
            self._note("error", refusal)
        try:
            self._examine()
        except Refusal as refusal:
            if "error" not in self.context:
                self._note("problem", refusal)
        if tab == "preview":
            self.context["rendered"] = self._rendered()
        return self._show("preview" if tab == "preview" else "write")

    def _take_text(self) -> None:
        if "text" in self.fields:
            self.copy.write(self.fields["text"])
        del self.untaken["text"]

    def _arrange(self, action: str, path: str) -> None:
        """Fields count whichever button was pressed, so that none of them is dropped."""
        copy, fields = self.copy, self.fields
        if action == "remove":
            copy.remove()
        elif "path" in fields:
            copy.set_executable("executable" in fields)
            if fields["path"] != copy.open_path:
                undoes_this = path == copy.open_path
                copy.rename(fields["path"].strip())
                path = copy.open_path if undoes_this else path
        del self.untaken["path"]
        new_path = fields.get("new_path", "").strip()
        if "upload" in self.request.FILES:
            copy.upload(new_path, self.request.FILES.getlist("upload")[0])
        elif new_path:
            copy.add(new_path)
        elif action == "add":
            raise Refusal("invalid_request", "Give the new file a path, or choose one to upload.")
        del self.untaken["new_path"]
        if action == "open":
            copy.open(path)
        elif action == "restore":
            copy.restore(path)

    def _examine(self) -> None:
        """Count tokens and find faults. Untouched files were counted when they were stored."""
        if self.copy.is_untouched:
            counted = self.subject.start_tokens()
        elif self.fields or self.copy.start:
            shown = self.subject.preview(self.copy, self.summary)
            counted = shown.proposal.name, Tokens(**shown.proposal.text.tokens)
            self.context["warnings"] = _warnings(shown)
        else:
            return  # A new skill's blank, which is no fault yet.
        self.context["fit"] = counted and fit_of(self.request.tenant, *counted)

    def _changes(self, action: str) -> HttpResponse:
        subject, copy = self.subject, self.copy
        shown = subject.preview(copy, self.summary)
        heading = "If you publish" if subject.goes_live else "Once it is approved"
        consequences = consequences_of(self.request, shown.proposal, heading)
        # A rival's lines have only now come in, and nobody has seen the two together.
        if action in _SENDS and not self.context["overtaken"]:
            live = action == "publish"
            try:
                return redirect(
                    subject.send(copy, shown, self.summary, consequences.confirm, live=live)
                )
            except Refusal as refusal:
                self._note("error", refusal)
        diffs = shown.change.diffs
        self.context |= {
            "consequences": consequences,
            "proposed": shown.proposal,
            "diffs": diffs,
            "flags": shown_flags(shown.proposal, diffs),
            "warnings": [*_warnings(shown), *_origin(shown)],
            "own_diffs": diff_files(copy.start, copy.files),
        }
        return self._show("changes")

    def _note(self, key: str, refusal: Refusal) -> None:
        path, number = refusal.extra.get("path"), refusal.extra.get("line")
        noted: dict[str, Any] = {"refusal": refusal}
        if path == self.copy.open_path and isinstance(number, int):
            lines = re.split(r"\r\n?|\n", self.copy.text or "")
            noted |= {"number": number, "line": "".join(lines[number - 1 : number])}
        self.context[key] = noted

    def _rendered(self) -> str | None:
        file, text = self.copy.file, self.copy.text
        if text is None or not file.path.lower().endswith(".md") or len(text) > MAX_PREVIEW_BYTES:
            return None
        if file.path == SKILL_MD:
            try:
                text = read_skill_md(file).body
            except PackageError:
                return None
        return preview(text, file.path, {})

    def _show(self, tab: str) -> HttpResponse:
        copy = self.copy
        state = [self.subject.basis, copy.packed()]
        values = {"text": copy.text, "path": copy.open_path, "new_path": ""}
        self.context |= {
            "tab": tab,
            "state": signing.dumps(state, salt=self.request.path, compress=True),
            "values": values | {name: v for name, v in self.untaken.items() if v is not None},
            "unsent": bool(self.fields) and (not copy.is_untouched or any(self.untaken.values())),
        }
        return render(self.request, self.subject.template, self.context)


def _origin(shown: Preview) -> list[str]:
    """Pasting an agent's text into a person's skill makes it trusted, as importing it does."""
    if shown.counted is None or shown.proposal.source != Source.OPERATOR or shown.change.skill:
        return []
    warning = Origins(shown.proposal.tenant).warning(shown.counted)
    return [warning] if warning else []


def _warnings(shown: Preview) -> list[str]:
    return shown.counted.warnings if shown.counted else []


@requires(Action.PROPOSE, methods=["GET", "POST"])
def write(request: TenantRequest) -> HttpResponse:
    return respond(OwnChange(request))


@requires(Action.PROPOSE, methods=["GET", "POST"])
def edit(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    live = revision.skill.live
    if "live" in request.GET and live and live != revision:
        # The link's page showed this revision as live, so its reader means to undo nothing.
        messages.info(request, f"{live.principal} has since published {live}. You start from that.")
        page = reverse("revision_edit", args=[request.tenant, name, live.number])
        return redirect(f"{page}?{request.GET.urlencode()}")
    obstacle = why_not_editable(request.actor, revision)
    return _enter(OwnChange(request, revision.skill, number), obstacle, "revision", name, number)


@requires(Action.PROPOSE, methods=["GET", "POST"])
def revise(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    earlier = queue.find_proposal(request.actor, proposal_id)
    if obstacle := why_not_revisable(request.actor, earlier):
        messages.error(request, obstacle.detail)
        return redirect("proposal", request.tenant, proposal_id)
    return respond(NextTry(request, earlier))


@requires(Action.DECIDE, owners.of_proposal, methods=["GET", "POST"])
def amend(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    pending = proposal.status == Proposal.Status.PENDING
    obstacle = (
        why_not_followable(request.actor, proposal) if pending else queue.not_pending(proposal)
    )
    return _enter(Follower(request, proposal), obstacle, "proposal", proposal_id)


def _enter(subject: Subject, obstacle: Refusal | None, page: str, *args: object) -> HttpResponse:
    """Open the editor. An obstacle stops a start, and is shown beside text already typed."""
    request = subject.request
    if obstacle and request.method != "POST" and not has_typed(request):
        messages.error(request, obstacle.detail)
        return redirect(page, request.tenant, *args)
    return respond(subject)
