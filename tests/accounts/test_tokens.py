from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Membership, Role, Token
from accounts.tokens import create_personal_token, create_service_token
from actions.revoke import revoke_token
from core.refusals import Refusal
from tests.world import Api, ok, refused


def token_of(api):
    return Token.objects.get(pk=api.actor.token_id)


def test_only_a_hash_and_a_hint_are_stored(world):
    secret = world.runtime.secret

    assert secret.startswith("skp_")
    assert secret[10:] not in str([*Token.objects.values(), *world.tenant.events.values()])


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer skp_wrong", "Basic YTpi", "Bearer é"])
def test_a_missing_or_wrong_token_is_unauthenticated(client, db, header):
    reply = client.get("/api/v1/approvals", headers={"Authorization": header} if header else {})

    refused(reply, 401, "unauthenticated")
    assert reply["WWW-Authenticate"] == "Bearer"


def test_a_revoked_token_stops_at_once(world, transactional_db):
    session = world.runtime.open()

    revoke_token(actor=world.admin, token=token_of(world.runtime))

    assert "revoked" in refused(world.runtime.get(session.path), 401, "unauthenticated")["detail"]


def test_an_expired_token_stops(world, monkeypatch):
    end = timezone.now() + timedelta(hours=1)
    runtime = world.service("brief", "session.write", expires_at=end)
    session = runtime.open()

    monkeypatch.setattr(timezone, "now", lambda: end)

    assert "expired" in refused(runtime.get(session.path), 401, "unauthenticated")["detail"]


def test_a_personal_token_stops_when_its_owner_loses_the_role(world):
    ok(world.approver.get("/approvals"))

    Membership.objects.filter(role=Role.OPERATOR).update(role=Role.VIEWER)

    refused(world.approver.get("/approvals"), 401, "unauthenticated")


def test_use_is_noted(world):
    token, secret = create_service_token(actor=world.admin, service="a", scopes=["session.write"])
    assert token.last_used_at is None

    Api(secret).open()

    token.refresh_from_db()
    assert token.last_used_at is not None


def test_a_token_is_never_more_than_its_maker(world, other_world):
    viewer, operator = world.members[Role.VIEWER], world.members[Role.OPERATOR]
    with pytest.raises(Refusal, match="needs the operator role"):
        create_personal_token(actor=world.viewer, member=viewer, scopes=["approval.resolve"])
    with pytest.raises(Refusal, match="made by its owner"):
        create_personal_token(actor=world.admin, member=operator, scopes=["approval.resolve"])
    with pytest.raises(Refusal, match="needs the admin role"):
        create_service_token(actor=world.operator, service="a", scopes=["session.write"])
    with pytest.raises(Refusal, match="needs the admin role"):
        revoke_token(actor=world.operator, token=token_of(world.runtime))
    with pytest.raises(Refusal, match="no such token"):
        revoke_token(actor=other_world.admin, token=token_of(world.runtime))
