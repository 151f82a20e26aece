"""The wheel installs alone, and works in a project that has its own package named `skills`."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

CLIENT = Path(__file__).parents[2] / "client"
PROGRAM = """
import importlib.util
import skills
from skillsplatform_client import Client

assert skills.OWNER == "the project"
for absent in ("django", "skillsplatform", "accounts", "mcp", "pydantic"):
    assert importlib.util.find_spec(absent) is None, absent

session = Client().open("support")
with session.run() as run:
    print(run.call("skill_load", '{"name": "refunds"}'))
print((session.extract("refunds", ".") / "references/limits.md").read_text())
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.skipif(os.environ.get("CI") != "true", reason="needs a package index: set CI=true")
def test_the_wheel_works_alone(platform, live_server, world, tmp_path):
    own = {"PYTHONPATH", "SSL_CERT_FILE"}
    environment = {name: value for name, value in os.environ.items() if name not in own}
    python, project = tmp_path / "venv/bin/python", tmp_path / "project"
    (project / "skills").mkdir(parents=True)
    (project / "skills/__init__.py").write_text('OWNER = "the project"\n')
    (project / "main.py").write_text(PROGRAM)

    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(python, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, CLIENT, env=environment)
    [wheel] = tmp_path.glob("*.whl")
    run(python, "-m", "pip", "install", "--no-compile", wheel, env=environment)
    environment |= {"SKILLS_URL": live_server.url, "SKILLS_TOKEN": world.runtime.secret}
    output = run(python, "main.py", cwd=project, env=environment)

    assert "Check the order, then refund it." in output
    assert output.endswith("At most 50.\n")
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert "skillsplatform_client/py.typed" in names
    assert {name.split("/")[0] for name in names} == {"skillsctl", "skillsplatform_client"}
    assert "login" in run(python.with_name("skillsctl"), "--help", env=environment)
