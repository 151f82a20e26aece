"""The one list of what credentials look like: masking them in text, and knowing their files.

The server links to this file as `core.credentials`, so that neither distribution imports the
other. It may therefore import nothing but the standard library. Every search takes linear time.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

MASK = "[masked]"

# A word may follow an escaped line break, since much of a transcript is JSON.
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))"
_WORD_START = rf"{_START}(?<![_-])"
_PREFIXED = {
    "skillsplatform token": r"skp_\w{16,}",
    "Model API key": r"sk-(?=[\w-]{0,80}[\dA-Z])[\w.-]{16,}|(?:gsk_|xai-|pplx-)[A-Za-z\d]{32,}",
    "Hugging Face token": r"hf_[A-Za-z\d]{30,}",
    "AWS access key": r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}",
    "Google credential": r"(?:AIza|ya29\.|GOCSPX-)[\w.-]{16,}",
    "GitHub token": r"(?:gh[pousr]|github_pat)_\w{16,}",
    "GitLab token": r"(?:gl(?:pat|dt|ft|soat|rt|cbt|imt|ptt|agent|oas)-|GR1348941)[\w.-]{16,}",
    "npm token": r"npm_[A-Za-z\d]{30,}",
    "PyPI token": r"pypi-AgE[\w-]{16,}",
    "Slack token": r"(?:xox[a-z]|xapp)-[\w.-]{16,}",
    "Stripe key": r"[sr]k_(?:live|test)_\w{16,}",
    "Webhook secret": r"whsec_[\w+/=]{16,}",
    "SendGrid key": r"SG\.[\w-]{16,}(?:\.[\w-]+)?",
}
# Where a pattern has a group, that is the secret, and the rest says what it is.
_SHAPES = {
    **{name: rf"{_START}(?:{shape})" for name, shape in _PREFIXED.items()},
    "Private key": r"-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?s:.*?)"
    r"(?:-----END [A-Z\d ]{1,50}-----|\Z)"
    r"|PuTTY-User-Key-File-\d(?s:.*?)(?:Private-MAC: \w+|\Z)",
    "JSON Web Token": rf"{_WORD_START}eyJ[\w-]{{8,}}+\.[\w-]{{8,}}+\.[\w-]*",
    "Telegram bot token": r"(?<!\d)\d{8,12}:[\w-]{35}(?![\w-])",
    "Discord bot token": rf"{_START}[MNO][\w-]{{23,27}}\.[\w-]{{6}}\.[\w-]{{27,}}",
    "Azure storage key": r"AccountKey=([A-Za-z\d+/=]{40,})",
    "npm setting": r":_authToken= ?([\w-]{36,})",
    "Chat webhook": r"(?:slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]{20,})",
    "Password in an address": r"://[^\s:/@]{0,200}:(?![$<{\[*]\D|(?i:pass(?:word)?)@)"
    r"([^\s/]{1,500})@",
}

_CHOSEN = r"password|passwd|passphrase|secret"
_ISSUED = r"token|(?:api|access|account|private|secret)[ _-]?key"
_NAME = rf"(?:{_CHOSEN}|{_ISSUED})"
_IS = r"""\\*+["']?[ \t]*+[:=][ \t]*+"""
_LABELLED = [
    rf"""authorization{_IS}\\*+["']?(?:\w{{1,12}} )?([\w.~+/=-]{{6,}})""",
    r"bearer ([\w.~+/=-]{16,})",
    r"""cookie\\*+["']?: *+\\*+["']?([\w.-]{1,100}=[^\r\n"'\\]+)""",
    rf'{_NAME}{_IS}\\+"((?:[^"\\\r\n]|\\++(?!"))+)',
    rf'{_NAME}{_IS}"((?:[^"\\\r\n]|\\.)+)',
    rf"{_NAME}{_IS}'([^'\r\n]+)",
    rf"""(?:{_NAME}{_IS}|--{_NAME} )([^\s"'\\]{{4,}})""",
]
# What follows a label without being a secret, matched from the label on.
_HARMLESS = re.compile(
    rf"""(?ix)
    (?:{_NAME}|authorization){_IS}\\*+["']?
      (?: \[masked\] | \$\{{\w+\}} | \$(?-i:[A-Z_]+) | <[a-z _-]+>  # a stand-in
        | none|null|true|false|required|missing|expired|invalid|revoked|incorrect|string )
      [.,;)}}]*(?![^\s"'\\])
    | (?:{_ISSUED}){_IS}\\*+["']?\d{{1,7}}[.,;)}}]*(?![^\s"'\\])  # a count
    | (?:{_ISSUED}|authorization):[ ]+(?-i:[A-Z]?[a-z]{{2,14}})[.,;!?)]*(?![^\s"'\\])(?![ ]\S*\d)
    | (?:{_CHOSEN}):[ ]+(?-i:[A-Z]?[a-z]{{2,10}})[ ](?!and\b|or\b|then\b)\w(?![^\s:=]*[:=])  # prose
    """
)
_RANDOM = re.compile(r"(?=[^\d]*\d)(?=[^A-Za-z]*[A-Za-z])[\w.~+/=-]{20,200}")
_STAND_IN = re.compile(r"(?i)(?<![a-z\d])your(?![a-z\d])")

_SHAPE_PATTERNS = {name: re.compile(shape, re.ASCII) for name, shape in _SHAPES.items()}
_LABEL_PATTERNS = [re.compile(shape, re.IGNORECASE) for shape in _LABELLED]
# Most text holds no credential, which these quicker searches show. Each is part of every match.
_HINTS = {
    **dict.fromkeys(_PREFIXED, "|".join(_PREFIXED.values())),
    "JSON Web Token": "eyJ",
    "Telegram bot token": r":[\w-]{35}",
    "Discord bot token": r"\.[\w-]{6}\.",
}
_HINT_PATTERNS = {hint: re.compile(hint, re.ASCII) for hint in _HINTS.values()}
_IN_LABELS = ("pass", "secret", "token", "key", "author", "cook", "bearer")
_ANY_LABEL = re.compile(
    rf"(?=[abcpst-])(?:(?:{_NAME}|authorization|cookie){_IS}|bearer |--{_NAME} )", re.IGNORECASE
)

_FILE_NAME = re.compile(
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


class Credential(NamedTuple):
    start: int
    end: int
    name: str
    likely: bool
    """False for what may be a stand-in or a word: enough to mask, too little to raise an alarm."""


def find_credentials(text: str) -> Iterator[Credential]:
    """Yield the credentials of a known shape, and then the values of labels such as `password=`."""
    absent = {hint for hint, pattern in _HINT_PATTERNS.items() if not pattern.search(text)}
    for name, pattern in _SHAPE_PATTERNS.items():
        for match in () if _HINTS.get(name) in absent else pattern.finditer(text):
            likely = not _STAND_IN.search(match[pattern.groups][:40])
            yield Credential(*match.span(pattern.groups), name, likely)
    caseless = text.casefold()
    labelled = any(part in caseless for part in _IN_LABELS) and _ANY_LABEL.search(text)
    for pattern in _LABEL_PATTERNS if labelled else ():
        for match in pattern.finditer(text):
            if not _HARMLESS.match(text, match.start(), match.end() + 100):
                likely = bool(_RANDOM.fullmatch(match[1])) and not _STAND_IN.search(match[1])
                yield Credential(*match.span(1), "Key, token or password", likely)


def mask_credentials(text: str) -> str:
    kept, at = [], 0
    for start, end, *_ in sorted(find_credentials(text)):
        if start >= at:
            kept += [text[at:start], MASK]
        at = max(at, end)
    return "".join(kept) + text[at:]


def is_credentials_name(path: str) -> bool:
    """Return whether a file's name alone says that it holds credentials."""
    name = path.rpartition("/")[2].lower()
    return bool(_FILE_NAME.fullmatch(name)) and not _EXAMPLE.search(name)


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
