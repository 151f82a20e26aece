"""A real git repository of skills, and a pipeline that applies it."""

import json
import os
import shutil
import subprocess

from tests.world import skill_md

REMOTE = "https://git.example/shop/skills.git"


class Repo:
    def __init__(self, path, skillsctl):
        self.path, self.skillsctl = path, skillsctl
        self.clock = 1_700_000_000

    def init(self, remote=REMOTE):
        self.path.mkdir(parents=True, exist_ok=True)
        self.git("init", "--initial-branch=main")
        if remote:
            self.git("remote", "add", "origin", remote)
        return self

    def git(self, *arguments):
        environment = {"PATH": os.defpath, "HOME": str(self.skillsctl.home)}
        for who in ("AUTHOR", "COMMITTER"):
            environment |= {f"GIT_{who}_NAME": "Test", f"GIT_{who}_EMAIL": "test@example.com"}
            environment[f"GIT_{who}_DATE"] = f"{self.clock} +0000"
        command = ["git", *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done
        return done.stdout.strip()

    def write(self, path, content):
        file = self.path / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def read(self, path):
        return (self.path / path).read_text()

    def skill(self, name, *body, **front_matter):
        self.write(f"skills/{name}/SKILL.md", skill_md(name, *body, **front_matter))

    def agents(self, **skills):
        tables = (
            f"[agents.{name}]\nskills = {json.dumps(each)}\n" for name, each in skills.items()
        )
        self.write("agents.toml", "".join(tables))

    def remove(self, name):
        shutil.rmtree(self.path / "skills" / name)

    def commit(self, seconds_later=60):
        self.clock += seconds_later
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=A change")
        return self.git("rev-parse", "HEAD")

    def shallow_clone(self, name):
        """As a pipeline checks it out."""
        clone = Repo(self.path.with_name(name), self.skillsctl)
        self.git("clone", "--depth=1", self.path.as_uri(), clone.path)
        clone.git("remote", "set-url", "origin", REMOTE)
        return clone

    def apply(self, *flags, status=0, folder=""):
        """The action for each skill and agent that is not unchanged. `steps` has the rest."""
        done = self.skillsctl("apply", self.path / folder, "--json", *flags, status=status)
        self.steps, self.err = {step["name"]: step for step in json.loads(done.out)}, done.err
        return {
            n: step["action"] for n, step in self.steps.items() if step["action"] != "unchanged"
        }

    def pull(self, status=0):
        return self.skillsctl("pull", self.path, status=status)


def state(world):
    """All that an apply could change."""
    tenant = world.tenant
    return (
        list(tenant.skills.order_by("name").values_list("name", "head", "live__number")),
        list(tenant.agents.order_by("name").values_list("name", "current__number")),
        list(
            tenant.repositories.values_list("address", "commit", "placements").order_by(
                "placements"
            )
        ),
        list(tenant.proposals.order_by("id").values_list("id", "status")),
        tenant.events.count(),
    )


def skills_of(world, agent="support"):
    return world.tenant.agents.get(name=agent).version.references()
