from contextlib import suppress

import pytest
from django.db import IntegrityError, transaction

from approvals.rollout.evidence import activate, add_evidence, deactivate, pairs_as_json_lines
from approvals.rollout.gate import why_shut
from approvals.rollout.models import EvidencePairs
from core.refusals import Refusal
from learning.reviews.models import Review
from skills.agents.models import AgentVersion
from skills.agents.versions import set_agent
from tests.approvals.reviews.reviewer import report
from tests.approvals.rollout.evidence import (
    FAILING,
    LABELS,
    PASSING,
    open_gate,
    open_gate_at,
    pairs_csv,
    upload,
)
from tests.world import World, ok, race, refused, skill_md


def can_author(world):
    session = world.runtime.open()
    reply = session.create("lesson")
    offered = "skill_manage" in [tool["name"] for tool in session.reply["tools"]]
    if offered:
        ok(reply, 202)
    else:
        refused(reply, 403, "authoring_not_active")
    return offered


def test_production_needs_passing_evidence_and_then_an_activation(shop):
    assert not can_author(shop)
    with pytest.raises(Refusal, match="no evidence"):
        activate(actor=shop.admin, **LABELS)
    upload(shop, FAILING)
    with pytest.raises(Refusal, match="at least 6 wins"):
        activate(actor=shop.admin, **LABELS)
    upload(shop, PASSING)
    assert not can_author(shop)

    activate(actor=shop.admin, **LABELS)

    assert can_author(shop)


def test_an_activation_does_not_override_the_deployments_switch(shop, settings):
    open_gate(shop)
    settings.SKILLS_AUTHORING = False

    refused(shop.runtime.open().create("lesson"), 403, "authoring_disabled")


def test_a_failing_upload_ends_the_activation_and_only_an_admin_starts_another(shop):
    open_gate(shop)
    upload(shop, PASSING)
    assert can_author(shop)

    upload(shop, FAILING)
    assert not can_author(shop)
    with pytest.raises(Refusal, match="does not pass"):
        activate(actor=shop.admin, **LABELS)
    upload(shop, PASSING)
    assert not can_author(shop)

    assert activate(actor=shop.admin, **LABELS).evidence.number == 4
    assert [row.verdict.passed for row in shop.tenant.evidence.all()] == [True, False, True, True]


def test_evidence_holds_for_its_own_tenant_and_labels_alone(shop):
    open_gate(World("other", evaluation=False))
    open_gate(shop, model_policy="large")
    open_gate(shop, policy_profile="strict")
    assert not can_author(shop)

    open_gate(shop)
    upload(shop, FAILING, model_policy="large")
    assert can_author(shop)


def test_after_an_upgrade_nothing_is_authored_until_new_evidence_is_activated(shop):
    open_gate_at(shop, 1)

    assert not can_author(shop)
    with pytest.raises(Refusal, match="no evidence"):
        activate(actor=shop.admin, **LABELS)
    upload(shop, PASSING)
    assert not can_author(shop)

    activate(actor=shop.admin, **LABELS)
    assert can_author(shop)
    deactivate(actor=shop.admin, **LABELS)
    assert not can_author(shop)


@pytest.mark.parametrize(
    "end", [lambda shop: upload(shop, FAILING), lambda shop: deactivate(actor=shop.admin, **LABELS)]
)
def test_failing_evidence_and_deactivating_end_an_earlier_versions_activation(shop, end):
    open_gate_at(shop, 1)

    end(shop)

    assert why_shut(shop.tenant, AgentVersion(**LABELS), to_approve=True)


@pytest.mark.parametrize("label", LABELS)
def test_changing_a_label_shuts_the_gate_for_old_sessions_too(shop, label):
    open_gate(shop)
    session = shop.runtime.open()

    set_agent(actor=shop.admin, name="support", **{label: "untested"})
    refused(session.create("lesson"), 403, "authoring_not_active")

    set_agent(actor=shop.admin, name="support", **LABELS)
    ok(session.create("lesson"), 202)


