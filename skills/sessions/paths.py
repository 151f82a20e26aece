"""Which of a skill's files a model means, when it repeats a path as the skill's text wrote it."""

import posixpath
import re
import unicodedata
from collections.abc import Collection
from urllib.parse import unquote

_SKILLS_FOLDER = re.compile(r"^(?:\{baseDir\}|\$\{?(?:CLAUDE_)?SKILL_DIR\}?)/")
_FRAGMENT = re.compile(r"#[^#/]*\Z")


def file_meant(written: str, files: Collection[str]) -> str:
    """A file's own name always wins. If no file is meant, `written` comes back."""
    if written in files:
        return written
    # A package holds no two paths that differ only in case or Unicode form.
    known = {_folded(path): path for path in files}
    path = _SKILLS_FOLDER.sub("", written.strip().replace("\\", "/"))
    page = _FRAGMENT.sub("", path)
    spellings = (_folded(posixpath.normpath(each)) for each in (path, page, unquote(page)))
    return next((known[spelling] for spelling in spellings if spelling in known), written)


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()
