import pytest

from accounts.actors import Actor
from accounts.members import add_member
from accounts.models import Role
from actions.revoke import change_role, remove_member
from core.refusals import Refusal
from tests.console.people.conftest import invite
from tests.world import race


def address(world, role, change):
    return f"/t/acme/members/{world.members[role].pk}/{change}"


def test_a_new_role_counts_from_the_next_request(world, as_admin, as_viewer):
    assert as_viewer.get("/t/acme/members/invite").status_code == 403
    as_admin.post(address(world, Role.VIEWER, "role"), {"role": "admin"})
    assert as_viewer.get("/t/acme/members/invite").status_code == 200
    [event] = world.events("member.role_changed")
    assert (event.subject, event.data) == (
        "viewer@acme.example",
        {"role": "admin", "was": "viewer"},
    )


def test_a_removed_member_is_shut_out_and_told_why(world, as_admin, as_viewer):
    as_admin.post(address(world, Role.VIEWER, "remove"))
    assert as_viewer.get("/t/acme/inbox").status_code == 404
    assert "You belong to no tenant" in as_viewer.get("/").text


@pytest.mark.parametrize("change", ["role", "remove"])
def test_the_last_admin_stays(world, as_admin, change):
    page = as_admin.post(address(world, Role.ADMIN, change), {"role": "viewer"}, follow=True)
    assert "is the only admin" in page.text
    assert world.tenant.memberships.filter(role=Role.ADMIN).count() == 1


def test_of_two_admins_who_remove_each_other_one_stays(transactional_db, world):
    first = world.members[Role.ADMIN]
    second = add_member(actor=world.owner, email="second@acme.example", role=Role.ADMIN)

    def removal(by, member):
        def remove():
            try:
                remove_member(actor=Actor.member(by), member_id=member.pk)
            except Refusal as refusal:
                return refusal.code
            return "removed"

        return remove

    assert sorted(race(removal(first, second), removal(second, first))) == ["last_admin", "removed"]


def test_getting_a_role_back_revives_no_token(world):
    reader = world.person(Role.OPERATOR, "approval.read")
    member = world.members[Role.OPERATOR]
    for role in (Role.VIEWER, Role.OPERATOR):
        change_role(actor=world.admin, member_id=member.pk, role=role)
    assert world.approver.get("/approvals").status_code == 401
    assert reader.get("/approvals").status_code == 200

    remove_member(actor=world.admin, member_id=member.pk)
    add_member(actor=world.owner, email=member.user.email, role=Role.OPERATOR)
    assert reader.get("/approvals").status_code == 401


def test_a_former_admin_cannot_return_by_their_own_invitation(world, as_admin, client):
    link = invite(as_admin, "spare@acme.example", "admin")
    add_member(actor=world.owner, email="second@acme.example", role=Role.ADMIN)
    remove_member(actor=world.owner, member_id=world.members[Role.ADMIN].pk)
    assert client.get(link).status_code == 404
