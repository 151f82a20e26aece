import sys
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from accounts.members import add_member
from accounts.models import Role
from actions import uploads
from approvals.uploads.models import StagedSkill, Upload, UploadPart
from skills import drafts
from skills.models import Draft
from skills.store.folder import FolderStore
from skillsplatform.tasks import JOBS
from tests.console.admin_pages import MARKUP, text_of, upload
from tests.console.conftest import signed_in
from tests.world import race, skill_md

discard_old_uploads = JOBS["discard_old_uploads"].run
work_on_uploads = JOBS["work_on_uploads"].run


def tree(**bodies):
    return {f"{name}/SKILL.md": skill_md(name, body) for name, body in bodies.items()}


def heads(world):
    return dict(world.tenant.skills.values_list("name", "head"))


def test_the_preview_writes_nothing_and_confirming_writes_what_it_showed(world, as_admin):
    world.add_skill("same", "As before.")
    world.add_skill("changed", "Old.")
    world.enable("changed")
    world.enable("changed@1", "same", agent="pinned")
    files = tree(same="As before.", changed="New.", fresh="Hello.") | {"bad/SKILL.md": "No front."}
    address = upload(as_admin, files).url

    response = as_admin.get(address)
    assert [(row.name, row.status) for row in response.context["rows"]] == [
        ("bad", "refused"),
        ("changed", "updated"),
        ("fresh", "created"),
        ("same", "unchanged"),
    ]
    assert "Import 2 skills" in text_of(response)
    assert "will reach new sessions of support at once" in text_of(response)
    assert "+New." in text_of(as_admin.get(f"{address}/{response.context['rows'][1].id}"))
    assert heads(world) == {"same": 1, "changed": 1}

    assert "Imported 2 skills" in text_of(as_admin.post(address, follow=True))
    assert heads(world) == {"same": 1, "changed": 2, "fresh": 1}
    assert world.revision("changed").body.strip() == "New."
    assert not Draft.objects.exists()


@pytest.mark.parametrize(
    ("files", "filename"),
    [
        ({"pdf-tools/skill.md": skill_md("PDF Tools")}, "skills.zip"),
        (skill_md("PDF Tools").encode(), "pdf-tools.md"),
    ],
)
def test_the_name_and_warnings_survive_the_wait(world, as_admin, files, filename):
    address = upload(as_admin, files, filename).url
    [row] = as_admin.get(address).context["rows"]
    as_admin.post(address)

    assert row.warnings
    assert world.revision("pdf-tools").warnings == row.warnings


@pytest.mark.parametrize("meanwhile", ["import", "archive", "agent takes the name"])
def test_a_skill_that_changed_after_the_preview_is_left_alone(world, as_admin, meanwhile):
    if meanwhile != "agent takes the name":
        world.add_skill("refunds", "Old.")
    address = upload(as_admin, tree(refunds="Mine.", other="Fine.")).url
    if meanwhile == "import":
        world.add_skill("refunds", "Theirs.")
    elif meanwhile == "archive":
        world.archive("refunds@1")
    else:
        world.add_agent_skill("refunds")
    before = heads(world)

    assert "refunds changed after this import looked" in text_of(
        as_admin.post(address, follow=True)
    )
    assert heads(world) == before | {"other": 1}


def test_withdrawn_content_needs_the_box_ticked(world, as_admin):
    world.add_skill("refunds", "Old.")
    world.archive("refunds@1")

    assert "which is archived" in text_of(as_admin.get(upload(as_admin, tree(refunds="Old.")).url))
    as_admin.post(upload(as_admin, tree(refunds="Old."), force="on").url)
    assert heads(world) == {"refunds": 2}


def test_a_double_click_imports_once(transactional_db, world, as_admin):
    address = upload(as_admin, tree(a="One.", b="Two.")).url
    clients = [signed_in(world.members[Role.ADMIN].user) for _ in range(2)]
    race(*(lambda client=client: client.post(address) for client in clients))

    assert heads(world) == {"a": 1, "b": 1}
    assert "Imported 2 skills" in text_of(as_admin.get(address))


def test_after_a_store_fault_the_rest_can_be_confirmed(world, as_admin, monkeypatch):
    put = FolderStore.put

    def fill_the_disk(*args, **options):
        if heads(world) == {"a": 1, "b": 0}:
            raise OSError(28, "No space left on device")
        put(*args, **options)

    address = upload(as_admin, tree(a="One.", b="Two.")).url
    with monkeypatch.context() as patch:
        patch.setattr(FolderStore, "put", fill_the_disk)
        page = text_of(as_admin.post(address, follow=True))

    assert "No space left" in page
    assert "Import 1 skill" in page
    for shown in (page, text_of(as_admin.get(address))):
        assert "1 skill is written, and 1 is not." in shown
        assert "Nothing below is written" not in shown
    as_admin.post(address)
    assert heads(world) == {"a": 1, "b": 1}


@pytest.mark.parametrize(
    ("content", "filename", "cause"),
    [
        (b"", "SKILL.md", "is empty"),
        (b"%PDF-1.7", "notes.pdf", "This is not a SKILL.md"),
        ({"README.md": "Nothing."}, "skills.zip", "No SKILL.md was found"),
        (b"PK\x03\x04 cut short", "skills.zip", "skills.zip:"),
    ],
)
def test_a_file_with_no_skill_says_why(as_admin, content, filename, cause):
    assert cause in text_of(upload(as_admin, content, filename))
    assert not Upload.objects.exists()


