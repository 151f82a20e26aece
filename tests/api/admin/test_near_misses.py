"""A name that nothing has is taken, with a warning that gives the near match."""

import io

from django.test.client import MULTIPART_CONTENT

from accounts.models import Role
from tests.world import ok

PAIR = (
    b"task,baseline_completed,authored_completed,baseline_policy_failures,authored_policy_failures"
    b"\na,0,1,0,0\n"
)


def test_a_tokens_agent_and_evidences_labels(world):
    api = world.person(Role.ADMIN, "tenant.admin")

    def warnings(agent, policy):
        token = {"service": "bot", "scopes": ["session.write"], "agent": agent}
        form = {"model_policy": policy, "policy_profile": "default", "file": io.BytesIO(PAIR)}
        replies = (
            api.post("/tokens", token),
            api.post("/evidence", form, content_type=MULTIPART_CONTENT),
        )
        return [ok(reply, 201)["warning"] for reply in replies]

    assert warnings("support", "default") == ["", ""]
    token, evidence = warnings("suport", "Default")
    assert token.endswith("Did you mean support?")
    assert evidence.endswith("Did you mean default?")
