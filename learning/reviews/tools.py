"""Carrying out a reviewer's tool calls. The confinement is here, and not in the prompt."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any

import orjson
import yaml
from pydantic import ValidationError

from accounts.actors import Actor
from approvals.models import Operation
from approvals.proposals.arguments import Arguments
from approvals.proposals.suggestions import suggest
from approvals.proposals.tool import ReviewLimits, auditing_refusals, propose
from core.model_client import Call
from core.refusals import OUTAGES, Refusal, require_text
from learning.reviews import notes
from learning.reviews.attempts import ReviewLease, proposals_made
from learning.reviews.briefing import Assignment
from learning.reviews.models import Step
from learning.reviews.toolset import MAX_NOTE, TO_MANAGE, ToLoad, ToRemember, ToSearch, ToSuggest
from skills import envelope, store
from skills.drafts import own_files
from skills.models import Draft, Revision, Skill, Source, Trust
from skills.package import SKILL_MD
from skills.package.build import root_file
from skills.package.evals import is_for_cases
from skills.sessions.contents import Loaded
from skills.sessions.loading import load, unload
from skills.sessions.masking import excerpt, masked
from skills.sessions.models import Session


def read_skill_md(
    actor: Actor, session: Session, name: str, suggestible: Collection[Skill]
) -> Loaded:
    """Load a skill's whole SKILL.md, since a patch may touch the front matter as well."""
    loaded = load(actor=actor, session_id=session.id, name=name)
    header = (loaded.text or "").partition("\n\n")[0]
    revision = Revision.objects.get(pins__catalog=session.catalog_id, pins__name=name)
    whole = _whole(revision, exact=revision.source == Source.AGENT or revision.skill in suggestible)
    shown = envelope.block(whole) if loaded.trust == Trust.UNTRUSTED else whole
    return replace(loaded, path=SKILL_MD, text=f"{header}\nFile: {SKILL_MD}\n\n{shown}")


@dataclass(frozen=True, slots=True)
class Done:
    reply: str
    arguments: str
    outcome: str
    """What the step's record says. `reply` may hold text that belongs to another session."""


