"""What an edit, and carrying one over a rival's revision, do to any files."""

from hypothesis import given
from hypothesis import strategies as st

from approvals.proposals.edits import Edit, merge
from skills.package import PackageFile

CONTENTS = st.sampled_from([b"", b"a\n", b"a\r\nb", b"\xef\xbb\xbfb\n", b"\x00"])
FILES = st.dictionaries(st.sampled_from("wxyz"), st.tuples(CONTENTS, st.booleans())).map(
    lambda files: [PackageFile(path, *rest) for path, rest in files.items()]
)


def text(lines):
    return [PackageFile("a", "".join(f"{line}\n" for line in lines).encode())]


@given(FILES, FILES)
def test_the_edit_between_two_packages_leads_from_one_to_the_other(start, end):
    assert set(Edit.between(start, end).applied_to(start)) == set(end)


@given(FILES, FILES)
def test_a_merge_with_one_change_gives_that_change(base, changed):
    for mine, theirs in [(changed, base), (base, changed), (changed, changed)]:
        files, clashes = merge(base, mine, theirs)
        assert (set(files), clashes) == (set(changed), [])


def test_lines_merge_unless_both_changed_the_same_ones():
    for mine, theirs, merged, clashes in [
        ("aBcd", "abCd", "aBCd", []),
        ("xabcd", "abc", "xabc", []),
        ("aBcdx", "aBcD", "aBcDx", []),
        ("aBcd", "aXcD", "aBcD", ["a"]),
        ("abcdx", "abcdy", "abcdx", ["a"]),
        ("ad", "abXcd", "ad", ["a"]),
    ]:
        assert merge(text("abcd"), text(mine), text(theirs)) == (text(merged), clashes)


def test_a_file_that_one_removed_and_the_other_changed_is_a_clash():
    assert merge(text("a"), [], text("b")) == ([], ["a"])
    assert merge(text("a"), text("b"), []) == (text("b"), ["a"])
