import pytest

from tests.approvals.reviews.reviewer import create
from tests.console.admin_pages import text_of
from tests.world import ok, refused, words

REVISIONS = "/t/acme/skills/refunds/revisions"


def forecast(response):
    """Each agent's revision afterwards, or None if it could not open a session."""
    effects = response.context["effects"]
    return {each.agent.name: each.after and each.after.number for each in effects}


def what_sessions_get(world, agents):
    replies = {agent: world.runtime.post("/sessions", {"agent": agent}) for agent in agents}
    return {
        agent: ok(reply, 201)["catalog"]["entries"][0]["revision"]
        if reply.status_code != 409
        else None
        for agent, reply in replies.items()
    }


@pytest.mark.parametrize(
    "steps",
    [
        ["2/archive", "1/archive"],
        ["1/quarantine", "2/quarantine", "1/release", "2/release"],
        ["2/quarantine", "2/archive", "2/release"],
        ["3/quarantine", "2/quarantine", "1/release", "3/archive", "1/quarantine", "3/release"],
    ],
)
def test_each_preview_is_what_then_happens(world, as_admin, steps):
    world.add_skill("refunds", "One.")
    world.add_skill("refunds", "Two.")
    if "3/quarantine" in steps:
        world.add_skill("refunds", "One.")
    agents = {"floats": "refunds", "on-1": "refunds@1", "on-2": "refunds@2"}
    for agent, reference in agents.items():
        world.enable(reference, agent=agent)

    for step in steps:
        before = what_sessions_get(world, agents)
        expected = forecast(as_admin.get(f"{REVISIONS}/{step}"))
        assert what_sessions_get(world, agents) == before
        assert as_admin.post(f"{REVISIONS}/{step}", {"reason": "Harmful."}).status_code == 302
        assert what_sessions_get(world, agents) == expected


def test_the_agents_that_would_fail_to_open_come_first(world, as_admin):
    world.add_agent_skill("refunds")
    world.propose("refunds", "Better.")
    world.enable("refunds@1", agent="alpha")
    world.enable("refunds", agent="zulu")

    response = as_admin.get(f"{REVISIONS}/1/archive")
    assert list(forecast(response).items()) == [("zulu", None), ("alpha", 1)]
    assert "zulu will open no session" in text_of(response)
    assert "1 pending proposal for this skill will go stale" in text_of(response)


def test_a_fallback_that_would_not_fit_is_named(world, as_admin):
    world.add_skill("refunds", words(200), description=words(100))
    world.add_skill("refunds")
    world.add_skill("other")
    world.enable("refunds", "other", catalog_tokens=100, load_tokens=100)

    page = text_of(as_admin.get(f"{REVISIONS}/2/archive"))
    assert "would not fit its load budget of 100 tokens" in page
    assert "would no longer fit refunds, other" in page


def test_a_quarantine_needs_a_reason_and_stops_loads(world, as_admin):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()

    assert "required" in text_of(as_admin.post(f"{REVISIONS}/1/quarantine", {"reason": " "}))
    assert "1,000" in text_of(as_admin.post(f"{REVISIONS}/1/quarantine", {"reason": "x" * 1001}))
    ok(session.load("refunds"))
    page = text_of(as_admin.post(f"{REVISIONS}/1/quarantine", {"reason": "Bad."}, follow=True))
    assert session.id[-12:] in page
    refused(session.load("refunds"), 410, "quarantined")


def test_readers_and_what_they_or_their_reviews_proposed_are_listed(world, reviewer, as_admin):
    world.add_skill("refunds", files={"more.md": "More."})
    world.enable("refunds")
    loader, downloader, bystander = (world.runtime.open() for _ in range(3))
    loader.load("refunds")
    loader.load("refunds", path="more.md")
    loader.unload("refunds")
    downloader.download("refunds")
    ok(loader.create("by-reader"), 202)
    ok(bystander.create("by-bystander"), 202)
    review = reviewer.review(create("by-review"), session=downloader)

    readers = as_admin.get(f"{REVISIONS}/1/readers").context["page"]
    handed_over = str(review.session_id)
    assert [str(read.session_id) for read in readers] == [handed_over, downloader.id, loader.id]
    for path in ("proposals", "quarantine"):
        page = text_of(as_admin.get(f"{REVISIONS}/1/{path}"))
        assert "by-reader" in page
        assert "by-review" in page
        assert "by-bystander" not in page


def test_a_quarantine_stops_equal_content_and_lists_its_readers(world, as_admin):
    world.add_skill("refunds", "One.")
    world.enable("refunds")
    session = world.runtime.open()
    ok(session.load("refunds"))
    world.add_skill("refunds", "Two.")
    world.add_skill("refunds", "One.")

    page = text_of(as_admin.get(f"{REVISIONS}/3/quarantine"))
    assert "This covers refunds@1 too" in page
    assert session.id[-12:] in page
    as_admin.post(f"{REVISIONS}/3/quarantine", {"reason": "Bad."})
    refused(session.load("refunds"), 410, "quarantined")
    assert world.revision("refunds").number == 2
    as_admin.post(f"{REVISIONS}/3/release")
    ok(session.load("refunds"))


def test_a_quarantine_can_take_the_skill_off_agents_and_its_release_puts_it_back(world, as_admin):
    def skills_of(agent):
        return world.tenant.agents.get(name=agent).version.references()

    for name in ("refunds", "orders", "gone"):
        world.add_skill(name)
    world.enable("refunds", "orders")
    world.enable("orders", "refunds@1", agent="pinned")
    world.enable("refunds", agent="former")
    world.enable(agent="former")
    world.enable("refunds", "gone", agent="stuck")
    world.archive("gone@1")

    assert "take it off 3 agents" in text_of(as_admin.get(f"{REVISIONS}/1/quarantine"))
    done = as_admin.post(
        f"{REVISIONS}/1/quarantine", {"reason": "Bad.", "take_off": ""}, follow=True
    )
    assert "The agent stuck was not changed. gone has no live" in done.content.decode()
    assert world.runtime.open().pins == world.runtime.open("pinned").pins == {"orders": 1}

    assert "give it back to 2 agents" in text_of(as_admin.get(f"{REVISIONS}/1/release"))
    as_admin.post(f"{REVISIONS}/1/release", {"put_back": ""})
    assert skills_of("support") == ["refunds", "orders"]
    assert skills_of("pinned") == ["orders", "refunds@1"]
    assert skills_of("former") == []
