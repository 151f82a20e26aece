"""Every call of the API: the scope that it needs, and a body that is valid where it is made."""

import io
from dataclasses import dataclass

from django.test.client import MULTIPART_CONTENT

from outcomes.evidence import running
from outcomes.evidence.planning import comparison_for, declare
from tests.approvals.rollout.evidence import LABELS, PASSING
from tests.outcomes.trials.bench import Bench, cases
from tests.walks.routes import all_routes
from tests.world import ok, skill_md


@dataclass(frozen=True)
class Needs:
    scope: str
    body: dict | None = None
    file: tuple[str, bytes] | None = None
    also: tuple[str, ...] = ()
    """Further scopes, all of which it needs."""
    person: bool = False
    """No service may, whatever its scopes."""
    proposer: bool = False
    """Whoever proposed it may too, with any scope."""

    @property
    def scopes(self):
        return {self.scope, *self.also}

    def send(self, api, method, address):
        address = address.removeprefix("/api/v1")
        if self.file is None:
            return api.request(method, address, self.body)
        upload = io.BytesIO(self.file[1])
        upload.name = self.file[0]
        form = {**(self.body or {}), "file": upload}
        return api.request(method, address, form, content_type=MULTIPART_CONTENT)


READ = Needs("library.read")
INSTALL = Needs("skill.install")
SESSION = Needs("session.write")
RUNNER = Needs("trial.run")
ADMIN = Needs("tenant.admin")
PERSON = Needs("tenant.admin", person=True)
_CREATE = {"operation": "create", "name": "new", "summary": "New.", "skill_md": skill_md("new")}
_ATTESTED = {"run_id": "run", "invocation_id": "call", "origin_trust": "user"}
_CHANGE = {"summary": "A fix.", "expected_revision": 2, "files": {"notes.md": "Notes."}}

_TREE = '{"remote": "local:", "skills": {"new": ""}}'
_REPORT = {"status": "failed", "tool_calls": 0}
_CANARY = {"agent": "support", "candidate": "refunds@1", "percent": 10}

