"""A tenant in a real deployment, and calls to it over the network."""

import itertools
import json

import httpx2

from tests.world import ok, skill_md

SET_UP = """
import json
from accounts.models import Role
from accounts.tokens import PERSONAL_SCOPES
from skillsplatform.management.schema import prepare_database
from tests.world import World
prepare_database(upgrade=False)
world = World()
world.add_skill("refunds", files={"notes.md": "Notes."})
world.enable("refunds")
person = world.person(Role.ADMIN, *PERSONAL_SCOPES)
print(json.dumps([world.runtime.secret, person.secret]))
"""


class Site:
    """The agent `support` has the skill `refunds`. Calls go to `server` unless told otherwise."""

    def __init__(self, deployment, **environment):
        self.deployment = deployment
        deployment.environment |= {"SKILLS_AUTHORING": "true", **environment}
        printed = deployment.run("shell", "--no-imports", "-c", SET_UP).stdout
        self.runtime, self.person = json.loads(printed)
        self.http = deployment.enter_context(httpx2.Client(timeout=90, trust_env=False))
        self.invocations = itertools.count()
        self.server = deployment.serve()

    def call(self, method, path, token, server=None, **options):
        url = f"{(server or self.server).url}/api/v1{path}"
        return self.http.request(
            method, url, headers={"Authorization": f"Bearer {token}"}, **options
        )

    def open(self, **body):
        return self.call("POST", "/sessions", self.runtime, json={"agent": "support", **body})

    def load(self, session, **body):
        path = f"/sessions/{session['id']}/load"
        return self.call("POST", path, self.runtime, json={"name": "refunds", **body})

    def propose(self, session, name, text, expected=0, invocation_id=None, **more):
        body = {
            "run_id": "run",
            "invocation_id": invocation_id or f"call-{next(self.invocations)}",
            "origin_trust": "user",
            "operation": "patch" if expected else "create",
            "expected_revision": expected or None,
            "name": name,
            "summary": "It worked.",
            "skill_md": skill_md(name, text),
            **more,
        }
        return self.call("POST", f"/sessions/{session['id']}/manage", self.runtime, json=body)

    def approve(self, approval, server=None):
        body = {"decision": "approve", "digest": approval["digest"]}
        path = f"/approvals/{approval['id']}/decision"
        return self.call("POST", path, self.person, server, json=body)

    def status(self, approval):
        return ok(self.call("GET", f"/approvals/{approval['id']}", self.person))["status"]

    def upload(self, name, text):
        files = {"file": ("SKILL.md", skill_md(name, text).encode())}
        return self.call("POST", "/skills", self.person, files=files)

    def bodies(self):
        """Each skill's bodies by revision number, once `verify` has matched them to the store."""
        self.deployment.run("verify")
        skills = {}
        dump = self.deployment.run("dumpdata", "--skip-checks", "skills.Revision")
        for row in json.loads(dump.stdout):
            fields = row["fields"]
            revisions = skills.setdefault(fields["manifest"]["name"], {})
            assert fields["number"] not in revisions
            revisions[fields["number"]] = fields["body"].strip()
        return skills
