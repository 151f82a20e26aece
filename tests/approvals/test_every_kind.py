"""What ends a proposal, and tells people of it, holds for all three kinds and for a retirement."""

import pytest
from django.utils import timezone

from accounts.models import Role
from accounts.tokens import authenticate, create_service_token
from actions.apply.planning import plan_apply
from actions.apply.writing import carry_out
from actions.revoke import revoke_token
from approvals.models import Proposal, ProposalText
from approvals.repositories.trees import Tree, read_remote
from skills import store
from skills.models import Draft
from skills.package import Found, build_package
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import ok, refused

Kind = Proposal.Kind


def follow(world, pipeline, name):
    """Apply a third party's repository that has only this skill, as it is in the library."""
    package = build_package(store.read_files(world.revision(name)))
    tree = Tree(
        remote=read_remote("https://git.example/vendor/skills.git"),
        third_party=True,
        skills={name: package.content_sha256},
        sent=[name],
        found=[Found("0", name, package, None)],
    )
    assert carry_out(actor=pipeline, plan=plan_apply(actor=pipeline, tree=tree))


@pytest.fixture(params=[*Kind, "retirement"])
def proposal(request, world):
    (world.add_agent_skill if request.param == Kind.AUTHORING else world.add_skill)("refunds")
    world.enable("refunds")
    if request.param == Kind.AUTHORING:
        world.propose("refunds", "Ask first.")
    elif request.param == Kind.CHANGE:
        ok(world.person(Role.VIEWER, "skill.propose").change("refunds", 1, {"a.md": "A\n"}), 202)
    elif request.param == "retirement":
        world.add_skill("returns")
        _, secret = create_service_token(actor=world.admin, service="ci", scopes=["skill.install"])
        for name in ("refunds", "returns"):
            follow(world, authenticate(secret), name)
        return Proposal.objects.pending().get(name="refunds", operation="archive")
    else:
        world.switch(suggestions=True)
        request.getfixturevalue("reviewer").suggestion()
    return Proposal.objects.pending().get(kind=request.param)


def assert_ended(world, proposal, status):
    admin = world.second_admin()
    approval = {"id": proposal.id, "digest": proposal.digest}
    reply = admin.decide(approval, "adopt" if proposal.is_suggestion else "approve")

    assert refused(reply, 409, "not_pending")["approval_status"] == status
    viewer = signed_in(world.members[Role.VIEWER].user)
    assert status.capitalize() in viewer.get(f"/t/acme/proposals/{proposal.id}").text
    assert str(proposal.id) in viewer.get(f"/t/acme/inbox/history?kind={proposal.kind}").text


def test_it_expires(world, proposal):
    Proposal.objects.update(expires_at=timezone.now())

    assert_ended(world, proposal, "expired")


def test_it_goes_stale_for_good(world, proposal):
    world.publish("refunds", files={"b.md": "B\n"})
    world.archive("refunds@2")

    assert_ended(world, proposal, "stale")


def test_revoking_its_token_cancels_it(world, proposal):
    revoke_token(actor=world.admin, token=proposal.token)

    assert_ended(world, proposal, "cancelled")


@pytest.mark.parametrize("proposal", [Kind.AUTHORING, Kind.SUGGESTION], indirect=True)
def test_erasing_its_session_cancels_it_and_takes_its_text(world, proposal):
    world.runtime.delete(f"/sessions/{proposal.session.parent_id or proposal.session_id}")

    assert_ended(world, proposal, "cancelled")
    assert not Draft.objects.filter(pk=proposal.draft_id).exists()
    assert not ProposalText.objects.filter(proposal=proposal).exists()


@pytest.mark.parametrize("proposal", [Kind.SUGGESTION], indirect=True)
def test_erasure_leaves_of_an_adopted_suggestion_only_what_the_admin_wrote(world, proposal):
    ok(world.second_admin().decide({"id": proposal.id, "digest": proposal.digest}, "adopt"))

    world.runtime.delete(f"/sessions/{proposal.session.parent_id}")

    assert [draft.proposal for draft in Draft.objects.all()] == [proposal.successor]
    assert set(Proposal.objects.values_list("summary", "run_id")) == {("", "")}
    assert "newest charge" in world.revision("refunds").body


@pytest.mark.parametrize("proposal", [Kind.CHANGE], indirect=True)
def test_removing_its_author_cancels_it_and_nothing_of_a_service(world, proposal):
    agents = world.propose("exchanges")
    admin = signed_in(world.members[Role.ADMIN].user)
    form = Form(admin, f"/t/acme/members/{world.members[Role.VIEWER].id}/remove")
    assert "1 pending proposal of theirs is cancelled" in form.page.text

    form.send()

    assert list(Proposal.objects.pending()) == [agents]
