"""A tenant in a real deployment, and calls to it over the network."""

import itertools
import json

import httpx2

from tests.world import ok, skill_md

SET_UP = """
import json
from django.conf import settings
from accounts.models import Role
from accounts.tokens import PERSONAL_SCOPES
from skillsplatform.management.schema import prepare_database
from tests.world import World
# Nobody signs in here, and each real hash takes half a second.
settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
prepare_database(upgrade=False)
world = World()
world.add_skill("refunds", files={"notes.md": "Notes."})
world.enable("refunds")
person = world.person(Role.ADMIN, *PERSONAL_SCOPES)
print(json.dumps([world.runtime.secret, person.secret]))
"""
READ_BACK = """
import json
from django.core.management import call_command
from skills.models import Revision
call_command("verify")
print(json.dumps(list(Revision.objects.values_list("skill__name", "number", "body"))))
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
        reader = self.deployment.start("shell", "--no-imports", "-c", READ_BACK)
        assert reader.popen.wait() == 0, reader.output
        skills = {}
        for name, number, body in json.loads(reader.output.splitlines()[-1]):
            assert number not in skills.setdefault(name, {})
            skills[name][number] = body.strip()
        return skills
