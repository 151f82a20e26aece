"""Each release's database, migrated in place, holds all that it held and works as it did."""

import time
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.conf import global_settings
from django.conf import settings as django_settings
from django.contrib.auth import hashers
from django.core.cache import cache as shared_cache
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.actors import Actor
from accounts.models import User
from accounts.tokens import create_service_token
from actions import withdraw
from actions.uploads import work_on_due
from approvals.diffs import unified
from approvals.flags.facts import examine_due
from approvals.models import Proposal
from approvals.proposals.files import diffs_of, proposed_files
from approvals.uploads.models import StagedSkill, Upload
from learning.reviews.models import Review
from learning.reviews.running import run_review
from outcomes.models import DayCount, RevisionTotal
from outcomes.trials.models import Trial
from outcomes.trials.results import compare
from outcomes.trials.working import work_through
from skills.models import Draft, Revision
from skills.package import content_sha256
from skills.rawfiles import read_file
from skills.search import matching
from skills.store.folder import FolderStore
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.sealing import unseal
from skillsplatform.models import PeriodicJob
from skillsplatform.tasks import SCHEDULE, count_outcomes
from tests.approvals.reviews.reviewer import make_due
from tests.approvals.rollout.evidence import open_gate
from tests.backends import on_postgresql
from tests.console.people.conftest import join, sign_in, who
from tests.databases import another_database
from tests.model_servers import say
from tests.outcomes.trials.bench import Work
from tests.servers import SECRET_KEY
from tests.stored.history import PROMPT, SECOND_PASSWORD, TOTP_SECRET
from tests.stored.moves import make_moves
from tests.stored.releases import FIRST, SECOND, assert_kept
from tests.world import PASSWORD, Api, ApiSession, ok, refused


