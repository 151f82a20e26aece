"""Files that hold credentials, which no new revision may have.

A revision is kept for ever, and reaches models and computers. skillsctl has the same rule, so that
such a file is never sent, and a test holds the two together.
"""

import re
from collections.abc import Iterable, Sequence

from skills.package.errors import PackageError, printable
from skills.package.files import PackageFile

_NAME = re.compile(
    r"\.env(rc)?([^a-z].*)?|.+\.env(\.(local|bak))?"
    r"|([._]netrc|\.npmrc|\.pypirc|\.pgpass|\.git-credentials)([^a-z].*)?"
    r"|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|.+\.(p12|pfx|ppk)",
    re.DOTALL,
)
_EXAMPLE = re.compile(r"(?<![a-z])(example|sample|template)(?![a-z])")
_KEY_SUFFIXES = (".pem", ".key", ".p8")
_KEY_FILE_START = re.compile(rb"(\xef\xbb\xbf)?\s*(-----BEGIN |Bag Attributes)")
# The heading must lead to a line of base64, which a placeholder or a mention does not have.
_KEY = (
    rb"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----(\s|\\[rn]){1,80}"
    rb"([\w-]{1,30}: [^\n]{0,200}\n\s{0,4}){0,4}[A-Za-z0-9+/]{60}"
)
_PEM_KEY = re.compile(_KEY)
_JSON_KEY = re.compile(rb'"private_?[kK]ey"\s*:\s*"' + _KEY)
# In DER, a private key starts with its version number, and a certificate or a public key does not.
_DER_KEY = re.compile(rb"\x30([\x00-\x7f]|\x81.|\x82..)\x02\x01[\x00\x01]", re.DOTALL)


def is_credentials_name(path: str) -> bool:
    """Return whether a file's name alone says that it holds credentials."""
    name = path.rpartition("/")[2].lower()
    return bool(_NAME.fullmatch(name)) and not _EXAMPLE.search(name)


def is_credentials_file(path: str, content: bytes) -> bool:
    """Return whether a file has such a name, or is a private key under any name."""
    if is_credentials_name(path):
        return True
    name = path.lower()
    if name.endswith((*_KEY_SUFFIXES, ".der")) and _DER_KEY.match(content):
        return True
    if name.endswith(_KEY_SUFFIXES) or _KEY_FILE_START.match(content):
        return bool(_PEM_KEY.search(content))
    return name.endswith(".json") and bool(_JSON_KEY.search(content))


def credentials_in(files: Iterable[PackageFile]) -> list[PackageFile]:
    return [file for file in files if is_credentials_file(file.path, file.content)]


def left_out_warning(file: PackageFile) -> str:
    return (
        f"{printable(file.path)}: This was left out, since such a file holds credentials. "
        "To show what it needs, add a copy with no secrets, whose name ends in .example."
    )


def refuse_new_credentials(files: Iterable[PackageFile], before: Sequence[PackageFile]) -> None:
    """Refuse a credentials file that an author added. Those that `before` had are only left out."""
    inherited = {(file.path, file.content) for file in before}
    for file in credentials_in(files):
        if (file.path, file.content) not in inherited:
            message = (
                "Such a file holds credentials, so a skill cannot have it. Remove it, or take "
                "the secrets out and end its name in .example."
            )
            raise PackageError("credentials_file", message, file.path)
