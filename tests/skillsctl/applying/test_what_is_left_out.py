"""What stays on the computer, and clones that lack part of their repository."""

import io
import tarfile

import pytest
import zstandard

from approvals.models import Proposal
from approvals.proposals.files import proposed_files
from skillsctl.checkout import checkout_of, scan
from skillsctl.commands.apply import packed
from tests.skills.package.test_credentials import PEM
from tests.skills.test_stored_credentials import SECRET, earlier_release, paths
from tests.skillsctl.applying.repository import Repo, state
from tests.world import skill_md

LOCAL = ("-c", "protocol.file.allow=always")


def add_submodule(repo, path, files):
    inner = Repo(repo.path.with_name(path.replace("/", "-")), repo.skillsctl).init(remote=None)
    for name, text in files.items():
        inner.write(name, text)
    inner.commit()
    repo.git(*LOCAL, "submodule", "add", inner.path, path)
    repo.commit()


def refusal_of(clone, *flags, folder=""):
    return clone.skillsctl("apply", clone.path / folder, *flags, status=1).err


def test_an_apply_names_committed_credentials_and_never_packs_them(repo, world):
    repo.write("skills/refunds/.env", "TOKEN=secret")
    repo.write("skills/refunds/deploy", PEM)
    (repo.path / "skills/refunds/settings").symlink_to(".env")
    repo.commit()

    sent = io.BytesIO(packed(checkout_of(repo.path), ["skills/refunds"]))
    with tarfile.open(fileobj=zstandard.ZstdDecompressor().stream_reader(sent), mode="r|") as tar:
        assert [each.name for each in tar if each.isfile()] == ["0/refunds/SKILL.md"]
    repo.apply()
    assert repo.apply() == {}
    assert [each.split(":")[0] for each in repo.steps["refunds"]["warnings"]] == [".env", "deploy"]


def test_old_credentials_are_no_drift_and_are_not_pulled(applied, world):
    with earlier_release():
        world.publish("refunds", files=SECRET | {"deploy": PEM, "notes.md": "New."})
    applied.pull()
    assert applied.git("status", "--porcelain") == "?? skills/refunds/notes.md"
    assert applied.apply() == {"refunds": "update"}
    assert paths(world.revision("refunds")) == ["SKILL.md", "notes.md"]


@pytest.mark.parametrize("place", ["in a repository", "in an ignored folder", "outside git"])
def test_a_proposal_leaves_out_credentials_and_what_git_ignores(skillsctl, world, tmp_path, place):
    repo = Repo(tmp_path / "repo", skillsctl.use(world.person("viewer", "skill.propose")))
    if place != "outside git":
        repo.init().write(".gitignore", "skills/\n" if "ignored" in place else "")
    repo.skill("gifts")
    files = {".gitignore": ".env\n*.log\nvenv/\n", ".env.example": "A=", "a.log": "Private."}
    for path, text in (files | SECRET | {".npmrc": "secret", "venv/a": ""}).items():
        repo.write(f"skills/gifts/{path}", text)
    (repo.path / "skills/gifts/venv/python").symlink_to("a")

    said = skillsctl("propose", repo.path / "skills/gifts", "--summary", "New.").err

    assert [line.split(":")[0] for line in said.splitlines()] == [".env", ".npmrc", "a.log", "venv"]
    sent = {file.path for file in proposed_files(Proposal.objects.get())}
    assert sent == {".env.example", ".gitignore", "SKILL.md"}


def test_a_prune_is_refused_until_the_submodule_is_fetched(repo, world):
    add_submodule(repo, "shared", {"gifts/SKILL.md": skill_md("gifts"), ".gitignore": "*.log"})
    repo.write("shared/gifts/a.log", "Private.")
    repo.apply()
    assert paths(world.revision("gifts")) == ["SKILL.md"]
    clone, before = repo.shallow_clone("clone"), state(world)

    for flag in ("--json", "--plan", "--force"):
        assert "lacks shared, so --prune" in refusal_of(clone, "--prune", flag)
    assert "lacks shared" in refusal_of(clone, "--prune", "--force", folder="shared")
    assert state(world) == before

    assert clone.apply() == {}
    clone.git(*LOCAL, "submodule", "update", "--init")
    assert clone.apply("--prune") == {}


@pytest.mark.parametrize("index", ["--sparse-index", "--no-sparse-index"])
def test_a_prune_is_refused_only_if_the_applied_folder_is_sparse(repo, world, index):
    repo.write("site/index.html", "")
    repo.commit()
    repo.apply(folder="skills")
    repo.git("sparse-checkout", "set", index, "skills/refunds", "skills/returns")
    assert "lacks skills/escalation/SKILL.md" in refusal_of(repo, "--prune", folder="skills")
    repo.git("sparse-checkout", "set", index, "skills")
    assert repo.apply("--prune", folder="skills") == {}


def test_a_skill_that_is_partly_there_is_refused_without_a_prune(repo):
    add_submodule(repo, "skills/refunds/lib", {"a.py": ""})
    assert "lacks skills/refunds/lib, so a skill" in refusal_of(repo.shallow_clone("clone"))


@pytest.mark.parametrize("line", ["name: refunds", '"name": "refunds"', "name:\n  refunds"])
def test_a_skill_is_known_by_the_name_in_its_front_matter(tmp_path, line):
    (tmp_path / "SKILL.md").write_text(f"---\n{line}\ndescription: Refunds.\n---\nPay.")
    assert scan(checkout_of(tmp_path)).names == {tmp_path.name: "refunds"}