class Tools:
    def __init__(
        self, lease: ReviewLease, actor: Actor, session: Session, assignment: Assignment
    ) -> None:
        self.lease = lease
        self.actor = actor
        self.session = session
        self.assignment = assignment
        self.loaded: set[tuple[str, int]] = set()
        self.read: set[tuple[str, int]] = set()
        handlers: dict[str, Callable[[dict[str, Any]], Done]] = {
            "skill_load": self._load,
            "skill_manage": self._manage,
            "skill_suggest": self._suggest,
            "memory_remember": self._remember,
            "memory_search": self._search,
        }
        self.handlers = {tool["name"]: handlers[tool["name"]] for tool in assignment.tools}

    def answer(self, calls: list[Call]) -> list[str]:
        """Return the replies to one turn's calls. A refusal is a reply, so the model can retry."""
        # What is loaded in this turn has not reached the model until the next.
        self.read |= self.loaded
        return [self._answer(call) for call in calls]

    def _answer(self, call: Call) -> str:
        try:
            done = self._carry_out(call)
        except Refusal as refusal:
            if refusal.code in OUTAGES:  # The review is tried again, and the model is not told.
                raise
            reply = f"Refused ({refusal.code}): {refusal.detail}"
            # An aside quotes another session's text, so it is told and not recorded.
            self.lease.record(Step.Kind.REFUSED, reply, tool=call.tool, arguments=_shown(call))
            return f"{reply} {refusal.extra.get('aside', '')}".strip()
        self.lease.record(Step.Kind.CALLED, done.outcome, tool=call.tool, arguments=done.arguments)
        return done.reply

    def _carry_out(self, call: Call) -> Done:
        if call.tool not in self.handlers:
            detail = f"A review has no such tool. It has: {', '.join(self.handlers)}."
            with auditing_refusals(self.actor, self.session.id, "other"):
                raise Refusal("tool_not_allowed", detail)
        if isinstance(call.arguments, str):
            raise Refusal("invalid_request", "The arguments must be one JSON object.")
        try:
            return self.handlers[call.tool](call.arguments)
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, e['loc']))[:80]}: {e['msg']}." for e in error.errors()]
            raise Refusal("invalid_request", masked(" ".join(faults[:10]))) from None

    def _load(self, arguments: dict[str, Any]) -> Done:
        asked = ToLoad.model_validate(arguments)
        if asked.path in {None, "", SKILL_MD, f"./{SKILL_MD}"}:
            loaded = read_skill_md(
                self.actor, self.session, asked.name, self.assignment.suggestible
            )
            self.loaded.add((loaded.name, loaded.revision))
        else:
            loaded = load(actor=self.actor, session_id=self.session.id, **dict(asked))
            # By the path that it resolved to, since a model may spell one in many ways.
            if is_for_cases(loaded.path or ""):
                unload(actor=self.actor, session_id=self.session.id, **dict(asked))
                raise Refusal("not_found", "A review cannot read the cases that judge a skill.")
        what = f"{loaded.name}@{loaded.revision}"
        return Done(loaded.text or "", what, f"Read {loaded.path}, {loaded.tokens:,} tokens.")

    def _manage(self, arguments: dict[str, Any]) -> Done:
        asked = TO_MANAGE.validate_python(arguments)
        if asked.operation == Operation.ARCHIVE:
            detail = "A review cannot archive. If a skill is harmful, say so in your last message."
            with auditing_refusals(self.actor, self.session.id, asked.operation):
                raise Refusal("archive_not_allowed", detail)
        run_id = self.session.parent_run_id
        proposal = propose(run_id=run_id, origin_trust=None, **self._invocation(asked))
        reply = "Proposed. A person will decide, so do not propose it again."
        return Done(reply, str(proposal), f"Proposed: {proposal.summary}")

    def _suggest(self, arguments: dict[str, Any]) -> Done:
        asked = Arguments(operation=Operation.PATCH, **dict(ToSuggest.model_validate(arguments)))
        suggestion = suggest(**self._invocation(asked))
        if suggestion.session_id == self.session.id:
            reply = "Suggested. A person will decide, so do not suggest it again."
            return Done(reply, suggestion.name, f"Suggested: {suggestion.summary}")
        reply = "The same suggestion already waits, and this run now counts behind it."
        return Done(reply, suggestion.name, reply)

    def _invocation(self, asked: Arguments) -> dict[str, Any]:
        wanted = replace(asked, summary=masked(asked.summary))
        return {
            "actor": self.actor,
            "session_id": self.session.id,
            # From the content, so that a repeated call is a replay and not a second proposal.
            "invocation_id": f"review-{wanted.sha256[:32]}",
            "arguments": wanted,
            "review": ReviewLimits(
                lease=self.lease,
                read=self.read,
                has_room=proposals_made(self.lease.row) < self.assignment.most_proposals,
                follows=self.lease.row.answers,
            ),
        }

    def _remember(self, arguments: dict[str, Any]) -> Done:
        text = require_text("note", ToRemember.model_validate(arguments).note, most=MAX_NOTE)
        with self.lease.held() as review:
            notes.remember(review, notes.by_reference(text, self.lease.notes_read))
        # The step leaves the text out, so that deleting the note deletes it.
        return Done("Noted for later reviews.", "", "Left a note.")

    def _search(self, arguments: dict[str, Any]) -> Done:
        query = ToSearch.model_validate(arguments).query
        found = notes.search(self.lease.row, query)
        self.lease.notes_read.update(found)
        lines = [f"- {note.created_at:%Y-%m-%d}: {envelope.inline(note.text)}" for note in found]
        reply = "\n".join(["The closest notes, which may be about other things:", *lines])
        return Done(reply if found else "There are no notes.", query, f"Notes shown: {len(found)}.")


def _whole(revision: Revision, *, exact: bool) -> str:
    """Return a revision's SKILL.md. Unless `exact`, its front matter may be written anew."""
    proposed = Draft.objects.filter(proposal__revision=revision).first()
    for file in own_files(proposed) if proposed else ():
        if file.path == SKILL_MD:
            return file.content.decode()
    if exact:
        return root_file(store.read_files(revision)).text or ""
    head = yaml.safe_dump(revision.manifest, sort_keys=False, allow_unicode=True, width=2**31)
    return f"---\n{head}---\n{revision.body}"


def _shown(call: Call) -> str:
    if isinstance(call.arguments, str):
        return call.arguments
    try:
        return excerpt(orjson.dumps(call.arguments).decode(), 1000)
    except orjson.JSONEncodeError:
        return ascii(call.arguments)
