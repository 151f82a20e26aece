"""Primary keys."""

from uuid import UUID

from uuid6 import uuid7


def new_id() -> UUID:
    """Unguessable, and ordered by time so that inserts stay at the end of an index."""
    return UUID(int=uuid7().int)
