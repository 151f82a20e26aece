"""A package lands whole, verified and read-only under `.skills`, or not at all."""

import errno
import io
import stat
import struct
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from actions import importing
from skills.package import Found, PackageFile, build_package, content_sha256, pack
from skillsplatform_client import BadPackage, ReadOnlyPath, Refused, SkillsError, check_write
from skillsplatform_client._packages import File, install, unpack
from skillsplatform_client._packages import content_sha256 as clients_sha256
from tests.world import skill_md

FILES = [
    PackageFile("SKILL.md", skill_md("tools").encode()),
    PackageFile("scripts/run.sh", b"#!/bin/sh\n", executable=True),
    PackageFile("données/empty.bin", b""),
]
EXTRACTED = {file.path: (file.content, 0o555 if file.executable else 0o444) for file in FILES}


@pytest.fixture
def tools(platform, world):
    found = Found(path="tools", name="tools", package=build_package(FILES), error=None)
    [result] = importing.import_skills(actor=world.admin, found=[found])
    assert result.status == "created", result
    world.enable("tools")


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), stat.S_IMODE(path.stat().st_mode))
        for path in folder.rglob("*")
        if path.is_file() and path.name != ".lock"
    }


def archive_of(*names, kind=tarfile.REGTYPE):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name in names:
            member = tarfile.TarInfo(name)
            member.type = kind
            tar.addfile(member)
    return zstandard.compress(buffer.getvalue())


def test_the_pinned_package_is_extracted_read_only(either, tools, world, tmp_path):
    session = either.open("support")
    world.add_skill("tools", "Newer.")

    folder = session.extract("tools", tmp_path)

    assert list(tmp_path.glob(".skills/*/")) == [folder] == [tmp_path / ".skills/tools"]
    assert contents(folder) == EXTRACTED
    assert {stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / "scripts")} == {0o555}
    either.open("support").extract("tools", tmp_path)
    assert list(contents(tmp_path)) == [".skills/tools/SKILL.md"]


def test_an_intact_copy_stays_and_a_changed_one_is_replaced(platform, tools, tmp_path):
    session = platform.open("support")
    with ThreadPoolExecutor(4) as pool:
        [folder] = set(pool.map(lambda _: session.extract("tools", tmp_path), range(4)))
    inode = folder.stat().st_ino
    assert session.extract("tools", tmp_path).stat().st_ino == inode

    script = folder / "scripts/run.sh"
    script.chmod(0o755)
    script.write_bytes(b"#!/bin/no\n")
    script.chmod(0o555)

    assert contents(session.extract("tools", tmp_path)) == EXTRACTED


@pytest.mark.parametrize("link", [".skills", ".skills/tools", ".skills/tools/scripts"])
def test_no_link_is_followed(platform, tools, tmp_path, link):
    outside, workspace = tmp_path / "outside", tmp_path / "workspace"
    outside.mkdir(mode=0o750)
    (outside / "run.sh").write_text("Mine.")
    before = contents(outside), outside.stat().st_mode
    (workspace / link).parent.mkdir(parents=True)
    (workspace / link).symlink_to(outside)
    session = platform.open("support")

    if link == ".skills":
        with pytest.raises(SkillsError, match="must be a folder"):
            session.extract("tools", workspace)
    else:
        assert contents(session.extract("tools", workspace)) == EXTRACTED

    assert (contents(outside), outside.stat().st_mode) == before


def test_a_link_in_place_of_the_lock_is_not_followed(platform, tools, tmp_path):
    (tmp_path / "notes.md").write_text("Mine.")
    (tmp_path / ".skills").mkdir()
    (tmp_path / ".skills/.lock").symlink_to(tmp_path / "notes.md")

    with pytest.raises(OSError, match="symbolic links"):
        platform.open("support").extract("tools", tmp_path)

    assert (tmp_path / "notes.md").read_text() == "Mine."


def test_a_full_disk_leaves_the_earlier_copy(platform, tools, world, tmp_path, monkeypatch):
    folder = platform.open("support").extract("tools", tmp_path)
    world.add_skill("tools", "Newer.", files={"last.md": "Text."})
    session, real_open = platform.open("support"), Path.open

    def open_until_full(path, *args, **kwargs):
        if path.name == "last.md":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, *args, **kwargs)

    monkeypatch.setattr(Path, "open", open_until_full)
    with pytest.raises(OSError, match="No space"):
        session.extract("tools", tmp_path)

    assert contents(folder) == EXTRACTED
    assert list(tmp_path.glob(".skills/*/")) == [folder]


