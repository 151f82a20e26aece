import io
import tarfile

import pytest
import zstandard

from skills.package import (
    ARCHIVE_SUFFIXES,
    PackageError,
    PackageFile,
    export,
    find_skills,
    pack,
    unpack,
)
from tests.skills.package.samples import refusal, skill_md, tar_member, tar_of

FILES = (
    PackageFile("SKILL.md", b"\xef\xbb\xbf" + skill_md().replace("\n", "\r\n").encode()),
    PackageFile("scripts/run.sh", b"#!/bin/sh\n", executable=True),
    PackageFile("資料/" + "a" * 200, bytes(range(256))),
)


def test_packing_is_deterministic_and_readable_by_other_tools():
    data = pack(FILES)
    assert data == pack(FILES[::-1])
    assert unpack(data) == FILES
    with tarfile.open(fileobj=io.BytesIO(zstandard.decompress(data))) as tar:
        assert [(m.name, m.mode, m.mtime) for m in tar] == [(f.path, f.mode, 0) for f in FILES]


def test_the_largest_package_can_be_unpacked():
    files = tuple(PackageFile(f"{n:03}" + "é" * 120, bytes(2**15 - 511)) for n in range(512))
    assert unpack(pack(files)) == files


def test_damage_never_gives_other_files():
    data = pack(FILES)
    for index in range(len(data)):
        assert refusal(unpack, data[:index]).rule == "archive_corrupt"
        try:
            files = unpack(data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :])
        except PackageError:
            continue
        assert files == FILES
    assert refusal(unpack, data + b"x").rule == "archive_corrupt"


def test_unpacking_refuses_what_packing_never_writes():
    link = tar_member("link", type=tarfile.SYMTYPE)
    assert refusal(unpack, zstandard.compress(tar_of({}, link))).rule == "archive_corrupt"
    assert refusal(unpack, zstandard.compress(tar_of({"../a": ""}))).rule == "path_invalid"
    assert refusal(unpack, zstandard.compress(bytes(2**25))).rule == "archive_corrupt"


@pytest.mark.parametrize("suffix", ["", *ARCHIVE_SUFFIXES])
def test_an_export_imports_again_and_is_never_overwritten(tmp_path, suffix):
    target = tmp_path / "new" / f"refunds{suffix}"
    export(FILES, "refunds", target)
    assert refusal(export, FILES[:1], "refunds", target).rule == "target_exists"
    [found] = find_skills(target)
    assert found.package.files == FILES
    assert list(target.parent.iterdir()) == [target]


def test_an_empty_folder_is_filled_in_place(tmp_path):
    inode = tmp_path.stat().st_ino
    export(FILES, "refunds", tmp_path)
    [found] = find_skills(tmp_path)
    assert (found.package.files, tmp_path.stat().st_ino) == (FILES, inode)


@pytest.mark.parametrize("target", [".", "refunds"])
def test_a_failed_export_leaves_nothing(tmp_path, monkeypatch, target):
    def fail(*args):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.chmod", fail)
    assert refusal(export, FILES, "refunds", tmp_path / target).rule == "unwritable"
    assert list(tmp_path.iterdir()) == []


def read_tree(root):
    return {p.relative_to(root): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def test_every_public_skill_builds_and_exports_byte_for_byte(corpus, tmp_path):
    findings = find_skills(corpus)
    assert len(findings) == 100
    for found in findings:
        assert found.error is None, found.path
        export(unpack(pack(found.package.files)), found.name, tmp_path / found.path)
        assert read_tree(tmp_path / found.path) == read_tree(corpus / found.path)
