"""Carrying out a reviewer's tool calls. The confinement is here, and not in the prompt."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import orjson
import yaml
from pydantic import ValidationError

from accounts.actors import Actor
from approvals.models import Operation
from approvals.proposals.arguments import MAX_SUMMARY, Arguments
from approvals.proposals.suggestions import suggest
from approvals.proposals.tool import ReviewLimits, auditing_refusals, propose
from core.model_client import Call
from core.refusals import OUTAGES, Refusal, require_text
from learning.reviews import notes
from learning.reviews.attempts import ReviewLease, proposals_made
from learning.reviews.briefing import Assignment
from learning.reviews.models import Step
from learning.reviews.toolset import (
    MAX_NOTE,
    PROPOSING,
    TO_MANAGE,
    Lesson,
    ToLoad,
    ToRemember,
    ToSearch,
    ToSuggest,
)
from skills import envelope, store
from skills.drafts import own_files
from skills.models import Draft, Revision, Source, Trust
from skills.package import SKILL_MD
from skills.package.build import root_file
from skills.package.evals import is_for_cases
from skills.sessions.catalogs import read_catalog
from skills.sessions.contents import Loaded
from skills.sessions.loading import load, unload
from skills.sessions.masking import excerpt, masked
from skills.sessions.models import Session

MOST_HANDED_OVER = 4
"""Fewer than a review may load, so that it can still choose others."""
MOST_LIKE_REFUSALS = 3
MAX_DESCRIPTION = 300

# No mended call gets past these, so the model may then end without one.
_FINAL = {"already_denied", "already_proposed", "queue_full", "authoring_not_active"}
_JUST_THE_LESSON = "The simplest call has only `name` and `lesson`."
_MALFORMED = {"invalid_request", "invalid_package", "replacement_unmatched"}


@dataclass(frozen=True, slots=True)
class Done:
    reply: str
    arguments: str
    outcome: str
    """What the step's record says. `reply` may hold text that belongs to another session."""
    proposes: bool = False


