"""A turn is the user's only while the host says so, and nothing else has entered the context."""

import pytest

from tests.client.calls import QUEUED, UNTRUSTED, create, propose


def test_only_a_run_that_the_host_vouches_for_may_propose(either):
    for origin in (None, "User", "webhook", True):
        assert UNTRUSTED in propose(either.open("support"), origin)
    assert QUEUED in propose(either.open("support"))


def test_a_tool_outside_the_trusted_list_ends_trust(either, caplog):
    run = either.open("support", trusted_tools=["clock"]).run(origin="user")
    run.call("clock", {})
    run.call("skill_load", {"name": "refunds"})
    assert QUEUED in run.call("skill_manage", create("first"))

    run.call("web_search", {})

    assert UNTRUSTED in run.call("skill_manage", create("second"))
    assert "'web_search' is not among trusted_tools" in caplog.text


@pytest.mark.parametrize(
    "earlier",
    [
        lambda session: session.run(origin="user").call("web_search", {}),
        lambda session: session.run(origin="email"),
        lambda session: session.saw("retrieval"),
    ],
)
def test_what_entered_earlier_is_still_in_the_context(platform, earlier):
    session = platform.open("support")
    earlier(session)

    assert UNTRUSTED in propose(session)


def test_a_resumed_session_is_untrusted_until_the_host_says_what_it_holds(platform):
    first = platform.open("support", external_id="ticket-7")

    for resume in (
        lambda **options: platform.open("support", external_id="ticket-7", **options),
        lambda **options: platform.resume(first.id, **options),
    ):
        assert UNTRUSTED in propose(resume())
        assert UNTRUSTED in propose(resume(earlier_tools=["web_search"]))
        assert QUEUED in propose(resume(earlier_tools=[]))
        assert QUEUED in propose(resume(earlier_tools=["clock"], trusted_tools=["clock"]))


def test_skills_that_another_session_loaded_are_not_left_to_the_server(platform):
    first = platform.open("support", earlier_tools=["skill_load"])
    assert UNTRUSTED in propose(first)

    first.load("refunds")
    assert QUEUED in propose(platform.resume(first.id, earlier_tools=["skill_load"]))


def test_the_server_judges_loaded_skills(platform, world):
    world.add_agent_skill("learnt")
    world.enable("learnt")
    session = platform.open("support")
    session.load("learnt")

    assert UNTRUSTED in propose(session)


def test_one_name_is_not_taken_for_a_list_of_letters(platform):
    with pytest.raises(TypeError, match=r"trusted_tools takes a list"):
        platform.open("support", trusted_tools="clock")