# These take no token, or one that is a workstation's. A test of their own walks them.
WITHOUT_SCOPE = {
    "post logins",
    "post logins/token",
    "get workstation",
    "delete workstation",
    "put sync/held",
    "put sync/other-skills",
}
CALLS = {
    "post sessions": Needs("session.write", {"agent": "helpdesk"}),
    "get sessions/{id}": SESSION,
    "delete sessions/{id}": Needs("session.erase"),
    "post sessions/{id}/load": Needs("session.write", {"name": "refunds"}),
    "post sessions/{id}/unload": Needs("session.write", {"name": "refunds"}),
    "get sessions/{id}/packages/{name}": SESSION,
    "post sessions/{id}/manage": Needs("skill.write", _CREATE | _ATTESTED),
    "put sessions/{id}/runs/{run_id}": Needs("session.write", _REPORT),
    "put sessions/{id}/runs/{run_id}/scores/{name}": Needs("session.write", {"value": 1}),
    "put scores/{name}": Needs("session.write", {"value": 1, "run_id": "scored"}),
    "get workstations": READ,
    "post sync": Needs("session.write", {"agent": "helpdesk"}),
    "get sync/packages/{name}/{number}": SESSION,
    "post sync/sessions": Needs(
        "session.write", {"agent": "helpdesk", "external_id": "talk", "skills": ["refunds@1"]}
    ),
    "post sessions/{id}/uses": Needs("session.write", {"name": "refunds"}),
    "post trials/work": Needs("trial.run", {}),
    "post trials/work/{id}/renew": RUNNER,
    "put trials/work/{id}/answer": Needs("trial.run", {"answer": "30 days."}),
    "get sessions/trial-{id}": RUNNER,
    "post sessions/trial-{id}/load": Needs("trial.run", {"name": "refunds"}),
    "post sessions/trial-{id}/unload": Needs("trial.run", {"name": "refunds"}),
    "get sessions/trial-{id}/packages/{name}": RUNNER,
    "put sessions/trial-{id}/runs/{run_id}": Needs("trial.run", _REPORT),
    "get approvals/{id}/trials": Needs("approval.read"),
    "post approvals/{id}/trials": Needs("approval.resolve", {"runner": "external"}),
    "post skills/{name}/trials": Needs("trial.start", {"agent": "support", "runner": "external"}),
    "post agents/{agent}/trials": Needs("trial.start", {"kind": "skills", "runner": "external"}),
    "get agents/{agent}/folders": Needs("trial.start"),
    "post agents/{agent}/folders": Needs(
        "trial.start", {"runner": "external"}, ("SKILL.md", skill_md("new").encode())
    ),
    "post skills/{name}/improvements": Needs("approval.resolve", {"agent": "helpdesk"}),
    "get improvements/{id}": Needs("approval.read"),
    "post improvements/{id}/cancel": Needs("approval.resolve"),
    "post improvements/{id}/send": Needs("approval.resolve"),
    "get trials/{id}/cases": Needs("approval.read"),
    "get trials/{id}": Needs("approval.read"),
    "post trials/{id}/cancel": Needs("approval.resolve"),
    "get approvals": Needs("approval.read"),
    "get approvals/{id}": Needs("approval.read", proposer=True),
    "get approvals/{id}/diff": Needs("approval.read", proposer=True),
    "post approvals/{id}/decision": Needs(
        "approval.resolve", {"decision": "approve", "digest": "0" * 64}
    ),
    "get skills": READ,
    "post skills": Needs("skill.install", file=("SKILL.md", skill_md("new").encode())),
    "get skills/{name}": READ,
    "post skills/{name}/proposals": Needs("skill.propose", _CHANGE),
    "get skills/{name}/cases": INSTALL,
    "put skills/{name}/cases": Needs("skill.install", {"evals": cases(1)}),
    "delete cases/{case_id}": INSTALL,
    "get skills/{name}/revisions": READ,
    "get skills/{name}/revisions/{number}": READ,
    "get skills/{name}/revisions/{number}/files/{path}": READ,
    "post skills/{name}/revisions/{number}/archive": INSTALL,
    "post skills/{name}/revisions/{number}/quarantine": Needs("skill.install", {"reason": "Bad."}),
    "post skills/{name}/revisions/{number}/release": INSTALL,
    "post skills/{name}/retire": Needs("skill.install", also=("agent.write",)),
    "post apply": Needs("skill.install", {"tree": _TREE}, ("SKILL.md", skill_md("new").encode())),
    "get drift": READ,
    "get drift/agents": READ,
    "get skills/{name}/outcomes": READ,
    "get skills/{name}/suggestions": READ,
    "put skills/{name}/suggestions": Needs("tenant.admin", {"on": True}, person=True),
    "get outcomes": READ,
    "get agents": READ,
    "get agents/{agent}": READ,
    "put agents/{agent}": Needs("agent.write", {"skills": ["refunds"]}),
    "get agents/{agent}/versions": READ,
    "get canaries": READ,
    "post canaries": Needs("agent.write", _CANARY),
    "get canaries/{canary_id}": READ,
    "post canaries/{canary_id}/promote": Needs("agent.write"),
    "post canaries/{canary_id}/stop": Needs("agent.write"),
    "get evidence": READ,
    "post evidence": Needs("tenant.admin", LABELS, file=("pairs.csv", PASSING)),
    "get evidence/plans/{agent}": ADMIN,
    "post evidence/trials": Needs("tenant.admin", {"agent": "helpdesk", "runner": "builtin"}),
    "get evidence/trials/{id}": ADMIN,
    "put evidence/declaration": Needs("tenant.admin", LABELS, person=True),
    "get activations": READ,
    "post activations": Needs("tenant.admin", LABELS, person=True),
    "post activations/end": Needs("tenant.admin", LABELS, person=True),
    "get switches": READ,
    "put switches": Needs("tenant.admin", {"suggestions": True}, person=True),
    "get members": PERSON,
    "put members/{member_id}": Needs("tenant.admin", {"role": "admin"}, person=True),
    "get members/{member_id}": PERSON,
    "delete members/{member_id}": PERSON,
    "get teams": PERSON,
    "get teams/{team}": PERSON,
    "put teams/{team}": Needs("tenant.admin", {"members": []}, person=True),
    "delete teams/{team}": PERSON,
    "put owners": Needs("tenant.admin", {"team": "idle", "skills": ["refunds"]}, person=True),
    "get invitations": PERSON,
    "post invitations": Needs(
        "tenant.admin", {"email": "new@acme.example", "role": "admin"}, person=True
    ),
    "delete invitations/{invitation_id}": PERSON,
    "get tokens": PERSON,
    "post tokens": Needs("tenant.admin", {"service": "a", "scopes": ["audit.read"]}, person=True),
    "delete tokens/{token_id}": PERSON,
    "get audit": Needs("audit.read"),
    "get webhooks": ADMIN,
    "post webhooks": Needs("tenant.admin", {"url": "https://hooks.example/skills"}),
    "delete webhooks/{webhook_id}": ADMIN,
    "post webhooks/{webhook_id}/resume": ADMIN,
    "post webhooks/{webhook_id}/test": ADMIN,
    "get webhooks/{webhook_id}/deliveries": ADMIN,
    "post webhooks/{webhook_id}/deliveries/{delivery_id}/redeliver": ADMIN,
}


def furnish_for_calls(world, values):
    """What only the API has an address for: a synced session, and work that a runner holds."""
    world.enable("refunds@1")
    station = ok(world.runtime.post("/sync", {"agent": "support"}))
    held = [f"{skill['name']}@{skill['revision']}" for skill in station["offer"]["skills"]]
    body = {"agent": "support", "external_id": "synced", "skills": held}
    synced = ok(world.runtime.post("/sync/sessions", body), 201)

    ok(world.runtime.put(f"/sessions/{values['session_id'][0]}/runs/scored", _REPORT))

    bench = Bench(world)
    bench.answer_all()  # So that the work claimed below is this trial's.
    proposal = bench.proposal()
    trial = bench.start(proposal)
    work = bench.claim(world.service("runtime", "trial.run"))
    declare(actor=world.admin, **LABELS)
    comparison = comparison_for(world.tenant.agents.get(name="helpdesk"))
    for_gate = running.start(actor=world.admin, comparison=comparison, runner="builtin")
    return values | {
        "gate_trial_id": [for_gate.pk],
        "path": ["logo.png"],
        "run_id": ["scored"],
        "score": ["success"],
        "synced_id": [synced["id"]],
        "tried_id": [proposal.id],
        "trial_id": [trial.id],
        "work_id": [work.reply["id"]],
    }


def api_calls(names=CALLS):
    """Each call's name, its method and its route. With no `names`, every one."""
    for route in all_routes():
        if route.takes_tokens and route.pattern.startswith("api/v1/"):
            for method in ("get", "post", "put", "patch", "delete"):
                call = f"{method} {route.template.removeprefix('/api/v1/')}"
                if hasattr(route.view.cls, method) and (names is None or call in names):
                    yield call, method, route