def test_only_the_pinned_package_is_ever_written(connect, relay, tools, world, tmp_path):
    session = connect(relay.url).open("support")
    relay.faults = [(200, {}, pack(FILES[:1]))]

    with pytest.raises(BadPackage, match="content hash"):
        session.extract("tools", tmp_path)
    with pytest.raises(Refused, match="not_in_catalog"):
        session.extract("../tools", tmp_path)
    world.quarantine("tools@1")
    with pytest.raises(Refused, match="quarantined"):
        session.extract("tools", tmp_path)

    assert list(tmp_path.iterdir()) == []


@given(
    st.dictionaries(
        st.text("aZé-😀ａ ", min_size=1, max_size=120),
        st.builds(File, st.binary(), st.booleans()),
        min_size=1,
    ),
    st.sampled_from([b"", struct.pack("<II", 0x184D2A50, 4) + b"note"]),
)
def test_what_the_server_packs_is_read_with_or_without_a_skippable_frame(files, frame):
    packed = [PackageFile(path, *file) for path, file in files.items()]

    assert unpack(pack(packed) + frame, content_sha256(packed)) == files


@pytest.mark.parametrize("path", ["../up", "/root", "a/../../up", "a//b", "a\\..\\b", "a\nb"])
def test_an_unsafe_path_is_refused_even_with_the_right_hash(path):
    with pytest.raises(BadPackage, match="unsafe path"):
        unpack(archive_of(path), clients_sha256({path: File(b"", False)}))


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (archive_of("link", kind=tarfile.SYMTYPE), "not a plain file"),
        (archive_of("link", kind=tarfile.LNKTYPE), "not a plain file"),
        (archive_of("twice", "twice"), "unsafe path"),
        (archive_of(*map(str, range(513))), "more than 512 files"),
        (zstandard.compress(bytes(19 << 20)), "more than any package"),
        (pack(FILES)[:60], "damaged"),
        (b"<html>", "damaged"),
        (b"", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_package_is_refused(archive, cause):
    with pytest.raises(BadPackage, match=cause):
        unpack(archive, content_sha256(FILES))


def test_file_tools_are_kept_out_of_the_skills(tmp_path):
    (tmp_path / ".skills/tools").mkdir(parents=True)
    (tmp_path / "in").symlink_to(tmp_path / ".skills/tools")
    (tmp_path / ".skills/out").symlink_to(tmp_path / "notes.md")

    for path in (
        ".skills",
        ".skills/tools/new.md",
        "src/../.skills/tools/SKILL.md",
        ".SKILLS/tools/SKILL.md",
        "in/SKILL.md",
        "in/../other",
        ".skills/out",
        tmp_path / ".skills/tools",
    ):
        with pytest.raises(ReadOnlyPath):
            check_write(tmp_path, path)
    for path in ("notes.md", ".skills-notes/a.md", "src/.skills/a.md", ".skills/../notes.md"):
        assert check_write(tmp_path, path) == (tmp_path / path).resolve()


def test_file_tools_are_kept_out_of_skills_that_the_host_linked_in(tmp_path):
    (tmp_path / "pinned/tools").mkdir(parents=True)
    (tmp_path / "work").mkdir()
    (tmp_path / "work/.skills").symlink_to(tmp_path / "pinned")

    for path in (".skills", ".skills/tools/SKILL.md", "../pinned/tools/new.md"):
        with pytest.raises(ReadOnlyPath):
            check_write(tmp_path / "work", path)


def test_extraction_works_where_a_read_only_folder_cannot_be_renamed(tmp_path, monkeypatch):
    """As on macOS."""
    rename = Path.rename

    def strictly(source, destination):
        if source.is_dir() and not source.stat().st_mode & 0o200:
            raise PermissionError(source)
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", strictly)
    for text in (b"First.", b"Second."):
        folder = install(tmp_path, "refunds", {"SKILL.md": File(text, False)})
        assert (folder / "SKILL.md").read_bytes() == text
        assert folder.stat().st_mode & 0o777 == 0o555
