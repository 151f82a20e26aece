from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from outcomes.models import Counting
from skills.sessions.models import Load, Run, Session
from skillsplatform.demo.fill import ADMIN, OPERATOR, fill
from skillsplatform.tasks import count_outcomes
from tests.console.conftest import signed_in
from tests.outcomes.uses import use
from tests.world import PASSWORD

OVERVIEW = "/t/acme/overview"


def test_an_empty_overview_says_what_to_do_and_how_fresh_it_is(as_viewer):
    page = as_viewer.get(OVERVIEW).text
    assert "Not counted yet" in page
    assert "Connect a runtime" in page

    count_outcomes()
    assert "overdue" not in as_viewer.get(OVERVIEW).text
    Counting.objects.update(counted_at=timezone.now() - timedelta(hours=2))
    assert "That is overdue" in as_viewer.get(f"{OVERVIEW}?days=nonsense").text


def test_a_few_runs_are_shown_as_counts_and_never_as_a_finding(world, as_viewer):
    world.add_skill("refunds")
    world.enable("refunds")
    use(world, "refunds", completed=30)
    world.add_skill("refunds", "Second way.")
    use(world, "refunds", failed=5)
    count_outcomes()

    page = as_viewer.get("/t/acme/skills/refunds").text

    assert "0 of 5, too few for a rate" in page
    assert "Too few sessions to compare with revision 1" in page
    assert "88% to 100%" in page
    assert "observed, not an experiment" in page
    assert "Example data" not in page
    assert "Nothing so far" in as_viewer.get(OVERVIEW).text


def test_the_overview_reads_no_sessions_loads_or_runs(world, as_viewer):
    world.add_skill("refunds")
    world.enable("refunds")
    use(world, "refunds", completed=2)
    count_outcomes()

    with CaptureQueriesContext(connection) as queries:
        assert "2 of 2" in as_viewer.get(OVERVIEW).text

    for model in (Session, Load, Run):
        assert not any(model._meta.db_table in query["sql"] for query in queries)


@pytest.mark.slow
def test_the_demo_has_labelled_history_with_each_finding_and_its_action(db):
    fill(PASSWORD)
    admin = signed_in(User.objects.get(email=ADMIN))
    assert "runs these 3 cases" in admin.get("/t/demo/skills/escalation/cases").text

    overview = admin.get("/t/demo/overview").text
    skill = admin.get("/t/demo/skills/invoice-disputes").text

    assert "Example data" in overview
    assert "Example data" in skill
    assert "Completes clearly more often than revision 1" in skill
    assert "Completes clearly less often than revision 2" in skill
    for finding in (
        "invoice-disputes@3 completes clearly less often than revision 2",
        "The canary of payment-reminders@2 on collections was clearly worse",
        "The catalog of billing drops 1 entry",
        "tax-ids</a> is offered but never loaded",
        "billing-addresses</a> was never enabled",
    ):
        assert finding in overview
    attention = overview.split('class="list attention"')[1].split("</ul>")[0]
    links = [part.split('"')[0] for part in attention.split('href="')[1:]]
    assert len(links) >= 6
    assert {admin.get(link).status_code for link in links} == {200}
    for path, shown in {
        "rollout": "scripted agent, not a real model",
        "skills/refunds/cases": "Kept from",
        "skills/discount-codes": "In quarantine",
    }.items():
        assert shown in admin.get(f"/t/demo/{path}").text
    assert User.objects.get(email=OPERATOR).check_password(PASSWORD)
