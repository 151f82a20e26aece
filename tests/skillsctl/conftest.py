import httpx2
import pytest

from actions.importing import import_skills
from skills.package import Found, PackageFile, build_package
from tests.skillsctl.computer import Computer
from tests.workstations import Station
from tests.world import skill_md


@pytest.fixture
def skillsctl(live_server, world, tmp_path):
    """A computer that is not yet signed in to the live server."""
    return Computer(tmp_path / "home", live_server.url)


@pytest.fixture
def station(skillsctl, world):
    """Signs `skillsctl` in as the viewer's workstation, and gives `support` two skills."""
    package = build_package(
        [
            PackageFile("SKILL.md", skill_md("refunds").encode()),
            PackageFile("logo.png", b"\x89\x00\r\n"),
            PackageFile("scripts/check.sh", b"#!/bin/sh\n", executable=True),
        ]
    )
    found = Found(path="refunds", name="refunds", package=package, error=None)
    [result] = import_skills(actor=world.admin, found=[found])
    assert result.status == "created"
    world.add_skill("returns")
    world.enable("refunds", "returns")
    skillsctl.sign_in(station := Station(world))
    return station


@pytest.fixture
def synced(skillsctl, station):
    skillsctl("sync", "--agent", "support")
    return skillsctl


@pytest.fixture
def folder(skillsctl):
    return skillsctl.home / ".claude/skills"


@pytest.fixture
def requests(monkeypatch):
    """The path of each request that this process sends."""
    paths, send = [], httpx2.Client.send

    def noting(client, request, **options):
        paths.append(request.url.path)
        return send(client, request, **options)

    monkeypatch.setattr(httpx2.Client, "send", noting)
    return paths
