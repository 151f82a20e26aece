"""A missing tool is a note."""

from tests.world import ok


def test_missing_tool_loads(world):
    world.add_skill("refunds", "Refund it.", required_tools="orders, payments")
    world.enable("refunds")

    def load(**session):
        return ok(world.runtime.open(**session).load("refunds"))

    lacking = load(available_tools=["orders"])
    assert lacking["missing_tools"] == ["payments"]
    header, body = lacking["text"].split("\n\n")
    assert "do not have: payments" in header
    assert body == "Refund it.\n"

    assert load(available_tools=[])["missing_tools"] == ["orders", "payments"]
    assert load(available_tools=["orders", "payments"])["missing_tools"] == []
    assert load()["missing_tools"] == []
