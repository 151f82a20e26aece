"""Masking credentials in text that is about to be stored, shown or sent to a model."""

import re

from django.conf import settings

from accounts.errors import UNSTORABLE

MASK = "[masked]"

# A word may follow an escaped line break, since much of a transcript is JSON.
_START = r"(?:(?<![A-Za-z0-9_-])|(?<=\\[nrt]))"
_SHAPES = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?s:.*?)(?:-----END [A-Z ]{1,50}-----|\Z)"
    rf"|{_START}(?:"
    r"(?:sk-|[sr]k_live_|[sr]k_test_|skp_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-"
    r"|pypi-AgE|AIza|ya29\.|SG\.)[\w.-]{16,}"
    r"|(?:hf|npm)_[A-Za-z0-9]{30,}"
    r"|(?:AKIA|ASIA)[A-Z0-9]{16}"
    r"|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*"
    r")"
)
_NAME = r"(?:password|passwd|passphrase|secret|token|(?:api|access|account|private|secret)[_-]?key)"
_ASSIGNED = rf"""{_NAME}\\*+["']?[ \t]*+[:=][ \t]*+"""
# Each keeps its first group, which says what the value was, and masks the rest.
_LABELLED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(://[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)",
        r"(hooks\.slack\.com/services/)[\w/]+",
        r"""(authorization\\*+["']?[ \t]*+[:=][ \t]*+\\*+["']?(?:\w{1,12} )?)[\w.~+/=-]{6,}""",
        r"(bearer )[\w.~+/=-]{16,}",
        r"""(cookie\\*+["']?: *+\\*+["']?)[^\r\n"'\\]+""",
        rf'({_ASSIGNED}\\+")(?:[^"\\\r\n]|\\++(?!"))+',
        rf'({_ASSIGNED}")(?:[^"\\\r\n]|\\.)+',
        rf"({_ASSIGNED}')[^'\r\n]+",
        rf"""({_ASSIGNED}|--{_NAME} )(?!\[masked\])[^\s"'\\]{{4,}}""",
    )
]
# Local servers are given stand-ins such as "none", which would mask ordinary words.
_SHORTEST_KEY = 8
# Longer than any credential.
_MARGIN = 8192


def masked(text: str) -> str:
    """`text` without the credentials that it is seen to hold, and fit for a database."""
    if len(settings.SKILLS_REVIEW_API_KEY) >= _SHORTEST_KEY:
        text = text.replace(settings.SKILLS_REVIEW_API_KEY, MASK)
    text = _SHAPES.sub(MASK, UNSTORABLE.sub("\ufffd", text))
    for pattern in _LABELLED:
        text = pattern.sub(rf"\1{MASK}", text)
    return text


def excerpt(text: str, most: int) -> str:
    """The head and tail of `text`, masked with a margin so that no half credential is left."""
    return cut(masked(cut(text, most + 2 * _MARGIN)), most)


def cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}\n[the middle is left out]\n{text[-(most // 2) :]}"
