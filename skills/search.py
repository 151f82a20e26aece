"""Finding things by what a person types."""

import re
from functools import reduce
from operator import or_

from django.db.models import Q

MAX_WORDS = 10


def matching(text: str) -> Q:
    """Return the filter for skills that have each word in their name or live description."""
    return having_words(text, "name", "live_description")


def having_words(text: str, *fields: str) -> Q:
    """Return the filter for rows that have each word in one of the fields, in either case."""
    words = text.split()[:MAX_WORDS]
    return Q(*(reduce(or_, (_containing(field, word) for field in fields)) for word in words))


def _containing(field: str, word: str) -> Q:
    if word.isascii():
        return Q(**{f"{field}__icontains": word})
    # SQLite, and PostgreSQL in the C locale, know the cases of ASCII letters only.
    cases = (sorted({each, each.lower(), each.upper(), each.title()}) for each in word)
    pattern = "".join(f"(?:{'|'.join(map(re.escape, forms))})" for forms in cases)
    return Q(**{f"{field}__regex": pattern})
