"""A tenant with its people and a runtime, set up through the real services."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.test import Client

from accounts.actors import Actor
from accounts.members import add_member
from accounts.models import Role
from accounts.teams import set_team
from accounts.tenants import Switch, create_tenant, set_switches
from accounts.tokens import authenticate, create_personal_token, create_service_token
from actions import importing, withdraw
from actions.decide import decide
from actions.owners import give
from actions.publish import preview_change, publish_change
from approvals.models import Proposal
from approvals.proposals.edits import Edit
from skills.agents.versions import set_agent
from skills.package import Found, PackageFile, build_package
from skills.references import Reference, find_revision
from tests.openapi import check_reply

PASSWORD = "correct horse battery staple"


def skill_md(name, body="Check the order, then refund it.", description=None, **front_matter):
    lines = [f"name: {name}", f"description: {description or f'How to handle {name}.'}"]
    lines += [f"{key}: {value}" for key, value in front_matter.items()]
    return "---\n" + "\n".join(lines) + f"\n---\n{body}\n"


def words(count):
    """Text of `count` tokens."""
    return " ".join(["step"] * count)


def race(*calls):
    """Run the calls at once, each in its own thread and connection. Needs `transactional_db`."""
    start = threading.Barrier(len(calls))

    def run(call):
        try:
            start.wait()
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Api:
    """Calls under /api/v1 with one token. Every reply is held against the OpenAPI schema."""

    def __init__(self, secret):
        self.secret = secret

    @property
    def actor(self):
        return authenticate(self.secret)

    def request(self, method, path, body=None, **options):
        options.setdefault("content_type", "application/json")
        client = Client(headers={"Authorization": f"Bearer {self.secret}"})
        data = {} if body is None else {"data": body}
        response = getattr(client, method)(f"/api/v1{path}", **data, **options)
        check_reply(method, response)
        return response

    def get(self, path):
        return self.request("get", path)

    def post(self, path, body, **options):
        return self.request("post", path, body, **options)

    def put(self, path, body):
        return self.request("put", path, body)

    def delete(self, path):
        return self.request("delete", path)

    def open(self, agent="support", **body):
        return ApiSession(self, ok(self.post("/sessions", {"agent": agent, **body}), 201))

    def change(self, name, revision, files, **body):
        body = {"summary": "A fix.", "expected_revision": revision, "files": files, **body}
        return self.post(f"/skills/{name}/proposals", body)

    def decide(self, approval, decision="approve", **body):
        body = {"decision": decision, "digest": approval["digest"], **body}
        return self.post(f"/approvals/{approval['id']}/decision", body)


class ApiSession:
    _invocations = itertools.count(1)

    def __init__(self, api, reply):
        self.api = api
        self.reply = reply
        self.id = reply["id"]
        self.path = f"/sessions/{self.id}"
        self.catalog = reply["catalog"]
        self.pins = {entry["name"]: entry["revision"] for entry in self.catalog["entries"]}

    def read(self):
        return ok(self.api.get(self.path))

    def load(self, name, **body):
        return self.api.post(f"{self.path}/load", {"name": name, **body})

    def unload(self, name, **body):
        return self.api.post(f"{self.path}/unload", {"name": name, **body})

    def download(self, name):
        return self.api.get(f"{self.path}/packages/{name}")

    def manage(self, operation, name, **body):
        attested = {
            "run_id": "run-1",
            "invocation_id": f"call-{next(self._invocations)}",
            "origin_trust": "user",
            "summary": "It worked twice.",
        }
        body = {**attested, "operation": operation, "name": name, **body}
        return self.api.post(f"{self.path}/manage", body)

    def create(self, name, text="Check the order, then refund it.", **body):
        return self.manage("create", name, **{"skill_md": skill_md(name, text), **body})

    def patch(self, name, revision, text, **body):
        body = {"expected_revision": revision, "skill_md": skill_md(name, text), **body}
        return self.manage("patch", name, **body)


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json()


def refused(response, status, code):
    problem = ok(response, status)
    assert problem["code"] == code, problem
    return problem


class World:
    """`admin`, `operator` and `viewer` are actors. `runtime` and `approver` are API clients.

    The agent `support` exists, with no skills.
    """

    def __init__(self, slug="acme", *, evaluation=True):
        self.tenant = create_tenant(slug, evaluation=evaluation)
        self.owner = Actor.command(self.tenant)
        self.members = {
            role: add_member(
                actor=self.owner, email=f"{role}@{slug}.example", role=role, password=PASSWORD
            )
            for role in Role
        }
        self.viewer, self.operator, self.admin = map(Actor.member, self.members.values())
        self.runtime = self.service("runtime", "session.write", "session.erase", "skill.write")
        self.approver = self.person(Role.OPERATOR, "approval.read", "approval.resolve")
        self.enable()

    def second_admin(self):
        member = add_member(
            actor=self.owner,
            email=f"second@{self.tenant}.example",
            role=Role.ADMIN,
            password=PASSWORD,
        )
        scopes = ["approval.read", "approval.resolve", "skill.install"]
        return Api(create_personal_token(actor=self.owner, member=member, scopes=scopes)[1])

    def service(self, name, *scopes, **options):
        _, secret = create_service_token(actor=self.admin, service=name, scopes=scopes, **options)
        return Api(secret)

    def person(self, role, *scopes):
        member = self.members[role]
        return Api(create_personal_token(actor=self.owner, member=member, scopes=scopes)[1])

    def team(self, name, **things):
        """A team that owns `things`, as `give` names them, and has one member: a new viewer."""
        email = f"{name}@{self.tenant}.example"
        member = add_member(actor=self.owner, email=email, role=Role.VIEWER)
        team = set_team(actor=self.owner, name=name, members=[email])
        give(actor=self.owner, team=team, **things)
        return team, member

    def add_skill(self, name, body="Check the order, then refund it.", files=None, **front_matter):
        """Import an operator skill's next revision. `files` maps paths to text or bytes."""
        contents = {"SKILL.md": skill_md(name, body, **front_matter), **(files or {})}
        package = build_package(
            PackageFile(path, data if isinstance(data, bytes) else data.encode())
            for path, data in contents.items()
        )
        found = [Found(path=name, name=name, package=package, error=None)]
        [result] = importing.import_skills(actor=self.admin, found=found, force=True)
        assert result.status in {"created", "updated"}, result
        return self.revision(name)

    def publish(self, name, start=None, **edit):
        """The admin's own edit of a skill, made live at once."""
        live = self.revision(name).number
        preview = preview_change(
            actor=self.admin, name=name, expected_revision=live, start=start, edit=Edit(**edit)
        )
        return publish_change(actor=self.admin, preview=preview).revision

    def propose(self, name, text="Check the order, then refund it.", **body):
        """A pending create, or a patch of the live revision, from a session of its own."""
        skill = self.tenant.skills.filter(name=name).first()
        session = self.runtime.open()
        if skill is None:
            reply = session.create(name, text, **body)
        else:
            reply = session.patch(name, skill.live.number, text, **body)
        return Proposal.objects.get(pk=ok(reply, 202)["id"])

    def approve(self, proposal):
        return decide(
            actor=self.operator, proposal_id=proposal.id, decision="approve", digest=proposal.digest
        )

    def add_agent_skill(self, name, text="Check the order, then refund it.", **body):
        """Propose and approve an agent skill's next revision."""
        return self.approve(self.propose(name, text, **body)).revision

    def enable(self, *references, agent="support", **budgets):
        return set_agent(actor=self.admin, name=agent, skills=references, budgets=budgets)

    def revision(self, reference):
        return find_revision(self.tenant, Reference.parse(reference))

    def archive(self, reference):
        withdraw.archive(actor=self.admin, revision=self.revision(reference))

    def quarantine(self, reference, reason="It gives harmful advice."):
        withdraw.quarantine(actor=self.admin, revision=self.revision(reference), reason=reason)

    def switch(self, **wanted):
        """Such as `second_person=True`."""
        named = {Switch[key.upper()]: on for key, on in wanted.items()}
        self.tenant.switches = set_switches(actor=self.owner, wanted=named).switches

    def events(self, action):
        return list(self.tenant.events.filter(action=action).order_by("id"))
