"""A review's words reach a person's skill only when an admin adopts them, as their author."""

import pytest
from django.db import IntegrityError, transaction

from accounts.models import Role
from approvals.models import Proposal
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import ok, refused, skill_md

DECIDING = ("approval.read", "approval.resolve")


@pytest.fixture
def approval(world, reviewer):
    world.add_skill("refunds")
    world.enable("refunds")
    world.switch(suggestions=True)
    reviewer.suggestion()
    return ok(world.approver.get("/approvals"))["results"][0]


@pytest.fixture
def admin(world):
    return world.person(Role.ADMIN, *DECIDING, "skill.install")


def test_suggestion_never_approved(world, admin, approval):
    for person in (world.approver, admin):
        refused(person.decide(approval), 403, "adopt_only")
        refused(person.decide(approval, "amend", files={"a.md": "A\n"}), 403, "adopt_only")
    form = Form(signed_in(world.members[Role.ADMIN].user), approval["url"], "approve")
    assert "never approved" in form.send(decision="approve").text
    refused(world.runtime.open().patch("refunds", 1, "Mine."), 403, "source_not_agent")
    with pytest.raises(IntegrityError), transaction.atomic():
        Proposal.objects.update(revision=world.revision("refunds"))

    assert world.revision("refunds").number == 1


def test_only_an_admin_adopts_and_is_then_its_author(world, admin, approval, settings):
    for person in (world.approver, world.person(Role.ADMIN, *DECIDING)):
        refused(person.decide(approval, "adopt"), 403, "scope_missing")
    form = Form(signed_in(world.members[Role.OPERATOR].user), approval["url"], "approve")
    assert "needs the admin role" in form.send().text
    settings.SKILLS_AUTHORING = False

    assert ok(admin.decide(approval, "adopt"))["revision"] == 2

    revision = world.revision("refunds")
    assert "newest charge" in revision.body
    assert (revision.principal, revision.trust) == (world.admin.name, "trusted_configuration")
    assert str(revision.proposal.follows_id) == approval["id"]
    assert ok(admin.decide(approval, "adopt"))["revision"] == 2


def test_an_adoption_may_start_with_an_edit(world, admin, approval):
    ok(admin.decide(approval, "adopt", files={"SKILL.md": skill_md("refunds", "My wording.")}))

    assert world.revision("refunds").body.strip() == "My wording."


def test_with_second_person_an_adoption_waits_for_another_admin(world, admin, approval):
    world.switch(second_person=True)
    page = signed_in(world.members[Role.ADMIN].user).get(approval["url"])
    assert "only someone else can deny it" in page.text

    adoption = ok(admin.get(f"/approvals/{ok(admin.decide(approval, 'adopt'))['successor']}"))

    assert (adoption["kind"], world.revision("refunds").number) == ("SKILL_CHANGE", 1)
    refused(admin.decide(adoption), 403, "second_person")
    assert ok(world.second_admin().decide(adoption))["revision"] == 2
