import csv
import io
from datetime import UTC, datetime
from itertools import combinations

import pytest

from accounts import audit
from accounts.models import AuditEvent
from actions.revoke import remove_member
from skillsplatform.console.exports import as_text
from skillsplatform.integrations.notices.channels import add_channel, remove_channel
from skillsplatform.integrations.webhooks.managing import add_webhook, remove_webhook

NOON = datetime(2024, 3, 5, 12, tzinfo=UTC)


def subjects(client, query):
    return [event.subject for event in client.get(f"/t/acme/audit?{query}").context["page"]]


def exported(client, query=""):
    text = b"".join(client.get(f"/t/acme/audit.csv?{query}").streaming_content).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def record_many(world, count):
    AuditEvent.objects.bulk_create(
        AuditEvent(tenant=world.tenant, action="load.refused", subject=f"s{number}", at=NOON)
        for number in range(count)
    )
    return [f"s{number}" for number in reversed(range(count))]


def test_each_filter_narrows_the_log(world, other_world, as_viewer):
    audit.record(other_world.admin, "webhook.added", "elsewhere")
    record_many(world, 1)
    session_id = world.runtime.open().id
    audit.record(world.operator, "note.deleted", "note", session_id=session_id)

    assert subjects(as_viewer, "action=tenant.created") == ["acme"]
    assert subjects(as_viewer, "actor=operator@acme.example") == ["note"]
    assert subjects(as_viewer, "actor=Operator") == ["note"]
    assert subjects(as_viewer, "subject=s0") == ["s0"]
    assert subjects(as_viewer, f"session={session_id}") == ["note"]
    assert subjects(as_viewer, "since=2024-03-05&until=2024-03-05") == ["s0"]
    assert subjects(as_viewer, "until=2024-03-04") == []

    offered = as_viewer.get("/t/acme/audit").context["filters"].fields["action"].widget.choices
    assert {name for name, _ in offered[1:]} >= {e.action for e in world.tenant.events.all()}


def test_filters_narrow_the_log_together(world, as_viewer):
    for actor, action, subject in [
        (world.operator, "note.deleted", "wanted"),
        (world.admin, "note.deleted", "wanted-by-another"),
        (world.operator, "case.added", "wanted-for-another-action"),
        (world.operator, "note.deleted", "another-subject"),
    ]:
        audit.record(actor, action, subject)
    ruled_out = {
        "actor=operator": "wanted-by-another",
        "action=note.deleted": "wanted-for-another-action",
        "subject=wanted": "another-subject",
    }

    for filters in [*combinations(ruled_out, 2), ruled_out]:
        left = {subject for query, subject in ruled_out.items() if query not in filters}
        assert set(subjects(as_viewer, "&".join(filters))) == {"wanted", *left}


def test_the_whole_log_is_paged_both_ways(world, as_viewer):
    record_many(world, 60)
    first = as_viewer.get("/t/acme/audit").context["page"]
    second = as_viewer.get(f"/t/acme/audit{first.next_url}").context["page"]

    assert [*first, *second] == list(world.tenant.events.order_by("-id"))
    assert as_viewer.get(f"/t/acme/audit{second.previous_url}").context["page"].rows == first.rows


@pytest.mark.parametrize("query", ["action=load.refused", "until=2024-03-05"])
def test_paging_both_ways_keeps_the_filter_and_every_row(world, as_viewer, query):
    expected = record_many(world, 120)
    pages, link = [], f"?{query}"
    while link:
        pages.append(as_viewer.get(f"/t/acme/audit{link}").context["page"])
        link = pages[-1].next_url
    assert [event.subject for page in pages for event in page] == expected

    second = as_viewer.get(f"/t/acme/audit{pages[2].previous_url}").context["page"]
    first = as_viewer.get(f"/t/acme/audit{second.previous_url}").context["page"]
    assert (first.rows, second.rows, first.previous_url) == (pages[0].rows, pages[1].rows, None)


def test_a_hash_is_abridged_on_the_page_and_whole_in_the_export(world, as_viewer):
    digest = world.propose("refunds").digest
    assert f"digest: {digest[:12]}…" in as_viewer.get("/t/acme/audit").text
    assert digest in exported(as_viewer, "action=proposal.created")[0]["details"]


def test_a_wrong_date_is_named_and_exports_nothing(as_viewer):
    assert "Enter a valid date" in as_viewer.get("/t/acme/audit?since=soon").text
    assert as_viewer.get("/t/acme/audit.csv?since=soon").status_code == 400


def test_dates_in_the_wrong_order_are_named(as_viewer):
    page = as_viewer.get("/t/acme/audit?since=2024-03-06&until=2024-03-05")
    assert "From is later than To" in page.text


def test_the_export_has_every_filtered_event(world, as_viewer):
    expected = record_many(world, 1500)
    assert [row["subject"] for row in exported(as_viewer, "action=load.refused")] == expected


def test_exported_cells_stay_text(world, as_viewer):
    audit.record(world.admin, "member.added", "=1+1@example.com", note='é, "b"\nc')
    row = exported(as_viewer)[0]
    assert row["subject"] == "'=1+1@example.com"
    assert row["details"] == '{"note": "é, \\"b\\"\\nc"}'


@pytest.mark.parametrize(
    "cell", ["=A1", "+1", "-1", "@SUM(A1)", "\t=A1", "＝A1", "007", "1e5", "3-4"]
)
def test_what_a_spreadsheet_would_convert_is_marked(cell):
    assert as_text(cell) == f"'{cell}"


def test_other_text_is_left_alone():
    assert as_text("3d-refunds@2") == "3d-refunds@2"
    assert as_text("a;=A1") == "a;'=A1"


def test_events_are_found_and_shown_by_the_names_that_people_know(world, as_admin):
    world.add_agent_skill("refunds")
    world.switch(require_trial=True)
    hook, _ = add_webhook(actor=world.admin, url="https://hooks.invalid/s3cret")
    remove_member(actor=world.admin, member_id=world.members["operator"].id)

    def found(query):
        rows = as_admin.get(f"/t/acme/audit?{query}").context["rows"]
        return {(event.action, name) for event, name in rows}

    assert found("subject=Refunds") >= {
        ("proposal.approved", "refunds"),
        ("revision.written", "refunds@1"),
    }
    assert found("subject=require a trial") == {("switch.on", "Require a trial")}
    assert (
        found("subject=hooks")
        == found(f"subject={hook.id}")
        == {("webhook.added", "hooks.invalid")}
    )
    assert ("proposal.approved", "refunds") in found("actor=operator")
    assert ("member.removed", "operator@acme.example") in found("subject=operator")

    address = "https://hooks.slack.com/services/T000/B000/XXXX"
    channel = add_channel(actor=world.admin, name="Night shift", address=address)
    remove_channel(actor=world.admin, channel_id=channel.id)
    remove_webhook(actor=world.admin, webhook_id=hook.id)
    assert found("subject=NIGHT") == {
        (f"channel.{did}", "Night shift") for did in ("added", "removed")
    }
    assert ("webhook.added", "hooks.invalid") in found("subject=hooks.inv")
