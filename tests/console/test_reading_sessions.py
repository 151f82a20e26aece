from datetime import UTC, datetime

from skills.sessions.models import Session
from skillsplatform.console import sessions
from tests.approvals.reviews.reviewer import create
from tests.console.admin_pages import text_of
from tests.world import ok


def test_filters(world, other_world, as_viewer):
    world.enable(agent="billing")
    old, named = world.runtime.open(), world.runtime.open("billing", external_id="ticket-7")
    theirs = other_world.runtime.open(external_id="ticket-7")
    Session.objects.filter(pk=old.id).update(created_at=datetime(2020, 1, 2, 23, tzinfo=UTC))

    def listed(query):
        return [str(row.id) for row in as_viewer.get(f"/t/acme/sessions?{query}").context["page"]]

    assert listed("") == [named.id, old.id]
    assert listed("agent=billing") == listed("q=ticket-7") == [named.id]
    assert listed(f"q={old.id}") == listed("until=2020-01-02") == [old.id]
    assert listed(f"q={theirs.id}") == listed("until=2020-01-01") == []
    assert listed(f"q={old.id[-12:]}") == [old.id]
    assert listed(f"q={theirs.id[-12:]}") == []
    assert listed("agent=nobody") == listed("until=soon") == []
    assert as_viewer.get(f"/t/acme/sessions/{theirs.id}").status_code == 404


def test_a_sessions_page_has_its_whole_record(world, reviewer, as_admin):
    for name in ("refunds", "returns", "spare"):
        world.add_skill(name)
    world.enable("refunds", "returns", "spare", catalog_entries=2, load_skills=1)
    session = world.runtime.open()
    session.load("refunds")
    session.load("returns")
    session.create("sneaky", origin_trust="tool")
    ok(session.create("lesson"), 202)
    reviewer.review(create("by-review"), session=session)
    world.quarantine("refunds@1")
    child = Session.objects.get(parent=session.id)

    response = as_admin.get(f"/t/acme/sessions/{session.id}")
    for fact in (
        "refunds@1 operator Quarantined",
        "the catalog was fullspare",
        "refunds@1 Body",
        "Load returns The session holds its limit of skills. load_limit",
        "Propose: create The turn was not trusted. origin_untrusted",
        "Create lesson",
        "Completed",
    ):
        assert fact in text_of(response)
    for link in (f"sessions/{session.id}/erase", f"sessions/{child.id}", f"reviews/{child.review}"):
        assert f'href="/t/acme/{link}"' in response.content.decode()
    assert "Create by-review" in text_of(as_admin.get(f"/t/acme/sessions/{child.id}"))


def test_an_erased_session_still_shows_what_it_read(world, as_admin):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open(external_id="ticket-7")
    session.load("refunds")
    world.runtime.delete(session.path)

    page = text_of(as_admin.get(f"/t/acme/sessions/{session.id}"))
    assert "This session was erased" in page
    assert "refunds@1 Body" in page
    assert "ticket-7" not in page


def test_a_long_session_says_that_its_lists_are_cut(world, as_viewer, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_ROWS", 2)
    session = world.runtime.open()
    for number in range(3):
        world.runtime.put(
            f"{session.path}/runs/run-{number}", {"status": "failed", "tool_calls": 0}
        )

    response = as_viewer.get(f"/t/acme/sessions/{session.id}")
    assert [run.run_id for run in response.context["runs"].rows] == ["run-1", "run-2"]
    assert "Only the latest 2" in text_of(response)