def test_markup_in_an_upload_stays_text(as_admin):
    address = upload(as_admin, {f"{MARKUP}/SKILL.md": skill_md(MARKUP)}, f"{MARKUP}.zip").url
    response = as_admin.get(address)

    assert MARKUP in text_of(response)
    assert "<img src=x" not in response.content.decode()


def test_an_upload_is_its_uploaders_alone(world, as_admin):
    address = upload(as_admin, tree(a="One.")).url
    colleague = add_member(actor=world.owner, email="second@acme.example", role=Role.ADMIN)

    assert signed_in(colleague.user).post(address).status_code == 404
    assert heads(world) == {}


def test_abandoned_uploads_do_not_pile_up(world, as_admin):
    addresses = [upload(as_admin, tree(a="One.")).url for _ in range(uploads.KEPT_PER_PERSON + 1)]
    assert "Upload the file again" in text_of(as_admin.get(addresses[0]), 404)
    as_admin.post(f"{addresses[1]}/discard")
    discard_old_uploads()
    assert Upload.objects.count() == uploads.KEPT_PER_PERSON - 1

    Upload.objects.update(created_at=F("created_at") - timedelta(hours=1))
    assert as_admin.post(addresses[-1]).status_code == 404
    discard_old_uploads()
    assert not StagedSkill.objects.exists()
    assert not Draft.objects.exists()
    assert heads(world) == {}


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(uploads, "MAX_PER_REQUEST", 1)
    return tree(a="One.", b="Two.", c="Three.")


def test_a_worker_reads_and_writes_a_large_upload_while_the_page_counts(world, as_admin, large):
    address = upload(as_admin, large).url
    as_admin.post(address)  # There is no preview to confirm yet.
    assert "0 of 3 skills" in text_of(as_admin.get(address))
    work_on_uploads()
    assert as_admin.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "Import 3 skills" in text_of(as_admin.get(address))
    assert not UploadPart.objects.exists()

    assert "Importing skills.zip" in text_of(as_admin.post(address, follow=True))
    assert heads(world) == {}
    Upload.objects.update(created_at=F("created_at") - timedelta(hours=1))
    discard_old_uploads()
    work_on_uploads()
    assert "Imported 3 skills" in text_of(as_admin.get(address))
    assert heads(world) == {"a": 1, "b": 1, "c": 1}


def test_another_worker_finishes_what_a_dead_one_began(world, as_admin, large, monkeypatch):
    def die_at_b(staged, result, report=uploads._report):
        if result.name == "b":
            raise SystemExit
        report(staged, result)

    address = upload(as_admin, large).url
    for outcome in ("Import 3 skills", "Imported 3 skills"):
        with monkeypatch.context() as patch:
            patch.setattr(uploads, "_report", die_at_b)
            with pytest.raises(SystemExit):
                work_on_uploads()
        work_on_uploads()
        assert "1 of 3 skills" in text_of(as_admin.get(address))
        Upload.objects.update(due_at=timezone.now())
        work_on_uploads()
        assert outcome in text_of(as_admin.get(address))
        as_admin.post(address)
    assert heads(world) == {"a": 1, "b": 1, "c": 1}


def test_a_request_that_died_while_reading_asks_for_the_file_again(as_admin, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(uploads, "_report", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            upload(as_admin, tree(a="One."))
    Upload.objects.update(due_at=timezone.now())
    work_on_uploads()
    assert Upload.objects.get().fault.endswith("Upload it again.")
    assert not Draft.objects.exists()


def test_an_upload_that_kills_every_worker_is_given_up(as_admin, large, monkeypatch):
    address = upload(as_admin, large).url
    monkeypatch.setattr(uploads, "MAX_ATTEMPTS", 2)
    monkeypatch.setattr(uploads, "_stored_findings", lambda upload: sys.exit())
    for _ in range(2):
        with pytest.raises(SystemExit):
            work_on_uploads()
        Upload.objects.update(due_at=timezone.now())
    work_on_uploads()
    assert "It was tried 2 times" in text_of(as_admin.get(address))
    assert not UploadPart.objects.exists()


def test_a_worker_writes_nothing_for_an_admin_who_was_demoted(world, as_admin, large):
    address = upload(as_admin, large).url
    work_on_uploads()
    as_admin.post(address)
    world.tenant.memberships.filter(role=Role.ADMIN).update(role=Role.VIEWER)
    work_on_uploads()

    assert heads(world) == {}
    assert "admin role" in Upload.objects.get().fault


def test_nothing_is_counted_or_packed_inside_a_transaction(world, as_admin, monkeypatch):
    def watched(function):
        return lambda value: depths.append(len(connection.atomic_blocks)) or function(value)

    depths = []
    for name in ("count_tokens", "pack"):
        monkeypatch.setattr(drafts, name, watched(getattr(drafts, name)))
    as_admin.post(upload(as_admin, tree(a="One.")).url)

    assert heads(world) == {"a": 1}
    assert set(depths) == {len(connection.atomic_blocks)}


def test_a_skill_md_alone_keeps_the_other_files_and_a_removal_is_previewed(world, as_admin):
    world.add_skill("refunds", files={"limits.md": "Fifty.", "logo.png": b"\0"})
    address = upload(as_admin, skill_md("refunds", "See [it](limits.md).").encode(), "SKILL.md").url
    assert "other files of refunds@1 are kept" in text_of(as_admin.get(address))
    as_admin.post(address)
    written = world.revision("refunds@2")
    assert (len(written.files), written.warnings) == (3, [])

    page = text_of(as_admin.get(upload(as_admin, tree(refunds="Less.")).url))
    assert "removes files that refunds@2 has: limits.md, logo.png." in page
