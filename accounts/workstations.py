"""Members' computers. Each is a service of its own, whose token also names its owner."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Service, Tenant, Token, Workstation
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from accounts.tokens import issue_workstation_token

HOSTS = {
    "claude-code": "Claude Code",
    "codex": "Codex",
    "gemini": "Gemini CLI",
    "opencode": "opencode",
}


@transaction.atomic
def sign_in(*, actor: Actor, name: str, computer: UUID) -> tuple[Workstation, str]:
    """The member's workstation and its token's secret. A computer that comes back is the same."""
    require(actor, Action.USE_CONSOLE)
    assert actor.user_id is not None
    lock_tenant(actor.tenant)
    own = Workstation.objects.filter(service__tenant=actor.tenant, owner=actor.user_id)
    workstation = own.filter(computer=computer).first() or own.create(
        service=_new_service(actor, name), owner_id=actor.user_id, name=name, computer=computer
    )
    audit.record(actor, "workstation.signed_in", workstation.pk)
    return workstation, issue_workstation_token(actor, workstation)


@transaction.atomic
def sign_out(*, actor: Actor) -> None:
    """Unlike revoking, this says nothing of theft, so what the computer proposed stays."""
    workstation = own_workstation(actor)
    token = Token.objects.filter(service=workstation.pk, revoked_at=None)
    token.select_for_update().first()
    audit.record(actor, "workstation.signed_out", workstation.pk, token=actor.token_id)
    token.update(revoked_at=timezone.now())


def own_workstation(actor: Actor, *, lock: bool = False) -> Workstation:
    if not actor.is_workstation:
        raise Refusal("scope_missing", "This needs a workstation's token, from skillsctl login.")
    rows = Workstation.objects.select_for_update(no_key=True) if lock else Workstation.objects
    return rows.get(service=actor.service_id)


def note_sync(actor: Actor, hosts: Sequence[str] | None) -> None:
    if actor.is_workstation:
        said = {} if hosts is None else {"hosts": sorted(set(hosts))}
        Workstation.objects.filter(pk=actor.service_id).update(synced_at=timezone.now(), **said)


def workstations_in(tenant: Tenant) -> QuerySet[Workstation]:
    """Each has `token_id`, which is None once it is signed out or revoked."""
    working = Token.objects.filter(service=OuterRef("service"), revoked_at=None)
    workstations = Workstation.objects.filter(service__tenant=tenant)
    rows: QuerySet[Workstation] = workstations.select_related("owner").annotate(
        token_id=Subquery(working.values("id")[:1])
    )
    return rows


def _new_service(actor: Actor, name: str) -> Service:
    """Sessions are shown under its name. No other service's can hold a space, so none clashes."""
    label = wanted = f"{actor.name} on {name}"
    number = 1
    while actor.tenant.services.filter(name=label).exists():
        number += 1
        label = f"{wanted} ({number})"
    return actor.tenant.services.create(name=label)
