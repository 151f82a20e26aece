"""Filling the demo's tenant through the real services."""

from collections.abc import Callable

from accounts.actors import Actor
from accounts.members import add_member
from accounts.models import Role, Tenant
from accounts.tenants import create_tenant
from accounts.tokens import RUNTIME_SCOPES, authenticate, create_service_token
from skillsplatform.demo import connections, improvements, outcomes, proposals, story, teams, trials
from skillsplatform.demo.story import Demo
from skillsplatform.tasks import count_outcomes

TENANT = "demo"
ADMIN = "admin@example.com"
OPERATOR = "operator@example.com"

STEPS: list[Callable[[Demo], None]] = [
    connections.add_audit_webhook,
    story.import_examples,
    story.set_agents,
    story.learn_a_skill,
    story.leave_proposals,
    trials.try_for_the_gate,  # Before the evidence that passes, since the newest counts.
    outcomes.fill,
    story.use_skills,
    proposals.propose_flagged_and_denied,
    trials.try_rivals,
    trials.try_live_skills,
    improvements.improve_a_skill,
    proposals.propose_each_kind,
    teams.share_the_library,
    connections.apply_repository,
    connections.follow_a_third_party,
    story.quarantine_a_revision,
    connections.connect_computers,
    connections.record_deliveries,
    lambda demo: count_outcomes(),  # Last, so that it counts what the other steps did.
]


def fill(password: str) -> None:
    tenant = create_tenant(TENANT, evaluation=True)
    owner = Actor.command(tenant)
    admin = add_member(actor=owner, email=ADMIN, role=Role.ADMIN, password=password)
    operator = add_member(actor=owner, email=OPERATOR, role=Role.OPERATOR)
    operator.user.password = admin.user.password  # The same one, without a second slow hash.
    operator.user.save()
    demo = Demo(
        tenant=tenant,
        admin=Actor.member(admin),
        operator=Actor.member(operator),
        runtime=authenticate(new_token(tenant, "shop-runtime")),
    )
    for step in STEPS:
        step(demo)


def new_token(tenant: Tenant, service: str) -> str:
    owner = Actor.command(tenant)
    return create_service_token(actor=owner, service=service, scopes=RUNTIME_SCOPES)[1]
