"""Finding skills by what a person types."""

from django.db.models import Q

MAX_WORDS = 10


def matching(text: str) -> Q:
    """A condition on skills: each word is in the name, or in the live description."""
    words = text.split()[:MAX_WORDS]
    return Q(*(Q(name__icontains=word) | Q(live_description__icontains=word) for word in words))
