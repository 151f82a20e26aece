"""The database refuses to rewrite history, whatever code asks it to."""

from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.db import IntegrityError, connection, transaction

from accounts.models import AuditEvent
from core.database import new_id
from skills.agents.models import AgentVersion, EnabledSkill
from skills.models import Revision, Skill
from skills.sessions.models import Catalog, Pin

MAY_CHANGE = {
    Revision: {"status"},
    Skill: {"head", "live", "live_description", "owner"},
    AgentVersion: set(),
    EnabledSkill: set(),
    Catalog: set(),
    Pin: set(),
    AuditEvent: set(),
}


@pytest.fixture(autouse=True)
def history(world):
    world.add_agent_skill("returns")
    world.enable("returns@1")
    world.runtime.open()
    world.archive("returns@1")


def another(value):
    match value:
        case bool():
            return not value
        case int():
            return value + 1000
        case datetime():
            return value + timedelta(days=1)
        case str():
            return f"{value[1:]}!"
        case UUID() | None:
            return new_id()
        case _:
            return ["changed"]


def test_every_other_column_is_frozen():
    for model, may_change in MAY_CHANGE.items():
        row = model.objects.order_by("pk").last()
        for field in (each for each in model._meta.fields if each.name not in may_change):
            is_json = field.get_internal_type() == "JSONField"
            value = another([] if is_json else getattr(row, field.attname))
            with pytest.raises(IntegrityError, match="is immutable"), transaction.atomic():
                model.objects.filter(pk=row.pk).update(**{field.attname: value})


def test_nothing_is_deleted():
    for table in (model._meta.db_table for model in MAY_CHANGE if model is not Skill):
        refused = pytest.raises(IntegrityError, match="never deleted")
        with refused, transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {table}")


def test_the_run_link_can_be_erased():
    assert Revision.objects.update(run_id=None) == 1


def test_an_agents_skill_cannot_be_given_an_operators_revision():
    revision = Revision.objects.get()
    revision.id, revision.number = new_id(), 2
    revision.source, revision.trust, revision.approver = "operator", "trusted_configuration", ""

    with pytest.raises(IntegrityError, match="the source of its skill"):
        revision.save(force_insert=True)
