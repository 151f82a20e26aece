import gzip
import io
import stat
import struct
import tarfile
import zipfile

import pytest
import zstandard

from skills.package import MAX_UPLOAD_BYTES, find_skills, find_uploaded_skills
from tests.skills.package.samples import (
    refusal,
    skill_md,
    tar_member,
    tar_of,
    upload,
    write_tree,
    zip_of,
)

FILES = {"SKILL.md": skill_md(), "docs/é" + "a" * 120 + ".md": "guide", "logo.png": b"\x89\0"}
WRAPPED = {f"refunds/{path}": content for path, content in FILES.items()}
MIB = 2**20


def without_utf8_flag(files):
    plain = zip_of({path.replace("é", "@@"): content for path, content in files.items()})
    return plain.replace(b"docs/@@", "docs/é".encode())


ARCHIVES = {
    "wrapped": zip_of(WRAPPED),
    "unwrapped": zip_of(FILES),
    "repository": zip_of({f"repo-main/skills/{p}": c for p, c in WRAPPED.items()} | {"x": ""}),
    "macos zip": without_utf8_flag(
        {"refunds/": "", "__MACOSX/refunds/._SKILL.md": "", "refunds/.DS_Store": ""} | WRAPPED
    ),
    "windows zip": zip_of({p.replace("/", "\\"): c for p, c in WRAPPED.items()}),
    "tar": tar_of(WRAPPED),
    "macos tar": gzip.compress(
        tar_of(WRAPPED | {"refunds/._SKILL.md": ""}, tar_format=tarfile.PAX_FORMAT)
    ),
    "tar of dot": gzip.compress(tar_of({f"./{p}": c for p, c in FILES.items()})) + bytes(600),
    "gzip members": gzip.compress(tar_of(FILES)[:700]) + gzip.compress(tar_of(FILES)[700:]),
    "zstd": zstandard.compress(tar_of(WRAPPED)),
}


@pytest.mark.parametrize("kind", ARCHIVES)
def test_an_archive_gives_the_same_package_as_the_folder(tmp_path, kind):
    [expected] = find_skills(write_tree(tmp_path, WRAPPED))
    [found] = upload(ARCHIVES[kind])
    assert found.package == expected.package


def test_skills_with_similar_folder_names_stay_apart_and_outlive_the_stream():
    files = {f"{name}/SKILL.md": skill_md(name) for name in ("a", "a-b", "ab")}
    with io.BytesIO(zip_of(files | {"a/b/SKILL.md": ""})) as stream:
        findings = find_uploaded_skills(stream, "all.zip")
    assert {f.name: len(f.package.files) for f in findings} == {"a": 2, "a-b": 1, "ab": 1}


def test_a_nameless_unwrapped_skill_is_named_for_its_archive():
    assert upload(tar_of({"SKILL.md": skill_md("")}), "PDF Tools.tar.gz")[0].name == "pdf-tools"


def test_links_out_of_the_archive_are_left_out_and_hard_links_are_copies():
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    tar = tar_of(FILES, tar_member("link", type=tarfile.SYMTYPE, linkname="../SKILL.md"))
    for data in (zip_of(FILES | {link: "../SKILL.md"}), tar):
        [found] = upload(data)
        assert len(found.package.files) == len(FILES)
        assert found.package.warnings[0].startswith("link: ")
    [found] = upload(tar_of(FILES, tar_member("z", type=tarfile.LNKTYPE, linkname="logo.png")))
    assert found.package.files[-1].content == FILES["logo.png"]


@pytest.mark.parametrize(
    ("member", "rule"),
    [
        (tar_member("b/../x"), "path_invalid"),
        (tar_member("b/SKILL.md", "again"), "path_clash"),
        (tar_member("b/big", bytes(16 * MIB)), "package_too_large"),
    ],
    ids=["dots", "twice", "big"],
)
def test_a_skill_in_an_archive_fails_alone(member, rule):
    good, bad = upload(tar_of({"a/SKILL.md": skill_md("a"), "b/SKILL.md": skill_md("b")}, member))
    assert (good.package.name, bad.name, bad.error.rule) == ("a", "b", rule)


def with_claimed_size(size):
    data = bytearray(zip_of(FILES | {"zeros": bytes(MIB)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, size)
    return bytes(data)


def test_a_zip_member_is_not_read_past_its_stated_size_or_in_another_method():
    assert upload(with_claimed_size(10))[0].error.rule == "archive_corrupt"
    assert upload(zip_of(FILES, zipfile.ZIP_BZIP2))[0].error.rule == "archive_unsupported"


def pax(data):
    return tar_member("pax", data, type=tarfile.XHDTYPE)


def with_zstd_window(window_log):
    parameters = zstandard.ZstdCompressionParameters(window_log=window_log)
    compressor = zstandard.ZstdCompressor(compression_params=parameters).compressobj()
    return compressor.compress(tar_of(FILES)) + compressor.flush()


UNUSABLE = {
    "empty zip": (lambda: zip_of({}), "no_skills"),
    "cut zip": (lambda: zip_of(FILES)[:-30], "archive_corrupt"),
    "cut gzip": (lambda: gzip.compress(tar_of(FILES))[:-4], "archive_corrupt"),
    "cut zstd": (lambda: zstandard.compress(tar_of(FILES))[:-4], "archive_corrupt"),
    "cut between files": (lambda: tar_member("SKILL.md", skill_md()), "archive_corrupt"),
    "bad header": (lambda: tar_of(FILES, b"x" * 512), "archive_corrupt"),
    "negative size": (lambda: tar_of(FILES, tar_member("a", size=-512)), "archive_corrupt"),
    "absolute": (lambda: zip_of(WRAPPED | {"/a": ""}), "path_invalid"),
    "parent": (lambda: tar_of(WRAPPED | {"../a": ""}), "path_invalid"),
    "zip bomb": (lambda: with_claimed_size(2**31), "archive_too_large"),
    "gzip bomb": (lambda: gzip.compress(bytes(MIB)) * 10_000, "archive_too_large"),
    "zstd bomb": (lambda: zstandard.compress(bytes(MIB)) * 10_000, "archive_too_large"),
    "zstd window": (lambda: with_zstd_window(28), "archive_unsupported"),
    "gzip members": (lambda: gzip.compress(b"") * 20_001, "archive_corrupt"),
    "tar members": (lambda: tar_member("a") * 20_001, "archive_too_large"),
    "zip members": (lambda: zip_of({str(n): "" for n in range(20_001)}, 0), "archive_too_large"),
    "long pax": (lambda: pax(bytes(MIB)) + tar_of(FILES), "archive_corrupt"),
    "endless pax": (lambda: pax(b"0 a=\n") + tar_of(FILES), "archive_corrupt"),
    "pax records": (lambda: pax(b"5 a=\n" * 50_000) * 4 + tar_of(FILES), "archive_too_large"),
    "sparse": (lambda: pax(b"22 GNU.sparse.major=1\n") + tar_of(FILES), "archive_unsupported"),
    "skills": (lambda: zip_of({f"{n}/SKILL.md": "" for n in range(2001)}), "too_many_skills"),
    "upload": (lambda: b"PK\x03\x04".ljust(MAX_UPLOAD_BYTES + 1), "upload_too_large"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_archive_is_refused_whole(kind):
    make, rule = UNUSABLE[kind]
    assert refusal(upload, make()).rule == rule
