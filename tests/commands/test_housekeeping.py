"""Retiring skills, listing agents, and listing and revoking tokens."""

from uuid import uuid4

from tests.world import refused


def test_a_retired_skill_leaves_the_list_of_agents(command, world):
    world.add_skill("refunds")
    world.enable("refunds@1", load_skills=3)
    [agent] = command("agent", "list", "--tenant=acme", "--json").json()
    assert (agent["version"], agent["skills"], agent["load_skills"]) == (2, ["refunds@1"], 3)
    assert "refunds@1" in command("agent", "list", "--tenant=acme").out

    assert "Saved support version 3" in command("skill", "retire", "--tenant=acme", "refunds").out

    assert "refunds" not in command("agent", "list", "--tenant=acme").out
    assert "already" in command("skill", "retire", "--tenant=acme", "refunds").out
    command("skill", "retire", "--tenant=acme", "returns", fails="There is no skill")


def test_a_token_is_listed_without_its_secret_and_revoked(command, world, other_world):
    proposal, token_id = world.propose("refunds"), world.runtime.actor.token_id
    listing = command("token", "list", "--tenant=acme", "--json")
    assert [token["service"] for token in listing.json()] == ["runtime", None]
    assert world.runtime.secret not in listing.out
    command("token", "revoke", "--tenant=globex", token_id, fails="no such token")
    command("token", "revoke", "--tenant=acme", uuid4(), fails="no such token")

    command("token", "revoke", "--tenant=acme", token_id)

    refused(world.runtime.post("/sessions", {"agent": "support"}), 401, "unauthenticated")
    proposal.refresh_from_db()
    assert proposal.status == "cancelled"
    rows = command("token", "list", "--tenant=acme").out.splitlines()
    assert [("revoked" in row, str(token_id) in row) for row in rows[1:]] == [(1, 1), (0, 0)]
