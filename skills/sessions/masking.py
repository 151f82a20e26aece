"""Masking credentials in text that is about to be stored, shown or sent to a model."""

from core.credentials import mask_credentials
from core.endpoints import reviewers_endpoint
from core.refusals import UNSTORABLE

# Longer than any credential.
_MARGIN = 8192


def masked(text: str) -> str:
    """Return the text without any credentials that are recognised, and fit for a database."""
    text = reviewers_endpoint().without_key(text)
    return mask_credentials(UNSTORABLE.sub("\ufffd", text))


def excerpt(text: str, most: int) -> str:
    """Return the text's head and tail, masked with a margin so that no half credential is left."""
    return cut(masked(cut(text, most + 2 * _MARGIN)), most)


def cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}\n[the middle is left out]\n{text[-(most // 2) :]}"
