"""Members' computers: signing one in with a code, as RFC 8628 describes, and what each reports.

Its "other skills" are those that no sync wrote. They are kept only while tenant and owner agree.
"""

import json
import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Login, OtherSkill, Tenant, Token, Workstation
from accounts.permissions import Action, may, require
from accounts.tenants import Switch, lock_tenant
from accounts.tokens import hashed, issue_workstation_token
from core.refusals import Refusal, require_label
from core.statements import touch

HOSTS = {
    "claude-code": "Claude Code",
    "codex": "Codex",
    "gemini": "Gemini CLI",
    "opencode": "opencode",
}

MAX_OTHER_SKILLS = 2_000
LIFETIME = timedelta(minutes=10)
MAX_WAITING = 100
"""The most logins that may wait from one address. Anyone may start one, so they are bounded."""
# With no vowels a code spells no word, and with no digits nothing is mistaken for one.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


@transaction.atomic
def sign_in(*, actor: Actor, name: str, computer: UUID) -> tuple[Workstation, str]:
    """Return the member's workstation and its token's secret. A known computer keeps its row."""
    require(actor, Action.USE_CONSOLE)
    assert actor.user_id is not None
    lock_tenant(actor.tenant)
    own = Workstation.objects.filter(service__tenant=actor.tenant, owner=actor.user_id)
    workstation = own.filter(computer=computer).first() or own.create(
        service=actor.tenant.services.create(name=_service_name(actor, name)),
        owner_id=actor.user_id,
        name=name,
        computer=computer,
    )
    if workstation.name != name:
        workstation.name, workstation.service.name = name, _service_name(actor, name)
        workstation.save(update_fields=["name"])
        workstation.service.save(update_fields=["name"])
    audit.record(actor, "workstation.signed_in", workstation.pk)
    return workstation, issue_workstation_token(actor, workstation)


@transaction.atomic
def sign_out(*, actor: Actor) -> None:
    """End a workstation's token. Unlike revoking it, this keeps what the computer proposed."""
    workstation = own_workstation(actor)
    OtherSkill.forget(Workstation.objects.filter(pk=workstation.pk))
    token = Token.objects.filter(service=workstation.pk, revoked_at=None)
    token.select_for_update().first()
    audit.record(actor, "workstation.signed_out", workstation.pk, token=actor.token_id)
    token.update(revoked_at=timezone.now())


def own_workstation(actor: Actor, *, lock: bool = False) -> Workstation:
    if not actor.is_workstation:
        raise Refusal("scope_missing", "This needs a workstation's token, from skillsctl login.")
    rows = Workstation.objects.select_for_update(no_key=True) if lock else Workstation.objects
    return rows.get(service=actor.service_id)


def note_sync(actor: Actor, hosts: Sequence[str] | None, other_skills: str) -> str:
    """Note a sync, and return whether its other skills are `unasked`, `wanted` or `known`.

    A report of them is deleted as soon as a sync does not repeat its digest, so that an owner who
    withdraws while the server is away needs no call of their own.
    """
    if not actor.is_workstation:
        return "unasked"
    assert actor.service_id is not None
    named = None if hosts is None else sorted(set(hosts))
    as_json = None if named is None else json.dumps(named)
    as_before = partial(_having_said, key=actor.service_id, hosts=as_json, digest=other_skills)
    if not (same := touch(Workstation, "synced_at", as_before)):
        said = {"synced_at": timezone.now()} | ({} if named is None else {"hosts": named})
        own = Workstation.objects.filter(pk=actor.service_id)
        with transaction.atomic():
            if not (same := bool(own.filter(other_skills_digest=other_skills).update(**said))):
                own.update(**said)
                OtherSkill.forget(own)
    if not Switch.OTHER_SKILLS.is_on(actor.tenant):
        return "unasked"
    return "known" if same and other_skills else "wanted"


@transaction.atomic
def report_other_skills(*, actor: Actor, digest: str, skills: Iterable[Mapping[str, str]]) -> None:
    """Replace what a workstation has reported. Each later sync must repeat `digest` to keep it."""
    tenant = lock_tenant(actor.tenant)
    workstation = own_workstation(actor, lock=True)
    actor.require_authority()
    if not Switch.OTHER_SKILLS.is_on(tenant):
        raise Refusal("invalid_request", f"{tenant} does not ask for other skills.")
    workstation.other_skills.all().delete()
    OtherSkill.objects.bulk_create(OtherSkill(workstation=workstation, **each) for each in skills)
    workstation.other_skills_digest = digest
    workstation.save(update_fields=["other_skills_digest"])


