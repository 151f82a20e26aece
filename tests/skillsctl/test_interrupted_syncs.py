"""A sync that is killed, or that meets another, tears no skill and loses no edit."""

import itertools
import os
import shutil
import signal
import sys

import pytest

from skillsctl.state import held
from skillsctl.syncing import folder as folders
from skillsctl.syncing.folder import Entry, exchange
from skillsplatform_client._packages import File
from tests.skillsctl.computer import contents, names_in

CHANGES = {"os.chmod", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "open", "ctypes.dlopen"}


def files_of(revision):
    return {path: File(f"{path} {revision}".encode(), False) for path in ("SKILL.md", "a/b.md")}


def whole(revision):
    return {path: file.content for path, file in files_of(revision).items()}


def change(path, revision, write, drop=()):
    with folders.locked(path, wait=5) as folder:
        for name in write:
            folder.stage(name, Entry("acme", ["support"], revision, "", None), files_of(revision))
        for name in set(drop) & folder.record.skills.keys():
            folder.drop(name)
        folder.commit()


def killed_at(step, work):
    """Run it in a process that is killed just before its step-th touch of the disk."""
    if (child := os.fork()) == 0:
        steps = itertools.count()

        def watch(event, arguments):
            if event in CHANGES and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        try:
            sys.addaudithook(watch)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in {0, -signal.SIGKILL}
    return code != 0


@pytest.mark.slow
@pytest.mark.parametrize("swaps", [True, False])
def test_a_kill_before_any_step_leaves_each_skill_whole(tmp_path, monkeypatch, swaps):
    home, path = tmp_path / "home", tmp_path / "home/skills"
    monkeypatch.setenv("HOME", str(home))
    for name in "ab":
        (tmp_path / name).mkdir()
    if not swaps:
        monkeypatch.setattr(folders, "exchange", lambda one, other: False)
    elif not exchange(tmp_path / "a", tmp_path / "b"):
        pytest.skip("this file system cannot swap two folders")
    edit = whole(1) | {"SKILL.md": b"My edit."}
    allowed = {
        "edited": [edit, whole(2)] + ([] if swaps else [{}]),
        "dropped": [edit, {}],
        "new": [{}, whole(2)],
    }

    def update():
        change(path, 2, ["edited", "new"], drop=["dropped"])

    for step in itertools.count():
        change(path, 1, ["edited", "dropped"])
        for name in ("edited", "dropped"):
            (path / name / "SKILL.md").write_bytes(b"My edit.")
        if not killed_at(step, update):
            break
        for name, states in allowed.items():
            assert contents(path / name) in states, (step, name)
        for name, revision in held(path, "support").items():
            assert contents(path / name)["a/b.md"] == whole(revision)["a/b.md"], (step, name)

        update()

        assert held(path, "support") == {"edited": 2, "new": 2}, step
        assert [contents(path / name) for name in names_in(path)] == [whole(2)] * 2, step
        aside = {each.name: contents(each) for each in home.glob(".skillsctl/set-aside/*/*/")}
        assert aside == {"edited": edit, "dropped": edit}, step
        assert not (path / ".skillsctl/work").exists()
        shutil.rmtree(home)
    assert step > 40


def test_a_revision_with_the_same_content_is_recorded(tmp_path):
    change(tmp_path, 1, ["refunds"])
    with folders.locked(tmp_path, wait=5) as folder:
        folder.stage("refunds", Entry("acme", ["support"], 3, "", None), files_of(1))
        folder.commit()
    assert held(tmp_path, "support") == {"refunds": 3}


@pytest.mark.slow
def test_syncs_at_once_do_no_harm(synced, folder, world):
    (folder / "refunds/SKILL.md").write_text("My edit.")
    world.add_skill("returns", "Newer.")
    world.add_skill("billing")
    world.enable("billing", agent="sales")

    agents = ["support", "sales", "support"]
    running = [synced.start("sync", "--agent", agent) for agent in agents]
    said = [each.communicate() for each in running]

    assert [each.returncode for each in running] == [0] * 3, said
    assert "".join(out for out, _ in said).count("Wrote returns@2") == 1
    assert held(folder, "support") | held(folder, "sales") == {
        "refunds": 1,
        "returns": 2,
        "billing": 1,
    }
    assert len(list(synced.home.glob(".skillsctl/set-aside/*/refunds"))) == 1
    synced("status")
