import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.servers import Deployment
from tests.world import PASSWORD, ok, skill_md

BODY = "Refund the marmalade first."


@dataclass
class Shop:
    """An embedded data folder with an admin, one skill, an agent and a runtime's token."""

    data: Path
    token: str

    def install(self, deployment):
        deployment.run("restore", self.data)

    def copy_to(self, deployment):
        shutil.copytree(self.data, deployment.data)

    def open(self, server, **options):
        return server.post("/api/v1/sessions", {"agent": "support"}, token=self.token, **options)

    def load(self, server, session=None):
        session = session or ok(self.open(server), 201)
        path = f"/api/v1/sessions/{session['id']}/load"
        return ok(server.post(path, {"name": "refunds"}, token=self.token))["text"]

    def download(self, server, session):
        return server.get(f"/api/v1/sessions/{session['id']}/packages/refunds", token=self.token)


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("shop")) as source:
        (source.folder / "refunds.md").write_text(skill_md("refunds", BODY))
        source.run("tenant", "create", "acme", "--evaluation")
        admin = ("admin@example.com", "--tenant=acme", "--role=admin", "--password-stdin")
        source.run("user", "create", *admin, input=PASSWORD)
        source.run("skill", "import", "--tenant=acme", "refunds.md")
        source.run("agent", "set", "--tenant=acme", "support", "--skill=refunds")
        return Shop(source.data, source.token("session.write", "skill.write"))
