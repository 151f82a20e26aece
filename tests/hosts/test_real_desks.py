"""The real Claude Code and Codex among nested skills, managed settings and errors."""

import json
import shutil
import subprocess

import pytest

from actions.importing import import_skills
from skills.package import Found, PackageFile, build_package
from skillsctl.hosts.programs import HOSTS
from tests.hosts.desks import settle
from tests.hosts.programs import ClaudeCode, Codex, write
from tests.hosts.reports import runs, uses
from tests.model_servers import call, fail
from tests.world import skill_md

both = pytest.mark.parametrize("program", [ClaudeCode(), Codex()], ids=lambda each: each.name)
codex = pytest.mark.parametrize("program", [Codex()], ids=["codex"])


def connect(host, *options):
    host.computer("connect", host.program.name, "--agent", "support", *options)
    if host.program.name == "codex":
        host.program.trust_hooks(host)
    return host.computer.home / host.program.skills


@both
def test_a_nested_skill_is_not_listed_and_a_scripts_file_stays(host, world):
    nested = PackageFile("old/SKILL.md", skill_md("impostor").encode())
    package = build_package([PackageFile("SKILL.md", skill_md("limits").encode()), nested])
    list(import_skills(actor=world.admin, found=[Found("limits", "limits", package, None)]))
    world.enable("limits")
    skill = connect(host) / "limits"
    (skill / ".env").write_text("LIMIT=42")
    assert "impostor" not in str(host.ask("Hello.").body)
    assert (skill / "old/SKILL.md.nested").read_bytes() == nested.content

    world.add_skill("limits", "Newer.")
    seen = host.ask("Hello.", host.program.shell(f'cat "{skill}/.env"'))
    assert "LIMIT=42" in seen.results[-1]
    assert "Newer." in (skill / "SKILL.md").read_text()


@both
def test_managed_hooks_run_where_a_persons_own_may_not(host, world, tmp_path, monkeypatch):
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("this needs a mount namespace, for a private /etc")
    name, etc = host.program.name, tmp_path / "etc"
    policy = etc / HOSTS[name].managed_file.relative_to("/etc")
    monkeypatch.setattr(HOSTS[name], "managed_file", policy)
    key = "allow_managed_hooks_only" if name == "codex" else "allowManagedHooksOnly"
    write(policy, f"{key} = true\n" if name == "codex" else {key: True})
    shutil.copy("/etc/passwd", etc)
    private = ["unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc && exec "$@"', str(etc)]
    host.command[-1:-1] = private
    assert key in host.computer("connect", name, "--agent", "support").out
    host.ask("Hello.")
    assert runs() == []
    assert key in host.computer("status", status=1).out

    hooks = host.computer("connect", name, "--print-managed").out
    write(policy, f"{key} = true\n{hooks}" if name == "codex" else {key: True} | json.loads(hooks))
    host.computer("connect", name, "--agent", "support")
    host.computer("status")
    world.quarantine("returns@1")
    host.ask("Hello.", host.program.shell("true"))
    assert runs() == [("completed", 1)]
    assert not (host.computer.home / host.program.skills / "returns").exists()


@codex
def test_codex_counts_the_file_that_it_read(host):
    folder, own = connect(host), host.project / ".agents/skills/refunds"
    write(own / "SKILL.md", skill_md("refunds", "The project's."))
    inside = call("exec_command", cmd="cat SKILL.md", workdir=str(folder / "returns"), login=False)
    host.ask("Use $refunds.", host.program.use(own), inside)
    assert uses() == ["returns@1"]


@codex
def test_an_error_fails_a_codex_run(host):
    connect(host, "--share-transcripts")
    host.model.script(lambda request: fail(400))
    with host.start(*host.program.arguments("Hello.", False), stdin=subprocess.DEVNULL) as process:
        process.communicate(timeout=30)
    settle(host.computer, "codex")
    assert runs() == [("failed", 0)]
