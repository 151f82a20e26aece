"""What ends, pauses and stays findable when a member leaves or loses a role."""

from accounts.members import invite
from accounts.models import Role
from accounts.tokens import create_service_token
from actions.revoke import change_role, remove_member
from skillsplatform.integrations.notices import channels
from skillsplatform.integrations.webhooks import delivering, managing
from tests.console.conftest import signed_in
from tests.world import ok, skill_md


def test_a_lower_role_cancels_the_proposals_of_the_token_that_it_revokes(world):
    world.add_skill("refunds")
    api = world.person(Role.OPERATOR, "approval.resolve", "skill.propose")
    ok(api.change("refunds", 1, {"SKILL.md": skill_md("refunds", "New.")}), 202)

    change_role(actor=world.admin, member_id=world.members[Role.OPERATOR].id, role=Role.VIEWER)

    assert world.tenant.proposals.get().status == "cancelled"


def test_a_removed_admins_outlets_pause_until_they_are_resumed(world):
    other = signed_in(world.tenant.memberships.get(user=world.second_admin().actor.user_id).user)
    hook, _ = managing.add_webhook(actor=world.admin, url="https://hooks.invalid/skills")
    address = "https://hooks.slack.com/services/T000/B000/XXXX"
    channel = channels.add_channel(actor=world.admin, name="approvals", address=address)
    token, _ = create_service_token(actor=world.admin, service="deploy", scopes=["library.read"])
    remove = f"/t/acme/members/{world.members[Role.ADMIN].id}/remove"
    assert all(name in other.get(remove).text for name in (hook.url, "approvals", token.hint))

    other.post(remove, {"revoke": token.id})

    assert [t.service.name for t in world.tenant.tokens.exclude(revoked_at=None)] == ["deploy"]
    assert delivering.deliver_due() == []
    assert hook.deliveries.exists()
    assert "Paused" in other.get("/t/acme/notices").text
    other.post(f"/t/acme/webhooks/{hook.id}/resume")
    other.post(f"/t/acme/notices/{channel.id}/resume")
    assert not world.tenant.webhooks.get().paused
    assert not world.tenant.channels.get().paused


def test_someone_who_is_invited_is_told_to_open_their_link(world, as_viewer):
    remove_member(actor=world.admin, member_id=world.members[Role.VIEWER].id)
    assert "Ask a tenant" in as_viewer.get("/").text

    invite(actor=world.admin, email=world.viewer.name, role=Role.VIEWER)

    assert "has invited you to acme" in as_viewer.get("/").text
