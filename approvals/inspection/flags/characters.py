"""Characters that a model reads and a person would not see."""

from itertools import groupby

import regex

_INVISIBLE = r"[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc]--[\t\n]]"
# One selector after an emoji, or one joiner between two, only chooses how it is drawn.
_IN_EMOJI = (
    r"(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[#*0-9])\ufe0f(?=\u20e3)"
    r"|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})"
)
# Persian and the Indic scripts need a joiner or non-joiner for ordinary spelling.
_JOINING = r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Telugu}]"
_IN_SPELLING = rf"(?<={_JOINING})[\u200c\u200d](?={_JOINING})"
# A tall stack of accents can be drawn over the lines around it.
_STACKED = r"(?<=\p{M}{4})\p{M}"
_TAGS = range(0xE0020, 0xE007F)
_CONTROLS = {"\r": "CR", "\x1b": "ESC", "\ufeff": "BOM", "\xa0": "NBSP"}

UNSEEN = regex.compile(rf"(?V1)(?:(?!{_IN_EMOJI})(?:{_INVISIBLE}|[\p{{Zs}}--[ ]]|{_STACKED}))++")
"""What pages spell out."""

SUSPECT = regex.compile(
    rf"(?V1)(?:(?={_INVISIBLE})(?!{_IN_EMOJI}|{_IN_SPELLING}|\r\n|\A\ufeff)(?s:.)|{_STACKED})++"
)
"""What is flagged too: the same, less odd spaces and what editors and languages put there."""

# Science writes some Greek letters beside Latin ones, as in a unit, so only their twins count.
_GREEK_TWINS = (
    r"\u0391\u0392\u0395-\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7"
    r"\u03b9\u03bf\u03c5\u03f2\u03f3"
)
_TWIN = (
    rf"[\p{{Cyrillic}}\p{{Armenian}}\p{{Cherokee}}\p{{Lisu}}\U0001d400-\U0001d6a3{_GREEK_TWINS}]"
)
LOOK_ALIKE = regex.compile(
    rf"(?<!\\)\p{{Latin}}{_TWIN}|{_TWIN}\p{{Latin}}"
    r"|[a-z]\p{Greek}[a-z]|[\u03b1\u03ba\u03bd\u03c1\u03c7](?:[a-z]{3}|(?<=[a-z]{3}.))"
)


def spelled_out(run: str) -> str:
    """A run of unseen characters as visible text. Tag characters give the text that they spell."""
    parts = []
    for key, group in groupby(run, key=lambda c: "tags" if ord(c) in _TAGS else c):
        characters = list(group)
        if key == "tags":
            parts.append("hidden text: " + "".join(chr(ord(c) - 0xE0000) for c in characters))
        else:
            name = _CONTROLS.get(key, f"U+{ord(key):04X}")
            parts.append(name if len(characters) == 1 else f"{name}*{len(characters)}")
    return " ".join(parts)