def tables():
    with connection.cursor() as cursor:
        found = {}
        for name in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{name}"')
            columns = [column[0] for column in cursor.description]
            found[name] = [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
        return found


def triggers():
    sqlite = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
    postgresql = "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal"
    with connection.cursor() as cursor:
        cursor.execute(postgresql if on_postgresql() else sqlite)
        return set(cursor.fetchall())


@pytest.fixture(scope="module")
def upgrade(release, django_db_setup, django_db_blocker):
    """This module's tests run on the upgraded database. Gives its rows and triggers from before."""
    with another_database(django_db_blocker) as address:
        (release.lay_postgresql if on_postgresql() else release.lay_sqlite)(address)
        release.lay_packages(django_settings.SKILLS_DATA_DIR)
        with django_db_blocker.unblock():
            before = tables(), triggers()
            with patch.object(
                FolderStore, "read", side_effect=AssertionError("It needs no store.")
            ):
                call_command("migrate", verbosity=0)
        yield before


@pytest.fixture(autouse=True)
def expected(release, upgrade, db, settings):
    settings.SECRET_KEY = SECRET_KEY
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    shared_cache.clear()
    return release.expected


@pytest.fixture
def runtime(expected):
    return Api(expected["runtime"])


@pytest.fixture
def as_admin(expected, client):
    """A browser that signed in before the upgrade."""
    client.cookies["sessionid"] = expected["cookie"]
    return client


def test_every_row_and_trigger_is_kept(upgrade):
    before, guards = upgrade
    make_moves(before)
    after = tables()

    for table, rows in before.items():
        lost = [old for old in rows if not any(old.items() <= new.items() for new in after[table])]
        assert lost == [], f"{table} changed. If a migration meant that, say so in moves.py."
    assert guards <= triggers()
    call_command("verify")


def test_everything_reads_as_it_did(release):
    for token, path, reply in release.reads():
        if path == "/switches" and release.sample == SECOND:  # As moves.py says.
            reply["suggestions"] = False
        assert_kept(reply, ok(Api(token).get(path)), path)


def test_sessions_go_on(expected, runtime):
    for external_id, session in expected["sessions"].items():
        assert runtime.open(external_id=external_id).id == session["id"]

    chat = ApiSession(runtime, expected["sessions"]["chat-1"])
    assert PROMPT in ok(chat.load("lookup", content=PROMPT))["text"]
    refused(chat.load("lookup", content="Something else."), 409, "prompt_changed")
    refused(chat.load("harmful"), 410, "quarantined")
    assert chat.download("refunds").status_code == 200
    assert runtime.open().pins == expected["pins"]
    refused(runtime.get(f"/sessions/{expected['erased']}"), 404, "not_found")
    refused(Api(expected["revoked"]).get(chat.path), 401, "unauthenticated")
    assert runtime.delete(chat.path).status_code == 204


def waiting(expected, kind):
    approvals = expected["approvals"]
    return [each for each in approvals if (each["status"], each["kind"]) == ("pending", kind)]


def test_proposals_can_be_replayed_and_approved(expected, runtime):
    approver, approvals = Api(expected["approver"]), expected["approvals"]
    assert {each["status"] for each in approvals} == set(Proposal.Status.values)
    pending = {each["operation"]: each for each in waiting(expected, "SKILL_AUTHORING")}

    session = ApiSession(runtime, ok(runtime.get(f"/sessions/{expected['replay']['session']}")))
    arguments = {"expected_revision": 1, "invocation_id": "edit-1"}
    replay = session.manage("edit", "labels", **arguments, **expected["replay"]["arguments"])

    assert ok(replay, 202)["id"] == pending["edit"]["id"]
    decided = {operation: ok(approver.decide(each)) for operation, each in pending.items()}
    assert (decided["create"]["revision"], decided["edit"]["revision"]) == (1, 2)
    assert Revision.objects.get(skill__name="parcels", number=2).archived_at


def test_work_of_kinds_that_the_first_release_lacked_is_taken_up(release, expected):
    since = release.sample != FIRST
    admin = Api(expected["manager" if since else "approver"])

    work_on_due()

    unread = StagedSkill.objects.filter(upload__filename="unread.zip", status="created")
    assert unread.count() == 21 * since
    refusals = [admin.decide(each) for each in waiting(expected, "SKILL_SUGGESTION")]
    assert [each.json()["code"] for each in refusals] == ["adopt_only"] * since
    changes = [ok(admin.decide(each)) for each in waiting(expected, "SKILL_CHANGE")]
    later = {"fees": 2, "vendor-pdf": 1}  # A team's skill, and a third party's.
    wanted = {FIRST: {}, SECOND: {"shipping": 3}}.get(release.sample, {"shipping": 3} | later)
    assert {each["name"]: each["revision"] for each in changes} == wanted


def test_reviews_keep_their_transcripts_and_a_queued_one_runs(
    release, expected, as_admin, settings, model_server
):
    page = as_admin.get(f"/t/acme/reviews/{expected['finished_review']}")
    assert "Refund order 4411." in page.text
    for name, value in model_server.review_settings().items():
        setattr(settings, name, True if value == "true" else value)
    model_server.script(say("Nothing to learn."))
    queued = Review.objects.filter(pk=expected["queued_review"])
    if release.sample == SECOND:  # Its activation is renewed on the present version.
        open_gate(SimpleNamespace(admin=Actor.command(queued.get().tenant)))
    make_due()

    run_review(queued.get().id)

    if release.sample == FIRST:  # Its activation is of authoring version 1.
        assert (queued.get().status, model_server.requests) == ("skipped", [])
        assert "Still to be reviewed." in str(queued.get().run.transcript.entries)
    else:
        assert "Still to be reviewed." in model_server.requests[-1].prompt
    assert queued.get().finished_at


def test_a_raw_file_host_still_reads_what_it_was_offered(expected):
    _, file = read_file(actor=Api(expected["host"]).actor, uri="skill://r2/refunds/SKILL.md")

    assert file.content.endswith(b"Second.\n")


def test_counting_again_tells_conversations_from_reviews_and_raw_file_hosts(release):
    def sessions():
        return dict(DayCount.objects.filter(measure="sessions").values_list("subject", "count"))

    def uses():
        return set(RevisionTotal.objects.values_list("revision", "loaded", "ended", "completed"))

    sessions_before, uses_before = sessions(), uses()

    count_outcomes()

    # 0.1.0 took one conversation for a host's, because of how its external id begins.
    sessions_before["support"] += release.sample == FIRST
    assert sessions() == sessions_before
    assert uses() == uses_before


def test_every_way_of_signing_in_still_works(expected, monkeypatch):
    monkeypatch.setattr(hashers, "pbkdf2", cache(hashers.pbkdf2))  # Each takes half a second.
    code = format_hotp_value(hotp_value(TOTP_SECRET, int(time.time()) // 30 + 1))
    for answer in (code, expected["recovery_code"]):
        admin = Client()
        assert sign_in(admin, "admin@acme.example").url == "/account/sign-in/code"
        admin.post("/account/sign-in/code", {"code": answer})
        assert who(admin) == str(User.objects.get(email="admin@acme.example").id)

    for password, tenant in [(PASSWORD, "acme"), (SECOND_PASSWORD, "globex")]:
        namesake = Client()
        sign_in(namesake, "viewer@acme.example", password)
        assert User.objects.get(pk=who(namesake)).memberships.get().tenant.slug == tenant

    assert join(Client(), f"/account/join/{expected['invitation']}").url == "/t/acme/inbox"


def test_a_previewed_upload_can_be_confirmed(expected, as_admin):
    as_admin.post(f"/t/acme/import/{expected['upload']}")

    assert Revision.objects.get(skill__name="staged").body == "Previewed, and not yet confirmed.\n"


def test_an_upload_that_was_being_read_goes_on_to_be_imported(release, as_admin):
    work_on_due()
    for upload in Upload.objects.filter(filename="unread.zip"):
        as_admin.post(f"/t/acme/import/{upload.id}")
    work_on_due()

    imported = Revision.objects.filter(skill__name__startswith="unread-")
    assert imported.count() == 21 * (release.sample != FIRST)
    assert not Draft.objects.filter(name__startswith="unread-").exists()


def test_a_finished_trial_has_its_kind_and_the_tests_that_were_met(release):
    finished = list(Trial.objects.filter(status="finished"))
    assert any(trial.candidate_met for trial in finished) == (release.sample != FIRST)

    for trial in finished:
        assert trial.proposal is None or trial.name == trial.proposal.name
        assert trial.proposal is None or trial.kind in {"proposal", "selection"}
        pairs = [pair for case in compare(trial) if not case.row.apart for pair in case.graded]
        assert trial.tests == sum(len(new.met) for _, new in pairs)
        assert trial.candidate_met == sum(sum(new.met) for _, new in pairs)
        assert trial.baseline_met == sum(sum(old.met) for old, _ in pairs) * trial.has_baseline


def test_a_trial_that_was_under_way_goes_on_to_its_verdict(release):
    running = list(Trial.objects.filter(status="running"))
    assert len(running) == (release.sample != FIRST)

    for trial in running:
        admin = Actor.member(trial.tenant.memberships.get(user__email="admin@acme.example"))
        # One of its skills was quarantined later, which would cancel the trial.
        for offer in trial.offers.filter(revision__status="quarantined"):
            withdraw.release(actor=admin, revision=offer.revision)
        runner = Api(create_service_token(actor=admin, service="later", scopes=["trial.run"])[1])
        trial.answers.update(due_at=timezone.now())
        while reply := ok(runner.post("/trials/work", {}))["work"]:
            work = Work(runner, reply)
            tried = "crates" in work.session.pins and ok(work.session.load("crates"))["text"]
            assert work.hand_in(answer="30 days" if tried else "No.").status_code == 204

        ended = work_through(trial)
        assert (ended.status, ended.wins, ended.missing) == ("finished", 1, 0), ended.reason


def test_every_proposal_has_a_draft_of_the_content_that_it_named():
    proposals = Proposal.objects.exclude(text=None)
    assert proposals.count() > 5

    for proposal in proposals:
        content = proposal.fallback if proposal.operation == "archive" else proposal
        named = content.content_sha256 if content else content_sha256([])
        assert content_sha256(proposed_files(proposal)) == named
        assert unified(diffs_of(proposal)) == proposal.diff


def test_stored_skills_are_found_once_a_worker_has_read_them(expected):
    examine_due()

    tenant = Api(expected["runtime"]).actor.tenant
    assert tenant.skills.filter(matching("SECOND."), name="refunds").exists()
    assert not tenant.skills.filter(matching("In no skill."))


def test_channels_unseal_and_periodic_jobs_have_todays_names():
    assert unseal(Channel.objects.get().sealed_address).endswith("@mail.acme.example")
    jobs = set(PeriodicJob.objects.values_list("task", flat=True))
    assert jobs <= SCHEDULE.keys()
    assert jobs or on_postgresql(), "That sample was made by `restore`, which leaves jobs out."