def readable_other_skills(actor: Actor) -> QuerySet[OtherSkill]:
    """Return the other skills on the person's own computers, or on all for an operator or admin."""
    if not Switch.OTHER_SKILLS.is_on(actor.tenant):
        return OtherSkill.objects.none()
    rows = OtherSkill.objects.filter(workstation__service__tenant=actor.tenant)
    if may(actor, Action.READ_WORKSTATION_RUNS):
        return rows
    return rows.filter(workstation__owner=actor.user_id)


def workstations_in(tenant: Tenant) -> QuerySet[Workstation]:
    """Return the tenant's workstations, each with its working token's `token_id` or None."""
    working = Token.objects.filter(service=OuterRef("service"), revoked_at=None)
    workstations = Workstation.objects.filter(service__tenant=tenant)
    rows: QuerySet[Workstation] = workstations.select_related("owner").annotate(
        token_id=Subquery(working.values("id")[:1])
    )
    return rows


@dataclass(frozen=True, slots=True)
class Granted:
    token: str
    tenant: str
    owner: str


def start_login(*, name: str, computer: UUID, address: str) -> tuple[Login, str]:
    """Return a new login, and the secret with which its computer alone can collect the token."""
    name = require_label("A computer's name", name, most=64)
    Login.objects.filter(expires_at__lte=timezone.now()).delete()
    if Login.objects.filter(address=address).count() >= MAX_WAITING:
        raise Refusal(
            "rate_limited",
            "Too many logins from this address wait to be confirmed. Try again in ten minutes.",
            retry_after=int(LIFETIME.total_seconds()),
        )
    secret = secrets.token_hex(24)
    login = Login.objects.create(
        code=_format_code("".join(secrets.choice(_LETTERS) for _ in range(8))),
        sha256=hashed(secret),
        name=name,
        computer=computer,
        address=address,
        expires_at=timezone.now() + LIFETIME,
    )
    return login, secret


def find_login(code: str, *, lock: bool = False) -> Login:
    """Return the login that waits to be confirmed, by its code however that was typed."""
    waiting = _unexpired_logins().filter(code=_format_code(code), member=None)
    login = (waiting.select_for_update() if lock else waiting).first()
    if login is None:
        raise Refusal(
            "invalid_request",
            "No computer is waiting with this code: it is mistyped, used or over ten minutes "
            "old. Check it, or run skillsctl login again.",
        )
    return login


@transaction.atomic
def confirm_login(*, actor: Actor, code: str) -> Login:
    require(actor, Action.USE_CONSOLE)
    actor.require_authority()
    login = find_login(code, lock=True)
    login.member = actor.tenant.memberships.get(user=actor.user_id)
    login.save(update_fields=["member"])
    return login


@transaction.atomic
def refuse_login(*, actor: Actor, code: str) -> None:
    require(actor, Action.USE_CONSOLE)
    find_login(code, lock=True).delete()


def collect_login(*, secret: str) -> Granted | None:
    """Make and return the login's token, which is never stored, or None until it is confirmed."""
    logins = _unexpired_logins().filter(sha256=hashed(secret))
    login = logins.select_related("member__tenant", "member__user").first()
    if login is not None and login.member is None:
        return None
    with transaction.atomic():
        if login is None or login.member is None or not logins.delete()[0]:
            raise Refusal("not_found", "This login was refused, or has expired. Start another.")
        actor = Actor.member(login.member)
        _, token = sign_in(actor=actor, name=login.name, computer=login.computer)
    return Granted(token, actor.tenant.slug, actor.name)


def _having_said(key: UUID, hosts: str | None, digest: str) -> QuerySet[Workstation, Any]:
    rows = Workstation.objects.filter(pk=key, other_skills_digest=digest)
    if hosts is not None:
        rows = rows.alias(named=Cast("hosts", TextField())).filter(named=hosts)
    return rows.values_list("pk")


def _service_name(actor: Actor, name: str) -> str:
    """Return a name for a workstation's service, with a space so that it is no runtime's."""
    label = wanted = f"{actor.name} on {name}"
    number = 1
    while actor.tenant.services.filter(name=label).exists():
        number += 1
        label = f"{wanted} ({number})"
    return label


def _unexpired_logins() -> QuerySet[Login]:
    return Login.objects.filter(expires_at__gt=timezone.now())


def _format_code(code: str) -> str:
    letters = re.sub("[^A-Z]", "", code.upper())
    return f"{letters[:4]}-{letters[4:]}"
