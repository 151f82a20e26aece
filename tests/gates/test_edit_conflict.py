"""Of racing edits one is written, no number is skipped, and the loser's text is in no revision."""

from functools import partial

from skills.models import Revision
from skills.store import read_files
from tests.world import ok, race, refused


def approve_all_at_once(world, approvals):
    replies = race(*(partial(world.approver.decide, approval) for approval in approvals))
    [winner] = [index for index, reply in enumerate(replies) if reply.status_code == 200]
    for reply in replies[:winner] + replies[winner + 1 :]:
        assert refused(reply, 409, "not_pending")["approval_status"] == "stale"
    return winner


def test_edit_conflict(world, transactional_db):
    world.add_agent_skill("returns", "Original.")
    session = world.runtime.open()
    rivals = [ok(session.patch("returns", 1, f"Rival {number}."), 202) for number in range(8)]

    winner = approve_all_at_once(world, rivals)

    revisions = Revision.objects.order_by("number")
    assert [(r.number, r.body) for r in revisions] == [
        (1, "Original.\n"),
        (2, f"Rival {winner}.\n"),
    ]
    assert f"Rival {winner}.".encode() in read_files(revisions[1])[0].content
    assert world.add_agent_skill("returns", "Next.").number == 3


def test_of_racing_creates_one_is_written(world, transactional_db):
    session = world.runtime.open()
    rivals = [ok(session.create("returns", f"Rival {number}."), 202) for number in range(6)]

    winner = approve_all_at_once(world, rivals)

    assert [revision.body for revision in Revision.objects.all()] == [f"Rival {winner}.\n"]


def test_racing_imports_skip_no_number(world, transactional_db):
    race(*(partial(world.add_skill, "refunds", f"Take {number}.") for number in range(6)))

    assert sorted(Revision.objects.values_list("number", flat=True)) == [1, 2, 3, 4, 5, 6]
    for revision in Revision.objects.all():
        assert revision.body.encode() in read_files(revision)[0].content


def test_an_approval_racing_a_denial_has_one_outcome(world, transactional_db):
    for number in range(5):
        approval = ok(world.runtime.open().create(f"skill-{number}"), 202)
        approve, deny = race(
            partial(world.approver.decide, approval),
            partial(world.approver.decide, approval, "deny", reason="No."),
        )
        assert sorted([approve.status_code, deny.status_code]) == [200, 409]
        written = world.tenant.skills.filter(name=f"skill-{number}").exists()
        assert written == (approve.status_code == 200)