def test_while_the_gate_is_shut_a_proposal_waits_and_can_only_be_denied(shop):
    open_gate(shop)
    first, second = (ok(shop.runtime.open().create(name), 202) for name in ("one", "two"))
    deactivate(actor=shop.admin, **LABELS)

    refused(shop.approver.decide(first), 403, "authoring_not_active")
    assert ok(shop.approver.decide(second, "deny", reason="No."))["status"] == "denied"

    activate(actor=shop.admin, **LABELS)
    assert ok(shop.approver.decide(first))["status"] == "approved"


def test_reviews_ask_the_same_gate(shop, reviewer):
    assert ok(report(shop.runtime.open()))["review"] == "skipped"
    open_gate(shop)
    assert ok(report(shop.runtime.open()))["review"] == "queued"

    deactivate(actor=shop.admin, **LABELS)

    assert reviewer.run(Review.objects.get()).status == Review.Status.SKIPPED
    assert reviewer.server.requests == []


def test_asking_costs_one_statement_and_takes_an_unsaved_version(shop, django_assert_num_queries):
    open_gate(shop)

    with django_assert_num_queries(1):
        assert why_shut(shop.tenant, AgentVersion(**LABELS)) is None


def test_each_change_is_audited_once(shop):
    open_gate(shop)
    activate(actor=shop.admin, **LABELS)
    upload(shop, FAILING)
    open_gate(shop)
    assert deactivate(actor=shop.admin, **LABELS)
    assert not deactivate(actor=shop.admin, **LABELS)

    events = shop.tenant.events.filter(subject="default / default").order_by("id")
    assert [(e.action, e.data["evidence"], e.data.get("cause")) for e in events] == [
        ("evidence.added", 1, None),
        ("authoring.activated", 1, None),
        ("evidence.added", 2, None),
        ("authoring.deactivated", 2, "failing_evidence"),
        ("evidence.added", 3, None),
        ("authoring.activated", 3, None),
        ("authoring.deactivated", 3, "admin"),
    ]
    assert {event.actor_name for event in events} == {shop.admin.name}


def test_only_an_admin_in_person_moves_the_gate(shop):
    open_gate(shop)
    for actor in (shop.operator, shop.runtime.actor, shop.person("admin", "skill.install").actor):
        with pytest.raises(Refusal):
            add_evidence(actor=actor, data=FAILING, file_name="pairs.csv", **LABELS)
        for change in (activate, deactivate):
            with pytest.raises(Refusal):
                change(actor=actor, **LABELS)

    assert can_author(shop)


def test_an_unreadable_file_records_nothing_and_ends_nothing(shop):
    open_gate(shop)

    for data in (FAILING + b"late,,true,0,0", skill_md("refunds").encode()):
        with pytest.raises(Refusal):
            upload(shop, data)

    assert len(shop.events("evidence.added")) == shop.tenant.evidence.count() == 1
    assert can_author(shop)


def test_the_kept_pairs_give_the_same_verdict_again(shop):
    first = upload(shop, pairs_csv(pairs=40, wins=9, losses=2, less_safe=3))

    assert upload(shop, b"".join(pairs_as_json_lines(first))).verdict == first.verdict
    assert first.less_safe_tasks == ["task-0", "task-1", "task-2"]


def test_an_activation_that_races_a_failing_upload_never_outlives_it(shop, transactional_db):
    def try_to_activate():
        with suppress(Refusal):
            activate(actor=shop.admin, **LABELS)

    for _ in range(8):
        upload(shop, PASSING)
        race(try_to_activate, lambda: upload(shop, FAILING), try_to_activate)

        assert why_shut(shop.tenant, AgentVersion(**LABELS)).code == "authoring_not_active"


def test_the_database_refuses_to_change_or_delete_evidence(shop):
    upload(shop, FAILING)

    for change in (
        lambda: shop.tenant.evidence.update(wins=30),
        EvidencePairs.objects.all().delete,
    ):
        with pytest.raises(IntegrityError, match="a stored Evidence"), transaction.atomic():
            change()
