"""No path stores or edits an MCP prompt."""

import pytest
from django.apps import apps
from django.core import serializers
from django.db import IntegrityError, transaction

from approvals.models import Proposal
from skills.models import Revision, Skill
from skillsplatform_client import Client, Refused
from tests.mcp_prompts import discover, over_http, prompt_server
from tests.world import skill_md

TEXT = "Only the MCP server holds this sentence."


def whole_database():
    rows = (row for model in apps.get_models() for row in model._base_manager.all())
    return serializers.serialize("json", rows)


def test_mcp_read_only(live_server, world, tmp_path):
    with over_http(prompt_server({"lookup": TEXT}, description="Finds an order.")) as url:
        prompts = discover(docs=url).prompts
    change = {"name": "docs-lookup", "summary": "Better.", "expected_revision": 0}
    rewritten = {**change, "skill_md": skill_md("docs-lookup")}

    with Client(live_server.url, world.runtime.secret) as client:
        # One session has read the prompt and one has not, so that trust alone is not the reason.
        reader, other = (client.open("support", mcp_prompts=prompts) for _ in range(2))
        assert TEXT in reader.load("docs-lookup").text
        with pytest.raises(Refused, match="has no package"):
            reader.extract("docs-lookup", tmp_path)
        for session, code in [(reader, "origin_untrusted"), (other, "not_found")]:
            with session.run(origin="user") as run:
                for arguments in (
                    {"operation": "patch", **rewritten},
                    {"operation": "edit", **rewritten, "files": {}},
                    {"operation": "archive", **change},
                ):
                    assert run.call("skill_manage", arguments).startswith(f"Refused ({code})")
        assert TEXT in other.load("docs-lookup").text

    assert [model.objects.count() for model in (Skill, Revision, Proposal)] == [0, 0, 0]
    stored = whole_database()
    assert "Finds an order." in stored
    assert TEXT not in stored
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("model", [Skill, Revision])
def test_the_database_refuses_the_source_mcp(world, model):
    world.add_skill("refunds")

    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(source="mcp")
