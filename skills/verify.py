"""Checking what the database says of a revision against its archive."""

from accounts.errors import Refusal
from skills import store
from skills.models import Revision


def fault_in(revision: Revision) -> str | None:
    """What is wrong with the revision's archive. A store that cannot be reached still raises."""
    try:
        store.read_files(revision)
    except Refusal as refusal:
        if refusal.code != "package_corrupt":
            raise
        return refusal.detail
    return None
