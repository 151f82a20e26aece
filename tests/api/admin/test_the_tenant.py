"""An admin's own token manages people, tokens and the gate. A service's cannot."""

import io

import pytest
from django.test.client import MULTIPART_CONTENT

from accounts.models import Role
from actions.revoke import revoke_token
from core.refusals import Refusal
from tests.approvals.rollout.evidence import FAILING, LABELS, PASSING
from tests.world import Api, ok, refused


@pytest.fixture
def admin(world):
    return world.person(Role.ADMIN, "tenant.admin", "library.read")


def upload(api, data):
    form = {**LABELS, "file": io.BytesIO(data)}
    return ok(api.post("/evidence", form, content_type=MULTIPART_CONTENT), 201)


def test_members_are_invited_changed_and_removed(world, admin, client):
    invited = ok(admin.post("/invitations", {"email": "New@acme.example", "role": "viewer"}), 201)
    assert "new@acme.example" in client.get(invited["url"]).text
    assert "url" not in ok(admin.get("/invitations"))["results"][0]
    assert admin.delete(f"/invitations/{invited['id']}").status_code == 204
    assert client.get(invited["url"]).status_code == 404

    ids = {member["role"]: member["id"] for member in ok(admin.get("/members"))["results"]}
    assert ok(admin.put(f"/members/{ids['operator']}", {"role": "viewer"}))["role"] == "viewer"
    refused(world.approver.get("/approvals"), 401, "unauthenticated")
    refused(admin.delete(f"/members/{ids['admin']}"), 409, "last_admin")
    assert admin.delete(f"/members/{ids['viewer']}").status_code == 204
    assert len(ok(admin.get("/members"))["results"]) == 2


def test_an_admin_may_step_down_with_their_own_token(world, admin):
    ok(admin.put(f"/members/{world.members[Role.OPERATOR].id}", {"role": "admin"}))
    ok(admin.put(f"/members/{world.members[Role.ADMIN].id}", {"role": "viewer"}))
    refused(admin.get("/members"), 401, "unauthenticated")


def test_a_services_token_is_made_listed_and_revoked(world, admin):
    made = ok(admin.post("/tokens", {"service": "ci", "scopes": ["library.read"]}), 201)
    assert made["created_by"] == "admin@acme.example"
    ok(Api(made["secret"]).get("/skills"))
    listed = ok(admin.get("/tokens"))["results"]
    assert (listed[0]["id"], made["secret"] in str(listed)) == (made["id"], False)
    assert admin.delete(f"/tokens/{made['id']}").status_code == 204
    refused(Api(made["secret"]).get("/skills"), 401, "unauthenticated")

    for body in (
        {"service": "ci", "scopes": ["approval.resolve"]},
        {"service": "ci", "scopes": ["library.read"], "user": "admin@acme.example"},
        {"service": "ci", "scopes": ["agent.write"], "agent": "support"},
    ):
        refused(admin.post("/tokens", body), 400, "invalid_request")


def test_no_service_is_both_a_runtime_and_a_manager_over_all_its_tokens(world):
    world.service("ci", "agent.write")
    revoke_token(actor=world.admin, token=world.tenant.tokens.get(service__name="runtime"))
    for service, *scopes in [
        ("new", "skill.write", "skill.install"),
        ("ci", "session.write"),
        ("runtime", "library.read"),
    ]:
        with pytest.raises(Refusal, match="install or enable what it wrote"):
            world.service(service, *scopes)


def test_a_service_adds_evidence_and_a_person_activates_it(world, admin):
    ci = world.service("ci", "tenant.admin")
    refused(admin.post("/activations", LABELS), 409, "evidence_missing")
    assert upload(ci, FAILING)["reasons"]
    refused(admin.post("/activations", LABELS), 409, "evidence_failing")
    assert upload(ci, PASSING)["lift"] == 0.2
    refused(ci.post("/activations", LABELS), 403, "role_missing")
    assert ok(admin.post("/activations", LABELS))["evidence"] == 2
    assert admin.post("/activations/end", LABELS).status_code == 204
    assert ok(admin.get("/activations"))["results"][0]["ended_at"]
    assert [each["passed"] for each in ok(admin.get("/evidence"))["results"]] == [True, False]


def test_a_person_sets_switches_and_cannot_undo_second_person(world, admin):
    assert not any(ok(admin.get("/switches")).values())
    ok(admin.put("/switches", {"second_person": True}))
    on = [key for key, on in ok(admin.put("/switches", {"suggestions": True})).items() if on]
    assert on == ["second_person", "suggestions"]
    refused(admin.put("/switches", {"second_person": False}), 403, "role_missing")
    refused(admin.put("/switches", {"second-person": False}), 400, "invalid_request")


def test_a_removal_revokes_the_service_tokens_that_it_names(world, admin):
    gone, kept = (
        ok(admin.post("/tokens", {"service": name, "scopes": ["library.read"]}), 201)
        for name in ("gone", "kept")
    )
    hook = ok(admin.post("/webhooks", {"url": "https://hooks.invalid/skills"}), 201)
    ok(admin.put(f"/members/{world.members[Role.OPERATOR].id}", {"role": "admin"}))
    member = f"/members/{world.members[Role.ADMIN].id}"
    made = ok(admin.get(member))
    assert {token["id"] for token in made["service_tokens"]} >= {gone["id"], kept["id"]}
    assert made["webhook_ids"] == [hook["id"]]

    for query in (f"revok={gone['id']}", f"revoke={gone['id']}&revoke=kept"):
        refused(admin.delete(f"{member}?{query}"), 400, "invalid_request")
    ok(Api(gone["secret"]).get("/skills"))
    assert admin.delete(f"{member}?revoke={gone['id'].upper()}").status_code == 204

    refused(Api(gone["secret"]).get("/skills"), 401, "unauthenticated")
    ok(Api(kept["secret"]).get("/skills"))
