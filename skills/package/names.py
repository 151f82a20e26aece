"""What a skill may be called."""

import re
import unicodedata

from .errors import PackageError, quoted
from .limits import MAX_NAME_LENGTH

NAME_RULE = f"1 to {MAX_NAME_LENGTH} of a-z, 0-9 and single inner hyphens"


def is_valid_name(name: str) -> bool:
    return len(name) <= MAX_NAME_LENGTH and bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name))


def check_name(name: str) -> None:
    if not is_valid_name(name):
        raise PackageError("name_invalid", f"{quoted(name)} is not a valid name. Use {NAME_RULE}.")


def slug(text: str) -> str:
    """The valid name nearest to `text`, or "" if it has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    unaccented = "".join(c for c in letters if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", unaccented))[:MAX_NAME_LENGTH].rstrip("-")
