import shutil
import subprocess
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from approvals import diffs
from approvals.diffs import changed_words, cut, diff_files, unified
from skills.package import PackageFile, export

texts = st.lists(st.sampled_from(["a\n", "b\n", "\n", "a", "\r", "\u2028", " ", "語"])).map("".join)


def diff_of(old, new):
    [diff] = diff_files([PackageFile("a", old.encode())], [PackageFile("a", new.encode())])
    return diff


def test_only_changed_files_are_listed_in_path_order():
    same = PackageFile("same", b"")
    before = [PackageFile("gone", b"1\n2\n"), PackageFile("mode", b"1\n"), same]
    after = [same, PackageFile("mode", b"1\n", True), PackageFile("logo", b"\0")]
    assert [
        (d.path, d.change, d.binary, d.mode_changed, d.added, d.removed)
        for d in diff_files(before, after)
    ] == [
        ("gone", "removed", False, False, 0, 2),
        ("logo", "added", True, False, 0, 0),
        ("mode", "changed", False, True, 0, 0),
    ]


def test_the_unified_text_is_canonical():
    assert unified([diff_of("one\ntwo\n", "one\ntwo")]) == (
        "diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n"
        " one\n-two\n+two\n\\ No newline at end of file\n"
    )


def test_only_a_line_feed_ends_a_line_and_nothing_is_hidden():
    assert tuple(diff_of("a\n", "\ufeffa\rb\u2028c\r\n").lines) == (
        ("removed", 1, None, "a\n"),
        ("added", None, 1, "\ufeffa\rb\u2028c\r\n"),
    )


@given(texts, texts)
def test_the_lines_hold_both_files_whole_and_numbered(old, new):
    diff = diff_of(old, new + "x" if old == new else new)
    for file, other, number in ((diff.before, "added", 1), (diff.after, "removed", 2)):
        lines = [line for line in diff.lines if line.kind != other]
        assert "".join(line.text for line in lines).encode() == file.content
        assert [line[number] for line in lines] == list(range(1, len(lines) + 1))
    assert [line for hunk in diff.hunks() for line in hunk.lines] == list(diff.lines)


def test_context_far_from_a_change_is_folded():
    old = "".join(f"<{n}>\n" for n in range(1, 41))
    new = old.replace("<10>", "x").replace("<17>", "y").replace("<30>", "z")
    assert [(hunk.folded, hunk.header) for hunk in diff_of(old, new).hunks()] == [
        (True, "@@ -1,6 +1,6 @@"),
        (False, "@@ -7,14 +7,14 @@"),
        (True, "@@ -21,6 +21,6 @@"),
        (False, "@@ -27,7 +27,7 @@"),
        (True, "@@ -34,7 +34,7 @@"),
    ]


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_can_apply_it(tmp_path):
    long = b"".join(b"%d\n" % n for n in range(50))
    before = [
        PackageFile("long", long),
        PackageFile("gone", b"x"),
        PackageFile("gone empty", b""),
        PackageFile("emptied", b"x\n"),
        PackageFile("mode", b"x\n"),
        PackageFile('say "é" b/c', b"-- a/x\r\nend"),
    ]
    after = [
        PackageFile("long", b"top\n" + long.replace(b"25\n", b"") + b"end", True),
        PackageFile("emptied", b""),
        PackageFile("mode", b"x\n", True),
        PackageFile("new empty", b""),
        PackageFile("new file", b"a\rb\n", True),
        PackageFile('say "é" b/c', b"++ b/x\r\nend\n"),
    ]
    export(before, "a", tmp_path)
    patch = unified(diff_files(before, after)).encode()
    subprocess.run(["git", "apply", "-"], input=patch, cwd=tmp_path, check=True)
    assert set(after) == {
        PackageFile(str(p.relative_to(tmp_path)), p.read_bytes(), bool(p.stat().st_mode & 0o100))
        for p in tmp_path.rglob("*")
        if p.is_file()
    }


def test_neither_a_path_nor_content_can_forge_a_header():
    forged = "x\ndiff --git a/b b/b\n@@ -1 +1 @@"
    lines = unified(diff_files([], [PackageFile(forged, forged.encode())])).split("\n")
    assert [line[:2] for line in lines if line.startswith(("diff", "@@"))] == ["di", "@@"]


def test_different_binary_changes_have_different_diffs():
    one, two = (unified(diff_files([], [PackageFile("a", data)])) for data in (b"\0a", b"\0b"))
    assert one != two
    assert one.endswith("Binary files /dev/null and b/a differ\n")


def test_a_small_change_to_a_large_repetitive_file_stays_small():
    middle = "a\nb\n" * 30_000
    diff = diff_of(f"x\n{middle}y\n", f"z\n{middle}")
    assert (diff.added, diff.removed) == (1, 2)


def test_large_unlike_files_show_as_replaced():
    diff = diff_of("top\n" + "a\n" * 30_000, "top\n" + "b\n" * 30_000)
    assert (diff.added, diff.removed) == (30_000, 30_000)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [(6, ("é\nb\r\n", False)), (5, ("é\n", True)), (3, ("é\n", True)), (2, ("", True))],
)
def test_cutting_keeps_whole_lines(limit, expected):
    assert cut("é\nb\r\n", limit) == expected


def test_changed_words_are_marked():
    assert changed_words("Refund up to 50 euros.", "Refund up to 500 euros.") == (
        [("Refund up to ", False), ("50", True), (" euros.", False)],
        [("Refund up to ", False), ("500", True), (" euros.", False)],
    )
    assert changed_words("返金する", "返品する")[1] == [
        ("返", False),
        ("品", True),
        ("する", False),
    ]


@given(texts, texts)
def test_spans_hold_both_lines_whole(old, new):
    assert ["".join(span.text for span in side) for side in changed_words(old, new)] == [old, new]


@pytest.mark.parametrize(
    ("limit", "needed"), [("MAX_BYTES", 12), ("MAX_LINES", 6), ("MAX_CHANGED_LINES", 4)]
)
def test_files_share_a_diffs_room_and_skill_md_has_it_first(monkeypatch, limit, needed):
    before, after = (
        [PackageFile(path, text) for path in ("A.md", "SKILL.md")]
        for text in (b"a\nb\n", b"a\nc\n")
    )
    monkeypatch.setattr(diffs, limit, needed)
    assert [diff.omitted for diff in diff_files(before, after)] == [False, False]

    monkeypatch.setattr(diffs, limit, needed - 1)
    other, root = diff_files(before, after)

    assert (other.omitted, tuple(other.lines), root.added) == (True, (), 1)
    assert sha256(b"a\nc\n").hexdigest() in unified([other])


@pytest.mark.parametrize("after", [[], [PackageFile(".env", b"TOKEN=secret2\n")]])
def test_the_text_of_a_credentials_file_is_never_shown(after):
    [diff] = diff_files([PackageFile(".env", b"TOKEN=secret1\n")], after)
    assert (diff.withheld, tuple(diff.lines)) == (True, ())
    assert "secret" not in unified([diff])
