import re
from datetime import timedelta

from django.utils import timezone

from accounts.models import Token
from tests.world import Api


def make(client, kind, **form):
    page = client.post(f"/t/acme/tokens/{kind}", form)
    assert "no-store" in page["Cache-Control"]
    return Api(re.search(r"skp_\w{48}", page.text)[0])


def test_a_service_token_is_shown_once_and_keeps_to_its_agent(world, as_admin):
    world.enable(agent="billing")
    api = make(
        as_admin, "service", service="bot", scopes="session.write", agents=["billing"], expires_at=7
    )
    assert api.post("/sessions", {"agent": "billing"}).status_code == 201
    assert api.post("/sessions", {"agent": "support"}).status_code == 404

    listing = as_admin.get("/t/acme/tokens")
    token = listing.context["page"].rows[0]
    assert token.hint in listing.text
    assert api.secret not in listing.text
    assert token.last_used_at is not None
    assert timedelta(days=6) < token.expires_at - timezone.now() <= timedelta(days=7)


def test_a_bad_service_name_is_named_on_the_form(as_admin):
    page = as_admin.post("/t/acme/tokens/service", {"service": "My Bot", "scopes": "skill.write"})
    assert "name must be 1 to 64 of a-z" in page.text
    assert 'value="My Bot"' in page.text


def test_the_form_sets_a_pipelines_scopes_apart_and_refuses_a_mix(as_admin):
    form = {"service": "ci", "scopes": ["session.write", "library.read"]}
    page = as_admin.post("/t/acme/tokens/service", form).text
    assert "cannot have both session.write and library.read" in page
    assert page.index("trial.run") < page.index("Or for a pipeline") < page.index("audit.read")
    pipeline = make(as_admin, "service", service="ci", scopes="audit.read")
    assert pipeline.get("/audit").status_code == 200


def test_a_viewer_makes_and_sees_only_tokens_of_their_own(world, as_viewer):
    refused = as_viewer.post("/t/acme/tokens/personal", {"scopes": "approval.resolve"})
    assert "skp_" not in refused.text
    api = make(as_viewer, "personal", scopes="approval.read")
    assert [token.id for token in as_viewer.get("/t/acme/tokens").context["page"]] == [
        api.actor.token_id
    ]
    assert (
        as_viewer.post(f"/t/acme/tokens/{world.runtime.actor.token_id}/revoke").status_code == 404
    )

    as_viewer.post(f"/t/acme/tokens/{api.actor.token_id}/revoke")
    assert api.get("/approvals").status_code == 401
    assert len(as_viewer.get("/t/acme/tokens?show=ended").context["page"]) == 1


def test_revoking_says_what_it_will_cancel_and_does(world, as_admin):
    proposal = world.propose("refunds")
    address = f"/t/acme/tokens/{proposal.token_id}/revoke"
    assert "Its 1 pending proposal is cancelled" in as_admin.get(address).text
    as_admin.post(address)
    proposal.refresh_from_db()
    assert proposal.status == "cancelled"
    assert world.runtime.post("/sessions", {"agent": "support"}).status_code == 401


def test_ended_tokens_are_listed_apart(world, as_admin):
    expired = world.runtime.actor.token_id
    Token.objects.filter(pk=expired).update(expires_at=timezone.now())
    active, ended = (
        [token.id for token in as_admin.get(f"/t/acme/tokens?show={show}").context["page"]]
        for show in ("", "ended")
    )
    assert (active, ended) == ([world.approver.actor.token_id], [expired])
