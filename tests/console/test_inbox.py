"""The inbox and its history."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from approvals.models import Proposal

INBOX = "/t/acme/inbox"
HISTORY = "/t/acme/inbox/history"


def listed(client, url):
    return list(client.get(url).context["page"])


def test_soonest_expiry_comes_first_and_rivals_sit_together(world, other_world, as_viewer):
    other_world.propose("foreign")
    first, between, rival, urgent = map(world.propose, ["refunds", "orders", "refunds", "labels"])
    Proposal.objects.filter(pk=urgent.pk).update(expires_at=timezone.now() + timedelta(hours=1))
    assert listed(as_viewer, INBOX) == [urgent, first, rival, between]
    assert as_viewer.get(INBOX).text.count("1 rival<") == 2


def test_filters_and_search_live_in_the_address(world, as_viewer):
    world.add_agent_skill("refunds")
    world.enable(agent="billing")
    patch = world.propose("refunds", "Ask first.", summary="A bank's HOLD is no payment.")
    hidden = world.propose("orders", "Look\u200b it up.")
    for query, expected in {
        "q=hold+refund": [patch],
        "q=%25": [],
        "operation=create": [hidden],
        "flagged=on": [hidden],
        "agent=billing": [],
        "agent=support&origin=foreground": [patch, hidden],
        "origin=review": [],
    }.items():
        assert listed(as_viewer, f"{INBOX}?{query}") == expected, query


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("operation=burn", "The filter operation is wrong. Select a valid choice. burn"),
        ("agent=nobody", "The filter agent is wrong. Select a valid choice. nobody"),
        ("q=%00", "holds a NUL or a broken character"),
        ("after=x", "This link to a page of the list is broken."),
    ],
)
def test_a_wrong_filter_is_named(as_viewer, query, named):
    page = as_viewer.get(f"{HISTORY}?{query}")

    assert page.status_code == 400
    assert named in page.text


def test_history_has_what_is_closed_newest_first(world, as_viewer):
    winner, loser, overdue, waiting = map(world.propose, ["refunds", "refunds", "orders", "labels"])
    world.approve(winner)
    Proposal.objects.filter(pk=overdue.pk).update(expires_at=timezone.now())
    assert listed(as_viewer, INBOX) == [waiting]
    assert listed(as_viewer, HISTORY) == [overdue, loser, winner]
    assert listed(as_viewer, f"{HISTORY}?status=stale") == [loser]


def test_paging_keeps_the_filters(world, as_viewer, monkeypatch):
    monkeypatch.setattr("skillsplatform.console.inbox.lists.PAGE_SIZE", 2)
    wanted = [world.propose(f"refunds-{number}") for number in range(3)]
    world.propose("orders")
    page = as_viewer.get(f"{INBOX}?q=refunds").context["page"]
    assert [*page, *listed(as_viewer, INBOX + page.next_url)] == wanted


def test_a_full_queue_says_so(world, as_viewer, settings):
    settings.SKILLS_MAX_PENDING = 1
    assert "Nothing waits" in as_viewer.get(INBOX).text
    world.propose("refunds")
    assert "The queue is full" in as_viewer.get(INBOX).text


def test_queries_do_not_grow_with_the_list(world, as_viewer):
    def queries_after_adding(numbers):
        for number in numbers:
            world.add_agent_skill(f"skill-{number}", "Look\u200b it up.")
            world.propose(f"skill-{number}", "Ask first.")
        counts = {}
        for url in (INBOX, HISTORY, f"{HISTORY}?flagged=on&q=skill"):
            with CaptureQueriesContext(connection) as queries:
                assert len(listed(as_viewer, url)) == numbers.stop
            counts[url] = len(queries)
        return counts

    assert queries_after_adding(range(1)) == queries_after_adding(range(1, 6))
