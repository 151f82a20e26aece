import pytest
from django.test import Client
from django.utils import timezone

from accounts import members
from accounts.members import add_member, find_member
from accounts.models import Invitation, Role, User
from actions.revoke import remove_member
from core.refusals import Refusal
from tests.console.people.conftest import invite, join, sign_in, who
from tests.world import PASSWORD, race

NEW = "new@example.com"
OTHER_PASSWORD = "a different long password"


def test_a_link_works_once_and_is_shown_once(world, as_admin, client):
    link = invite(as_admin, "New@Example.com ")
    assert link not in as_admin.get("/t/acme/members").text
    assert link.rpartition("/")[2] not in str(Invitation.objects.values())

    assert join(client, link).url == "/t/acme/inbox"
    assert client.get("/t/acme/inbox").status_code == 200
    assert find_member(world.tenant, NEW).role == Role.OPERATOR
    assert world.events("member.added")[-1].data["invited_by"] == "admin@acme.example"
    assert join(Client(), link).status_code == 404


def test_of_two_who_race_for_a_link_one_joins(transactional_db, world):
    _, secret = members.invite(actor=world.admin, email=NEW, role=Role.VIEWER)

    def accept():
        try:
            return members.accept_with_new_account(secret=secret, password=PASSWORD).role
        except Refusal as refusal:
            return refusal.code

    assert sorted(race(accept, accept)) == ["not_found", "viewer"]
    assert User.objects.filter(email=NEW).count() == 1


@pytest.mark.parametrize("ending", ["expired", "withdrawn", "replaced", "added"])
def test_an_ended_link_says_so(world, as_admin, client, ending):
    link = invite(as_admin, NEW)
    match ending:
        case "expired":
            Invitation.objects.update(expires_at=timezone.now())
        case "withdrawn":
            as_admin.post(f"/t/acme/invitations/{Invitation.objects.get().pk}/withdraw")
        case "replaced":
            invite(as_admin, NEW)
        case "added":
            add_member(actor=world.owner, email=NEW, role=Role.VIEWER)
    assert "Ask an admin for a new link" in join(client, link).text
    assert who(client) is None


def test_a_weak_or_mistyped_password_leaves_the_link_unused(as_admin, client):
    link = invite(as_admin, NEW)
    assert "at least 12 characters" in join(client, link, "short").text
    assert "differ" in client.post(link, {"password": PASSWORD, "again": OTHER_PASSWORD}).text
    assert join(client, link).status_code == 302


@pytest.mark.parametrize(
    ("email", "problem"), [("viewer@acme.example", "already a member"), ("x", "not an e-mail")]
)
def test_a_bad_address_is_named_on_the_form(as_admin, email, problem):
    page = as_admin.post("/t/acme/members/invite", {"email": email, "role": "viewer"})
    assert problem in page.text


def test_someone_with_an_account_joins_with_it(as_admin, as_stranger, client):
    link = invite(as_admin, "admin@globex.example")
    assert link.endswith(join(client, link).url)
    assert "Join acme</button>" in client.get(link).text
    assert as_admin.post(link).status_code == 403

    assert as_stranger.post(link).url == "/t/acme/inbox"
    assert 'href="/t/globex"' in as_stranger.get("/t/acme/inbox").text


def test_an_admin_cannot_take_over_an_account_of_another_tenant(as_admin, other_world):
    squatter, owner = Client(), Client()
    join(squatter, invite(as_admin, "admin@globex.example"), OTHER_PASSWORD)
    assert squatter.get("/t/acme/inbox").status_code == 200
    assert squatter.get("/t/globex/inbox").status_code == 404

    sign_in(owner, "admin@globex.example")
    assert who(owner) == str(other_world.admin.user_id)


@pytest.mark.parametrize("way", ["invitation", "command"])
def test_an_admin_cannot_claim_an_address_first(as_admin, as_stranger, other_world, way):
    squatter, owner = Client(), Client()
    join(squatter, invite(as_admin, NEW), OTHER_PASSWORD)
    if way == "invitation":
        join(Client(), invite(as_stranger, NEW, tenant="globex"))
    else:
        add_member(actor=other_world.owner, email=NEW, role=Role.ADMIN, password=PASSWORD)

    sign_in(owner, NEW)
    assert owner.get("/t/globex/inbox").status_code == 200
    assert squatter.get("/t/globex/inbox").status_code == 404


def test_a_lost_password_is_replaced_by_inviting_again(world, as_admin):
    before, after = Client(), Client()
    join(before, invite(as_admin, NEW))
    remove_member(actor=world.admin, member_id=find_member(world.tenant, NEW).pk)
    join(after, invite(as_admin, NEW), OTHER_PASSWORD)

    assert after.get("/t/acme/inbox").status_code == 200
    assert before.get("/t/acme/inbox").url.startswith("/account/sign-in")
    assert User.objects.filter(email=NEW).count() == 1