class Tools:
    def __init__(
        self, lease: ReviewLease, actor: Actor, session: Session, assignment: Assignment
    ) -> None:
        self.lease = lease
        self.actor = actor
        self.session = session
        self.assignment = assignment
        self.loaded: dict[str, tuple[int, str]] = {}
        """The revision and the SKILL.md of each skill that was loaded, by name."""
        self.read: set[tuple[str, int]] = set()
        self.refusals: Counter[tuple[str, str]] = Counter()
        self.is_looping = False
        self.is_settled = False
        """Whether the lesson has been proposed, noted, or refused for good."""
        self.turn: list[Done | None] = []
        """What came of each call in the last turn. None is a refusal."""
        handlers: dict[str, Callable[[dict[str, Any]], Done]] = {
            "skill_load": self._load,
            "skill_manage": self._manage,
            "skill_suggest": self._suggest,
            "memory_remember": self._remember,
            "memory_search": self._search,
        }
        self.handlers = {tool["name"]: handlers[tool["name"]] for tool in assignment.tools}

    def hand_over(self) -> dict[str, str]:
        """Load the skills that the run loaded, as the model would have, and return their texts."""
        review = self.lease.row
        names = [review.answers.name] if review.answers else []
        names += review.parent_session.loads.order_by("sequence").values_list("name", flat=True)
        pinned = read_catalog(self.session.catalog_id).by_name
        texts = {}
        for name in [each for each in dict.fromkeys(names) if each in pinned][:MOST_HANDED_OVER]:
            try:
                texts[name] = self._read_skill_md(name).text or ""
            except Refusal as refusal:  # It is quarantined by now, or over the budget.
                if refusal.code in OUTAGES:
                    raise
        return texts

    @property
    def last_word(self) -> str:
        """What the last turn proposed, unless it also made a call that needs an answer."""
        proposed = [done.outcome for done in self.turn if done and done.proposes]
        return " ".join(dict.fromkeys(proposed)) if all(self.turn) else ""

    def answer(self, calls: list[Call]) -> list[str]:
        """Return the replies to one turn's calls. A refusal is a reply, so the model can retry."""
        # What is loaded in this turn has not reached the model until the next.
        self.read |= {(name, revision) for name, (revision, _) in self.loaded.items()}
        self.turn = []
        return [self._answer(call) for call in calls]

    def _answer(self, call: Call) -> str:
        try:
            done = self._carry_out(call)
        except Refusal as refusal:
            if refusal.code in OUTAGES:  # The review is tried again, and the model is not told.
                raise
            reply = f"Refused ({refusal.code}): {refusal.detail}"
            self._count(call, refusal)
            # An aside quotes another session's text, so it is told and not recorded.
            self.lease.record(Step.Kind.REFUSED, reply, tool=call.tool, arguments=_shown(call))
            return f"{reply} {refusal.extra.get('aside') or self._advice(call, refusal)}".strip()
        self.turn.append(done)
        self.is_settled |= done.proposes or call.tool == "memory_remember"
        self.lease.record(Step.Kind.CALLED, done.outcome, tool=call.tool, arguments=done.arguments)
        return done.reply

    def _count(self, call: Call, refusal: Refusal) -> None:
        """Record a refusal. A loop is the same call twice, or the same fault three times."""
        same_call, same_fault = (call.tool, repr(call.arguments)), (call.tool, refusal.detail)
        self.refusals.update([same_call, same_fault])
        self.is_looping |= (
            self.refusals[same_call] > 1 or self.refusals[same_fault] >= MOST_LIKE_REFUSALS
        )
        self.is_settled |= refusal.code in _FINAL
        self.turn.append(None)

    def _advice(self, call: Call, refusal: Refusal) -> str:
        """Return how to mend a refused call."""
        if call.tool not in PROPOSING:
            return ""
        if refusal.code in {"source_not_agent", "not_suggestible"}:
            for other in PROPOSING.intersection(self.handlers) - {call.tool}:
                return f"Call {other} with the same `name` and `lesson`."
            return "Leave the lesson as a note, with memory_remember."
        return _JUST_THE_LESSON if refusal.code in _MALFORMED else ""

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
            loaded = self._read_skill_md(asked.name)
        else:
            loaded = load(actor=self.actor, session_id=self.session.id, **dict(asked))
            # By the path that it resolved to, since a model may spell one in many ways.
            if is_for_cases(loaded.path or ""):
                unload(actor=self.actor, session_id=self.session.id, **dict(asked))
                raise Refusal("not_found", "A review cannot read the cases that judge a skill.")
        what = f"{loaded.name}@{loaded.revision}"
        return Done(loaded.text or "", what, f"Read {loaded.path}, {loaded.tokens:,} tokens.")

    def _read_skill_md(self, name: str) -> Loaded:
        """Load a skill's whole SKILL.md, since a patch may touch the front matter as well."""
        loaded = load(actor=self.actor, session_id=self.session.id, name=name)
        header = (loaded.text or "").partition("\n\n")[0]
        revision = Revision.objects.get(pins__catalog=self.session.catalog_id, pins__name=name)
        exact = revision.source == Source.AGENT or revision.skill in self.assignment.suggestible
        whole = _whole(revision, exact=exact)
        self.loaded[name] = loaded.revision, whole
        shown = envelope.block(whole) if loaded.trust == Trust.UNTRUSTED else whole
        return replace(loaded, path=SKILL_MD, text=f"{header}\nFile: {SKILL_MD}\n\n{shown}")

    def _completed(self, arguments: dict[str, Any], *, creates: bool) -> dict[str, Any]:
        """Return a call's arguments, with all that follows from its name and its lesson."""
        asked = Lesson.model_validate(arguments)
        lesson = masked(envelope.without_tags(asked.lesson)).strip()
        # Beside a lesson, a small model fills the optional arguments with empty values.
        given = {k: v for k, v in arguments.items() if k != "lesson" and (v or not lesson)}
        changes = bool(given.keys() & {"skill_md", "replacements"})
        if not (lesson or changes or "operation" in given):
            raise Refusal("invalid_request", "The call has no `lesson`.")
        implied: dict[str, Any] = {"name": asked.name, "summary": lesson[:MAX_SUMMARY]}
        if creates:
            if lesson and not changes:
                head = {"name": asked.name, "description": lesson[:MAX_DESCRIPTION]}
                implied["skill_md"] = _skill_md(head, f"{lesson}\n")
        elif asked.name in self.loaded:
            implied["expected_revision"], text = self.loaded[asked.name]
            if lesson and not changes:
                implied["replacements"] = [_adding(lesson, text)]
        elif not given.keys() & {"expected_revision", "operation"}:
            raise Refusal(
                "not_loaded",
                f"Name a skill that you have read ({', '.join(self.loaded) or 'none yet'}), "
                "or first read this one with skill_load.",
            )
        return implied | given

    def _manage(self, arguments: dict[str, Any]) -> Done:
        exists = self.actor.tenant.skills.filter(
            name=Lesson.model_validate(arguments).name
        ).exists()
        operation = arguments.get("operation") or (Operation.PATCH if exists else Operation.CREATE)
        completed = self._completed(arguments, creates=operation == Operation.CREATE)
        asked = TO_MANAGE.validate_python(completed | {"operation": operation})
        if asked.operation == Operation.ARCHIVE:
            detail = "A review cannot archive. If a skill is harmful, say so in a note."
            with auditing_refusals(self.actor, self.session.id, asked.operation):
                raise Refusal("archive_not_allowed", detail)
        run_id = self.session.parent_run_id
        proposal = propose(run_id=run_id, origin_trust=None, **self._invocation(asked))
        reply = "Proposed. A person will decide, so do not propose it again."
        return Done(reply, str(proposal), f"Proposed: {proposal.summary}", proposes=True)

    def _suggest(self, arguments: dict[str, Any]) -> Done:
        completed = ToSuggest.model_validate(self._completed(arguments, creates=False))
        asked = Arguments(operation=Operation.PATCH, **dict(completed))
        suggestion = suggest(**self._invocation(asked))
        if suggestion.session_id == self.session.id:
            reply = "Suggested. A person will decide, so do not suggest it again."
            return Done(reply, suggestion.name, f"Suggested: {suggestion.summary}", proposes=True)
        reply = "The same suggestion already waits, and this run now counts behind it."
        return Done(reply, suggestion.name, reply, proposes=True)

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
    return _skill_md(revision.manifest, revision.body)


def _skill_md(manifest: dict[str, Any], body: str) -> str:
    head = yaml.safe_dump(manifest, sort_keys=False, allow_unicode=True, width=2**31)
    return f"---\n{head}---\n{body}"


def _adding(lesson: str, text: str) -> dict[str, str]:
    """Return the replacement that adds a paragraph after a text's last lines."""
    text = text.replace("\r\n", "\n")
    *lines, end = text.rstrip().split("\n")
    while lines and text.find(end) != text.rfind(end):
        end = f"{lines.pop()}\n{end}"
    return {"old": end, "new": f"{end}\n\n{lesson}"}


def _shown(call: Call) -> str:
    if isinstance(call.arguments, str):
        return call.arguments
    try:
        return excerpt(orjson.dumps(call.arguments).decode(), 1000)
    except orjson.JSONEncodeError:
        return ascii(call.arguments)
