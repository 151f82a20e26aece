"""Which files count as credentials, for the server and for skillsctl alike."""

import json
import tarfile

import pytest
from cryptography.hazmat.primitives import serialization as keys
from cryptography.hazmat.primitives.asymmetric import ec

from skills.package import build_agent_package, find_skills
from tests.skills.package.samples import (
    build,
    refusal,
    skill_md,
    tar_member,
    tar_of,
    upload,
    write_tree,
)

KEY = ec.generate_private_key(ec.SECP256R1())
PLAIN, SPKI = keys.NoEncryption(), keys.PublicFormat.SubjectPublicKeyInfo


def private(form=keys.PrivateFormat.PKCS8, encryption=PLAIN, encoding=keys.Encoding.PEM):
    return KEY.private_bytes(encoding, form, encryption)


PEM = private().decode()
PUBLIC = KEY.public_key().public_bytes(keys.Encoding.PEM, SPKI).decode()
NAMES = ".env .ENV a/.env.local .env.production .env-dev .env~ prod.env .envrc .netrc _netrc"
NAMES += " a/.npmrc .pypirc .pgpass .git-credentials .ssh/id_rsa id_ed25519 a.p12 a.pfx a.ppk"
CREDENTIALS = dict.fromkeys(NAMES.split(), "TOKEN=secret") | {
    "deploy": private(keys.PrivateFormat.OpenSSH),
    "notes.txt": "\ufeff" + PEM.replace("\n", "\r\n"),
    "both.pem": f"# The server\n{PUBLIC}{PEM}",
    "locked.key": private(
        keys.PrivateFormat.TraditionalOpenSSL, keys.BestAvailableEncryption(b"x")
    ),
    "binary.key": private(encoding=keys.Encoding.DER),
    "example.pem": PEM,
    "robot.json": json.dumps({"type": "service_account", "private_key": PEM}),
}
NAMES = ".env.example .env.sample .env.template .env.local.example example.env .npmrc.example"
NAMES += " env.md process.env.md .environment.md scripts/env.py id_rsa.pub slides.key"
HARMLESS = dict.fromkeys(NAMES.split(), "TOKEN=") | {
    "public.pem": PUBLIC,
    "public.der": KEY.public_key().public_bytes(keys.Encoding.DER, SPKI),
    "blank.pem": "-----BEGIN PRIVATE KEY-----\nYour key here\n-----END PRIVATE KEY-----\n",
    "keys.md": f"Never commit .env, or a file like this:\n\n```\n{PEM}```\n",
    "evals/evals.json": json.dumps({"prompt": PEM}),
}


@pytest.mark.parametrize("path", CREDENTIALS)
def test_it_is_left_out_and_named(path):
    package = build(skill_md(), {path: CREDENTIALS[path]})
    assert package.content_sha256 == build(skill_md()).content_sha256
    assert [each.partition(": This was left out")[0] for each in package.warnings] == [path]


@pytest.mark.parametrize("path", HARMLESS)
def test_examples_public_keys_and_talk_of_keys_are_kept(path):
    package = build(skill_md(), {path: HARMLESS[path]})
    assert (len(package.files), package.warnings) == (2, ())


def test_a_link_does_not_bring_one_in_under_another_name(tmp_path):
    files = {"refunds/SKILL.md": skill_md(), ".env": "TOKEN=secret"}
    (write_tree(tmp_path, files) / "refunds/settings").symlink_to("../.env")
    link = tar_member("refunds/settings", type=tarfile.SYMTYPE, linkname="../.env")
    for [found] in (find_skills(tmp_path), upload(tar_of(files, link), "a.tar")):
        assert [file.path for file in found.package.files] == ["SKILL.md"]
        assert found.package.warnings[0].startswith("settings: This was left out")


def test_an_agent_is_told_to_remove_it():
    error = refusal(build_agent_package, "refunds", {"SKILL.md": skill_md(), ".env": "A=1"})
    assert (error.rule, error.path) == ("credentials_file", ".env")
