"""The reviewer's memory: short notes for each agent, read by later reviews and by people."""

import re
from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from rapidfuzz import fuzz, process, utils

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, require
from core.refusals import Refusal
from learning.reviews.models import Note, Review, reviews_of
from skills.sessions.masking import masked

NOTES_PER_REVIEW = 3
NOTES_SEARCHED = 1000
NOTES_FOUND = 5
QUOTE_WORDS = 3
"""This many of a note's words in a row are a quotation."""

# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+(?:[-.@][^\W\u3040-\u9fff]+)*|[\u3040-\u9fff]")
_IDENTIFIER = re.compile(r"(?=.*[\d@]).{4,}")


def remember(review: Review, text: str) -> None:
    text = masked(text)
    if review.notes.filter(text=text).exists():
        return
    if review.notes.count() >= NOTES_PER_REVIEW:
        raise Refusal("note_limit", f"A review may leave {NOTES_PER_REVIEW} notes. Finish now.")
    review.notes.create(agent_id=review.agent_id, text=text)


def search(review: Review, query: str) -> list[Note]:
    """Return the agent's notes that are closest to the query, from other conversations.

    The same conversation's are no second sighting, since each run may repeat the earlier turns.
    """
    same_conversation = reviews_of(review.parent_session)
    earlier = Note.objects.filter(agent=review.agent_id).exclude(review__in=same_conversation)
    notes = list(earlier.order_by("-id")[:NOTES_SEARCHED])
    closest = process.extract(
        query,
        [note.text for note in notes],
        scorer=fuzz.token_set_ratio,
        processor=utils.default_process,
        limit=NOTES_FOUND,
    )
    return [notes[index] for _, _, index in closest]


def by_reference(text: str, notes: Iterable[Note]) -> str:
    """Return a reviewer's text with a note's id in place of each quotation from that note.

    The note's words are then stored once, and go when it is deleted or its session is erased.
    """
    for note in notes:
        theirs = [word.casefold() for word in _WORD.findall(note.text)]
        size = min(QUOTE_WORDS, len(theirs))
        quotes = {tuple(theirs[at : at + size]) for at in range(len(theirs) - size + 1)}
        quotes |= {(word,) for word in theirs if _IDENTIFIER.match(word)}
        found = list(_WORD.finditer(text))
        words = [match[0].casefold() for match in found]
        quoted = {
            at + offset
            for at in range(len(words))
            for length in (1, size)
            if at + length <= len(words) and tuple(words[at : at + length]) in quotes
            for offset in range(length)
        }
        firsts = sorted(at for at in quoted if at - 1 not in quoted)
        lasts = sorted(at for at in quoted if at + 1 not in quoted)
        for first, last in reversed(list(zip(firsts, lasts, strict=True))):
            text = f"{text[: found[first].start()]}[note {note.id}]{text[found[last].end() :]}"
    return text


@transaction.atomic
def delete_note(*, actor: Actor, note_id: UUID) -> None:
    require(actor, Action.DELETE_NOTES, SOMETHING)
    note = Note.objects.filter(agent__tenant=actor.tenant, pk=note_id).first()
    if note is None:
        raise Refusal("not_found", "There is no such note.")
    require(actor, Action.DELETE_NOTES, note.agent)
    note.delete()
    audit.record(actor, "note.deleted", note_id)
