"""A tenant whose one agent has the shop's skill, and its trials, through the real services."""

import time

from django.db import transaction

from accounts.actors import Actor
from accounts.members import add_member
from accounts.models import Role, Scope, Tenant
from accounts.tenants import create_tenant
from accounts.tokens import authenticate, create_service_token
from actions.importing import import_skills
from approvals.models import Proposal
from benchmarks.real_model import shop
from outcomes.trials.lifecycle import try_proposal
from outcomes.trials.models import Trial
from outcomes.trials.planning import Options
from outcomes.trials.working import work_through
from skills.agents.versions import set_agent
from skills.models import Source
from skills.package import SKILL_MD, Found, PackageFile, build_package
from skillsplatform.demo.story import Demo

AGENT = "support"


@transaction.atomic
def tenant_named(slug: str) -> Demo:
    tenant = Tenant.objects.filter(slug=slug).first()
    if tenant is None:
        tenant = create_tenant(slug, evaluation=True)
        email = f"admin@{slug}.example"
        add_member(actor=Actor.command(tenant), email=email, role=Role.ADMIN, password=None)
    return _actors(tenant)


@transaction.atomic
def tenant_with(slug: str, skill_md: str, source: Source) -> Demo:
    made = tenant_named(slug)
    if made.tenant.agents.exists():
        return made
    set_agent(actor=made.admin, name=AGENT, skills=[])
    if source == Source.AGENT:
        made.decide(made.propose(AGENT, shop.NAME, "The rules.", skill_md))
    else:
        package = build_package([PackageFile(SKILL_MD, skill_md.encode())])
        list(import_skills(actor=made.admin, found=[Found(shop.NAME, shop.NAME, package, None)]))
    set_agent(actor=made.admin, name=AGENT, skills=[shop.NAME])
    return made


def _actors(tenant: Tenant) -> Demo:
    admin = Actor.member(tenant.memberships.get())
    scopes = [Scope.SESSION_WRITE, Scope.SKILL_WRITE]
    _, secret = create_service_token(actor=admin, service="runtime", scopes=scopes)
    return Demo(tenant=tenant, admin=admin, operator=admin, runtime=authenticate(secret))


def tried(made: Demo, proposal: Proposal) -> Trial:
    """Its one trial, run to the end. The skill is preloaded, so that a server can cache it."""
    trial = proposal.trials.first() or try_proposal(
        actor=made.admin, proposal_id=proposal.id, agent=AGENT, options=Options(preload=True)
    )
    return finished(trial)


def finished(trial: Trial) -> Trial:
    while (trial := work_through(trial)).is_running:
        time.sleep(5)
    return trial
