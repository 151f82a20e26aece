import tempfile
import tracemalloc
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from actions.apply import writing
from actions.apply.planning import plan_apply
from approvals.flags.facts import examine_due
from approvals.flags.gathering import flags_of
from approvals.models import Proposal
from approvals.proposals.files import diffs_of
from approvals.repositories.trees import Tree, read_remote
from core.refusals import Refusal
from outcomes.cases.editing import cases_for
from outcomes.trials.lifecycle import start_trial
from outcomes.trials.models import Runner
from outcomes.trials.planning import Options, Plan
from outcomes.trials.working import work_through
from skills import drafts
from skills.models import Draft, Revision
from skills.package import Found, PackageFile, build_package
from skills.search import matching
from skills.store.folder import FolderStore
from tests.outcomes.trials.bench import NEW, Bench, cases
from tests.world import ok, skill_md


def package(name, body="Do it.", size=0):
    files = [PackageFile("SKILL.md", skill_md(name, body).encode())]
    return build_package([*files, PackageFile("data.bin", b"\0" + Random(name).randbytes(size))])


def tree(count, size=0):
    names = [f"skill-{number}" for number in range(count)]
    return Tree(
        remote=read_remote("https://git.example/skills"),
        skills={name: package(name, size=size).content_sha256 for name in names},
        sent=names,
        found=(Found(str(n), name, package(name, size=size), None) for n, name in enumerate(names)),
    )


@pytest.fixture
def second_person(world):
    world.second_admin()
    world.switch(second_person=True)


def test_a_dry_run_stores_no_draft_and_an_apply_leaves_none(world):
    assert plan_apply(actor=world.admin, tree=tree(2), dry_run=True).is_sound
    assert not Draft.objects.exists()

    plan = plan_apply(actor=world.admin, tree=tree(2))
    assert Draft.objects.count() == 2
    assert writing.carry_out(actor=world.admin, plan=plan)

    assert (Draft.objects.count(), Revision.objects.count()) == (0, 2)


@pytest.mark.parametrize("waits", [False, True])
def test_an_apply_holds_few_skills_in_memory_at_once(world, request, monkeypatch, waits):
    if waits:
        request.getfixturevalue("second_person")
    monkeypatch.setattr(writing, "MEMORY_BYTES", 1)
    drafts.make_draft(world.tenant, package("warm"), "operator", number=1)  # Loads the tokenizer.
    count, size = 30, 300_000
    large = tree(count, size)

    tracemalloc.start()
    try:
        assert writing.carry_out(actor=world.admin, plan=plan_apply(actor=world.admin, tree=large))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert peak < count * size / 2
    assert Draft.objects.count() == count * waits


@pytest.mark.parametrize("waits", [False, True])
def test_a_large_apply_holds_its_lock_for_few_statements_and_no_slow_work(
    world, request, monkeypatch, waits
):
    if waits:
        request.getfixturevalue("second_person")
    name = "skill-59-and-like-no-other"
    alike = world.propose(name, skill_md=skill_md(name, description="Quite another matter."))
    plan, outside, locked = plan_apply(actor=world.admin, tree=tree(60)), [], []
    put, depth = FolderStore.put, len(connection.atomic_blocks)

    def noting(run, *arguments, **options):
        (locked if len(connection.atomic_blocks) > depth else outside).append(run)
        return run(*arguments, **options)

    monkeypatch.setattr(FolderStore, "put", lambda *given, **more: noting(put, *given, **more))
    monkeypatch.setattr(writing, "flag_similar_proposals", lambda *_: noting(list))
    with connection.execute_wrapper(noting):
        assert writing.carry_out(actor=world.admin, plan=plan)

    assert outside.count(list if waits else put) == 60
    assert put not in locked
    assert len(locked) < 70  # With a statement or more for each skill, it would be over 100.
    alike.refresh_from_db()
    assert waits or "similar" in alike.flags
    examine_due()
    assert world.tenant.skills.filter(matching("Do it"), head=1).count() == 60 * (not waits)


