"""Signing a computer in, after RFC 8628: it shows a code, and a member confirms that."""

import re
import secrets
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Refusal, require_label
from accounts.models import Login
from accounts.permissions import Action, require
from accounts.tokens import hashed
from accounts.workstations import sign_in

LIFETIME = timedelta(minutes=10)
MAX_WAITING = 100
"""From one address. Anyone may start a login, so this is what bounds the table."""
# With no vowels a code spells no word, and with no digits nothing is mistaken for one.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


@dataclass(frozen=True, slots=True)
class Granted:
    token: str
    tenant: str
    owner: str


def start_login(*, name: str, computer: UUID, address: str) -> tuple[Login, str]:
    """The login, and the secret with which its computer alone can collect the token."""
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
        code=_spelt("".join(secrets.choice(_LETTERS) for _ in range(8))),
        sha256=hashed(secret),
        name=name,
        computer=computer,
        address=address,
        expires_at=timezone.now() + LIFETIME,
    )
    return login, secret


def find_login(code: str, *, lock: bool = False) -> Login:
    """One that waits to be confirmed, by its code however that was typed."""
    waiting = _current().filter(code=_spelt(code), member=None)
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
    """None while nobody has confirmed it. The token is made here, so it is never stored."""
    logins = _current().filter(sha256=hashed(secret))
    login = logins.select_related("member__tenant", "member__user").first()
    if login is not None and login.member is None:
        return None
    with transaction.atomic():
        if login is None or login.member is None or not logins.delete()[0]:
            raise Refusal("not_found", "This login was refused, or has expired. Start another.")
        actor = Actor.member(login.member)
        _, token = sign_in(actor=actor, name=login.name, computer=login.computer)
    return Granted(token, actor.tenant.slug, actor.name)


def _current() -> QuerySet[Login]:
    return Login.objects.filter(expires_at__gt=timezone.now())


def _spelt(code: str) -> str:
    letters = re.sub("[^A-Z]", "", code.upper())
    return f"{letters[:4]}-{letters[4:]}"
