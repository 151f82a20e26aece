"""Members' computers, as the API sees them."""

from uuid import uuid4

from accounts.actors import Actor
from accounts.models import Role
from accounts.workstations import sign_in
from tests.world import Api, ApiSession, ok


class Station(Api):
    """A workstation of the member who has that role."""

    def __init__(self, world, role=Role.VIEWER, name="laptop"):
        owner = Actor.member(world.members[role])
        self.row, secret = sign_in(actor=owner, name=name, computer=uuid4())
        super().__init__(secret)

    def sync(self, agent="support", **body):
        return ok(self.post("/sync", {"agent": agent, **body}))

    def offered(self, agent="support"):
        skills = self.sync(agent)["offer"]["skills"]
        return [f"{skill['name']}@{skill['revision']}" for skill in skills]

    def hold(self, *references):
        assert self.put("/sync/held", {"skills": references}).status_code == 204

    def report_others(self, hashes):
        skills = [{"name": name, "content_sha256": each} for name, each in hashes.items()]
        return self.put("/sync/other-skills", {"digest": "reported", "skills": skills})

    def converse(self, *references, agent="support", external_id=None):
        body = {"agent": agent, "external_id": external_id or uuid4().hex, "skills": references}
        reply = ok(self.post("/sync/sessions", body), 201)
        return ApiSession(self, reply | {"catalog": {"entries": []}})

    def use(self, session, name):
        return self.post(f"{session.path}/uses", {"name": name})
