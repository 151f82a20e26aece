"""The example pipeline's own commands, run as its jobs would run them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.skillsctl.applying.repository import state

EXAMPLE = Path(__file__).parents[3] / "docs/examples/skills-pipeline.yml"


def run_jobs(event, repo, tokens, tmp_path):
    """The summaries of the jobs that this event starts. skillsctl is installed already."""
    computer, summary = repo.skillsctl, tmp_path / f"{event}.md"
    program = tmp_path / "skillsctl"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m skillsctl "$@"\n')
    program.chmod(0o755)
    for name, job in yaml.safe_load(EXAMPLE.read_text())["jobs"].items():
        if job["if"] != f"github.event_name == '{event}'":
            continue
        clone = repo.shallow_clone(f"{name}-{repo.clock}")
        for step in (step for step in job["steps"] if "skillsctl " in step.get("run", "")):
            values = {
                "vars.SKILLS_URL": computer.url,
                "secrets.SKILLS_TOKEN": tokens[job["environment"]],
            }
            environment = {
                key: values[re.sub(r"[${} ]", "", text)] for key, text in step["env"].items()
            }
            environment["PATH"] = f"{tmp_path}:{computer.environment['PATH']}"
            subprocess.run(
                ["bash", "-eo", "pipefail", "-c", step["run"]],
                cwd=clone.path,
                env=computer.environment | environment | {"GITHUB_STEP_SUMMARY": str(summary)},
                check=True,
            )
    return summary.read_text()


@pytest.mark.slow
def test_it_plans_on_a_pull_request_and_applies_on_merge(
    repo, pipeline, world, other_world, tmp_path
):
    production = other_world.service("pipeline", "skill.install", "agent.write")
    tokens = {"staging": pipeline.secret, "production": production.secret}
    tokens["plan"] = world.service("pull-requests", "library.read", "trial.start").secret
    world.enable()
    before = state(world)

    summary = run_jobs("pull_request", repo, tokens, tmp_path)
    assert "create     skill refunds@1" in summary
    assert "Not tried: refunds" in summary
    assert state(world) == before

    run_jobs("push", repo, tokens, tmp_path)
    for tenant in (world, other_world):
        assert tenant.runtime.open().pins == {"refunds": 1, "returns": 1}

    repo.agents(support=["refnds"])
    repo.commit()
    with pytest.raises(subprocess.CalledProcessError):
        run_jobs("pull_request", repo, tokens, tmp_path)


def test_every_job_fetches_submodules_and_lfs():
    for job in yaml.safe_load(EXAMPLE.read_text())["jobs"].values():
        assert job["steps"][0]["with"] == {"submodules": "recursive", "lfs": True}
