"""The database refuses an agent revision without provenance."""

import pytest
from django.db import IntegrityError, transaction

from core.database import new_id


def insert_copy(revision, **changes):
    for field, value in {"id": new_id(), "number": 2, **changes}.items():
        setattr(revision, field, value)
    with transaction.atomic():
        revision.save(force_insert=True)


@pytest.mark.parametrize("value", ["", None])
@pytest.mark.parametrize("field", ["principal", "invocation_id", "arguments_sha256", "approver"])
def test_provenance_complete(world, field, value):
    revision = world.add_agent_skill("returns")

    with pytest.raises(IntegrityError):
        insert_copy(revision, **{field: value})


def test_an_agent_revision_cannot_be_stored_as_trusted(world):
    with pytest.raises(IntegrityError):
        insert_copy(world.add_agent_skill("returns"), trust="trusted_configuration")


def test_approval_records_provenance_and_only_the_run_link_is_optional(world):
    proposal = world.propose("returns", run_id="run-7", invocation_id="call-7")
    revision = world.approve(proposal).revision

    assert (revision.principal, revision.approver) == ("service:runtime", "operator@acme.example")
    assert (revision.run_id, revision.invocation_id) == ("run-7", "call-7")
    assert revision.arguments_sha256 == proposal.arguments_sha256
    insert_copy(revision, run_id=None)
    assert revision.skill.revisions.count() == 2
