"""Files that hold credentials, which never leave this computer. The server has the same rule."""

import re

LEFT_OUT = "This was left out and not sent, since such a file holds credentials."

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
