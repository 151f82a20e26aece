"""An actor who loses their role or token after the door has let them in changes nothing."""

import threading
import time

import pytest
from django.db import transaction

from accounts.members import add_member
from accounts.models import Role, Token
from actions.decide import decide
from actions.erase import erase_session
from actions.revoke import change_role, remove_member, revoke_token
from core.refusals import Refusal
from learning.reviews.admission import report_run
from tests.world import race


def approve(actor, proposal):
    decide(actor=actor, proposal_id=proposal.id, decision="approve", digest=proposal.digest)


def take_away(world, how):
    member = world.members[Role.OPERATOR]
    if how == "removed":
        remove_member(actor=world.admin, member_id=member.pk)
    elif how == "demoted":
        change_role(actor=world.admin, member_id=member.pk, role=Role.VIEWER)
    else:
        revoke_token(actor=world.admin, token=Token.objects.get(user=member.user))


@pytest.mark.parametrize(
    ("door", "how", "code"),
    [
        ("console", "removed", "role_missing"),
        ("console", "demoted", "role_missing"),
        ("api", "demoted", "unauthenticated"),
        ("api", "revoked", "unauthenticated"),
    ],
)
def test_a_decision_begun_before_is_refused(world, door, how, code):
    proposal = world.propose("refunds")
    actor = world.operator if door == "console" else world.approver.actor
    take_away(world, how)
    with pytest.raises(Refusal) as refusal:
        approve(actor, proposal)
    assert refusal.value.code == code
    assert (world.tenant.proposals.get().status, world.tenant.skills.count()) == ("pending", 0)


def test_a_former_admin_changes_nothing(world):
    add_member(actor=world.owner, email="second@acme.example", role=Role.ADMIN)
    change_role(actor=world.admin, member_id=world.members[Role.ADMIN].pk, role=Role.OPERATOR)
    for write in (world.enable, lambda: world.service("bot", "session.write")):
        with pytest.raises(Refusal, match="no longer have the admin role"):
            write()
    assert (world.tenant.agents.get().version.number, world.tenant.services.count()) == (1, 1)


def test_a_revoked_service_neither_reports_nor_erases(world):
    actor, session = world.runtime.actor, world.runtime.open()
    revoke_token(actor=world.admin, token=Token.objects.get(pk=actor.token_id))
    with pytest.raises(Refusal, match="revoked"):
        report_run(actor=actor, session_id=session.id, run_id="r", status="failed", tool_calls=0)
    with pytest.raises(Refusal, match="revoked"):
        erase_session(actor=actor, session_id=session.id)
    stored = world.tenant.sessions.get()
    assert (stored.erased_at, stored.runs.count()) == (None, 0)


@pytest.mark.parametrize("how", ["removed", "demoted", "revoked"])
def test_a_write_waits_for_a_removal_that_has_not_committed(transactional_db, world, how):
    proposal, taken = world.propose("refunds"), threading.Event()
    actor = world.approver.actor if how == "revoked" else world.operator

    def slowly():
        with transaction.atomic():
            take_away(world, how)
            taken.set()
            time.sleep(0.3)

    def meanwhile():
        assert taken.wait(30)
        with pytest.raises(Refusal):
            approve(actor, proposal)

    race(slowly, meanwhile)
    assert world.events("proposal.approved") == []
