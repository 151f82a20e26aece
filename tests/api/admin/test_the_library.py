"""A pipeline's service reads and changes skills and agents."""

import pytest

from skillsplatform.tasks import count_outcomes
from tests.outcomes.uses import use
from tests.world import ok, refused


@pytest.fixture
def ci(world):
    return world.service("ci", "library.read", "skill.install", "agent.write", "audit.read")


def every(api, path):
    """Follows `next` to the end."""
    while path:
        page = ok(api.get(path))
        yield from page["results"]
        path = page["next"] and page["next"].partition("/api/v1")[2]


def test_skills_revisions_and_files_are_read_a_page_at_a_time(world, ci):
    for name in ("refunds", "labels", "orders"):
        world.add_skill(name)
    world.add_skill("refunds", "Newer.", {"art/logo one.png": b"\x89\x00"}, version="1.10")
    world.archive("labels@1")

    listed = [(s["name"], s["revision"], s["version"]) for s in every(ci, "/skills?limit=2")]
    assert listed == [("labels", None, None), ("orders", 1, ""), ("refunds", 2, "1.10")]
    assert ok(ci.get("/skills/labels"))["head"] == 1
    assert [r["revision"] for r in every(ci, "/skills/refunds/revisions?limit=1")] == [2, 1]
    files = ok(ci.get("/skills/refunds/revisions/2"))["files"]
    assert [file["path"] for file in files] == ["SKILL.md", "art/logo one.png"]
    assert ci.get("/skills/refunds/revisions/2/files/art/logo%20one.png").content == b"\x89\x00"
    refused(ci.get("/skills/refunds/revisions/1/files/art/logo%20one.png"), 404, "not_found")
    refused(ci.get("/skills/refunds/revisions/" + "9" * 30), 404, "not_found")
    refused(ci.get("/skills/refunds/revisions?after=soon"), 400, "invalid_request")


def test_a_revision_is_stopped_released_and_archived(world, ci):
    world.add_agent_skill("refunds")
    proposal = world.propose("refunds", "Newer.")
    path = "/skills/refunds/revisions/1"
    assert ok(ci.post(f"{path}/quarantine", {"reason": "Harmful."}))["status"] == "quarantined"
    refused(ci.get(f"{path}/files/SKILL.md"), 410, "quarantined")
    proposal.refresh_from_db()
    assert proposal.status == "stale"
    assert ok(ci.post(f"{path}/release", {}))["status"] == "active"
    assert [ok(ci.post(f"{path}/archive", {}))["status"] for _ in range(2)] == ["archived"] * 2

    [event] = every(ci, "/audit?action=revision.archived")
    assert (event["subject"], event["actor"], event["via"]) == ("refunds@1", "service:ci", "api")
    by_time = every(ci, "/audit?actor=service:ci&since=2020-01-01T00:00Z&limit=1")
    assert [e["action"] for e in by_time][:2] == ["revision.archived", "revision.released"]


def test_an_agents_version_is_written_only_on_the_one_that_was_read(world, ci):
    world.add_skill("refunds")
    body = {"skills": ["refunds@1"], "load_skills": 3, "model_policy": "small"}
    assert ok(ci.put("/agents/sales", body | {"expected_version": 0}))["version"] == 1
    lost = ci.put("/agents/sales", {"skills": [], "expected_version": 0})
    assert refused(lost, 409, "version_conflict")["current_version"] == 1

    agent = ok(ci.put("/agents/sales", {"skills": ["refunds"], "expected_version": 1}))
    assert agent == ok(ci.get("/agents/sales")) | {"remarks": []}
    assert (agent["skills"], agent["load_skills"], agent["model_policy"]) == (
        ["refunds"],
        3,
        "small",
    )
    assert [each["name"] for each in every(ci, "/agents?limit=1")] == ["sales", "support"]
    assert [v["skills"] for v in every(ci, "/agents/sales/versions")] == [
        ["refunds"],
        ["refunds@1"],
    ]
    refused(ci.put("/agents/sales", {"skills": ["nosuch"]}), 409, "reference_unresolved")
    misspelt = ci.put("/agents/sales", {"skills": [], "expected_verison": 1})
    assert "expected_verison" in refused(misspelt, 400, "invalid_request")["detail"]


def test_outcomes_are_given_by_skill_and_by_revision(world, ci):
    world.add_skill("refunds")
    world.add_skill("unused")
    world.enable("refunds")
    use(world, "refunds", completed=2, failed=1)
    count_outcomes()
    by_skill = [(s["name"], s["loaded"], s["completed"]) for s in every(ci, "/outcomes?days=7")]
    assert by_skill == [("refunds", 3, 2), ("unused", 0, 0)]
    [only] = every(ci, "/skills/refunds/outcomes")
    assert (only["revision"], only["ended"], only["finding"]) == (1, 3, "too_few")


@pytest.mark.parametrize("off", ["ab", "ba"])
@pytest.mark.parametrize("back", ["ab", "ba"])
def test_skills_that_were_taken_off_come_back_in_their_order(world, ci, off, back):
    for name in "abc":
        world.add_skill(name)
    world.enable(*"abc")

    for name in off:
        body = {"reason": "Harmful.", "take_off": True}
        assert ok(ci.post(f"/skills/{name}/revisions/1/quarantine", body))["agents"] == ["support"]
    assert ok(ci.get("/agents/support"))["skills"] == ["c"]
    for name in back:
        ok(ci.post(f"/skills/{name}/revisions/1/release", {"put_back": True}))

    assert ok(ci.get("/agents/support"))["skills"] == ["a", "b", "c"]
