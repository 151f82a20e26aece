"""The reviewer's memory: short notes for each agent, read by later reviews and by people."""

from uuid import UUID

from django.db import transaction
from rapidfuzz import fuzz, process, utils

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import Action, require
from core.refusals import Refusal
from learning.reviews.models import Note, Review, reviews_of
from skills.sessions.masking import masked

NOTES_A_REVIEW = 3
NOTES_SEARCHED = 1000
NOTES_FOUND = 5


def remember(review: Review, text: str) -> None:
    text = masked(text)
    if review.notes.filter(text=text).exists():
        return
    if review.notes.count() >= NOTES_A_REVIEW:
        raise Refusal("note_limit", f"A review may leave {NOTES_A_REVIEW} notes. Finish now.")
    review.notes.create(agent_id=review.agent_id, text=text)


def search(review: Review, query: str) -> list[Note]:
    """Notes from the same conversation are left out.

    They are no second sighting, since each run's transcript may repeat the earlier turns.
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


@transaction.atomic
def delete_note(*, actor: Actor, note_id: UUID) -> None:
    require(actor, Action.DELETE_NOTES)
    deleted, _ = Note.objects.filter(agent__tenant=actor.tenant, pk=note_id).delete()
    if not deleted:
        raise Refusal("not_found", "There is no such note.")
    audit.record(actor, "note.deleted", note_id)