@pytest.mark.parametrize("most", [1, 50], ids=["large", "small"])
def test_alike_proposals_are_flagged_once_though_an_apply_is_cut_off_and_repeated(
    world, second_person, monkeypatch, most
):
    def apply():
        packages = {name: package(name, "One\u2028line.") for name in ("skill", "skill-too")}
        sent = replace(
            tree(0),
            skills={name: each.content_sha256 for name, each in packages.items()},
            sent=list(packages),
            found=(Found(str(n), name, packages[name], None) for n, name in enumerate(packages)),
        )
        assert writing.carry_out(actor=world.admin, plan=plan_apply(actor=world.admin, tree=sent))

    monkeypatch.setattr(writing, "BATCH_SKILLS", most)
    cut_off = patch.object(writing, "flag_similar_proposals", side_effect=InterruptedError)
    with cut_off, pytest.raises(InterruptedError):
        apply()
    assert Proposal.objects.count() == (2 if most == 1 else 0)
    apply()
    apply()
    assert [len(flags_of(each)["similar"]) for each in Proposal.objects.all()] == [1, 1]


def test_an_apply_edits_many_agents_and_prunes_many_skills_in_few_statements(world):
    def statements(count, skills):
        agents = "".join(f"[agents.a{n}]\nskills = {skills}\n" for n in range(40))
        sent = replace(tree(count), agents_toml=agents.encode())
        plan = plan_apply(actor=world.admin, tree=sent, prune=True, force=True)
        with CaptureQueriesContext(connection) as made:
            assert writing.carry_out(actor=world.admin, plan=plan)
        return len(made)

    statements(41, ["skill-40"])
    world.quarantine("skill-7@1")
    assert statements(1, ["skill-0"]) < 80
    assert {agent.version.number for agent in world.tenant.agents.filter(name__regex="^a")} == {2}
    assert [skill.name for skill in world.tenant.skills.exclude(live=None)] == ["skill-0"]
    assert [world.revision(f"skill-{n}@1").status for n in (7, 8)] == ["quarantined", "archived"]
    assert world.tenant.events.filter(action="skill.retired").count() == 40


def test_a_full_temporary_folder_is_named_and_nothing_is_left(
    world, second_person, monkeypatch, tmp_path
):
    monkeypatch.setattr(writing, "MEMORY_BYTES", 1)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))

    with pytest.raises(Refusal, match="temporary folder"):
        writing.carry_out(actor=world.admin, plan=plan_apply(actor=world.admin, tree=tree(2)))

    assert not Draft.objects.exists()


def test_the_sweep_takes_only_old_drafts_at_which_nothing_points(world):
    proposal = world.propose("kept")
    plan_apply(actor=world.admin, tree=tree(1))
    drafts.discard_abandoned()
    assert Draft.objects.count() == 2

    Draft.objects.update(created_at=F("created_at") - drafts.SWEPT_AFTER)
    drafts.discard_abandoned()

    assert Draft.objects.get() == proposal.draft


def test_erasure_leaves_another_owners_draft_of_the_same_content(world):
    erased, kept = world.propose("same"), world.propose("same")
    assert erased.draft.content_sha256 == kept.draft.content_sha256

    world.runtime.delete(f"/sessions/{erased.session_id}")

    assert Draft.objects.get() == kept.draft


def test_a_proposal_that_only_removes_a_file_is_read_without_the_store(world, monkeypatch):
    bench = Bench(world)
    world.add_skill("refunds", files={"old.md": "Old.", "kept.md": "Kept."})
    proposal = Proposal.objects.get(
        pk=ok(bench.author.change("refunds", 1, {"old.md": None}), 202)["id"]
    )

    with monkeypatch.context() as outage:
        outage.delattr(FolderStore, "read")
        assert [diff.path for diff in diffs_of(proposal)] == ["old.md"]
    ok(bench.decide(proposal, by=bench.admin))

    assert [file["path"] for file in world.revision("refunds").files] == ["SKILL.md", "kept.md"]


def test_a_draft_with_no_proposal_can_be_tried_and_its_trial_keeps_it(world):
    bench = Bench(world)
    bench.skill(cases(6))
    draft = drafts.make_draft(world.tenant, package("refunds", NEW), "operator", number=2)
    draft.save()
    plan = Plan(
        kind="branch",
        version=world.tenant.agents.get().version,
        cases=cases_for(world.tenant, "refunds"),
        baseline={"refunds": world.revision("refunds")},
        candidate={"refunds": draft},
        options=Options(runner=Runner.EXTERNAL),
    )

    bench.runner = bench.admin  # Only its starter's token answers such a trial.
    trial = start_trial(actor=bench.runner.actor, plan=plan)
    drafts.discard([draft.id])
    bench.answer_all()

    assert work_through(trial).verdict == "better"
