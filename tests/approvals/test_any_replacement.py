"""A replacement does what `str.replace` would, whichever way the lines end."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from approvals.proposals.arguments import Replacement, replaced
from core.refusals import Refusal
from skills.package import PackageFile
from tests.fuzzing import examples

TEXTS = st.lists(st.sampled_from(["a", "b", "é", "\\1", "\n", "\r\n", "\ufeff"]), max_size=5)
TEXTS = TEXTS.map("".join)


def plain(text):
    return text.replace("\r\n", "\n")


@examples(200)
@given(TEXTS, TEXTS.filter(bool), TEXTS, TEXTS, st.sampled_from(["\n", "\r\n"]))
def test_any_replacement_changes_its_one_match_or_is_refused(before, old, after, new, ending):
    text = before + old + after
    files = [PackageFile("SKILL.md", text.encode()), PackageFile("other.md", old.encode())]
    replacements = [Replacement(old=plain(old).replace("\n", ending), new=new)]

    if len(re.findall(f"(?={re.escape(plain(old))})", plain(text))) > 1:
        with pytest.raises(Refusal, match="more than once"):
            replaced(files, replacements)
    else:
        changed, other = replaced(files, replacements)
        result = changed.content.decode()
        assert plain(result) == plain(before + new + after)
        assert (result[: len(before)], result[len(result) - len(after) :]) == (before, after)
        assert other == files[1]
