"""With second person on, no door but the server's commands lets one account put text live."""

from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test.client import MULTIPART_CONTENT

from accounts.models import Role
from actions.importing import copy_as_operator_skill
from core.refusals import Refusal
from skills.models import Revision
from tests.console import admin_pages
from tests.console.conftest import signed_in
from tests.world import ok, refused, skill_md

TEXT = {"SKILL.md": skill_md("refunds", "My own words.")}


@pytest.fixture
def admin(world):
    world.add_skill("refunds")
    world.add_agent_skill("returns")
    world.switch(second_person=True)
    scopes = ("approval.read", "approval.resolve", "skill.install", "skill.propose")
    return world.person(Role.ADMIN, *scopes)


def upload(api, text, **fields):
    file = SimpleUploadedFile("SKILL.md", text.encode())
    [line] = ok(api.post("/skills", {"file": file, **fields}, content_type=MULTIPART_CONTENT))
    return line


def edit(world, admin):
    return ok(admin.change("refunds", 1, TEXT), 202)["id"]


def import_(world, admin):
    line = upload(admin, TEXT["SKILL.md"])
    assert (line["status"], line["revision"]) == ("proposed", None)
    return line["approval"]


def import_in_the_console(world, admin):
    browser = signed_in(world.members[Role.ADMIN].user)
    address = admin_pages.upload(browser, {"refunds/SKILL.md": TEXT["SKILL.md"]}).url
    assert "1 skill waits in the inbox" in admin_pages.text_of(browser.post(address, follow=True))
    return world.tenant.proposals.pending().get().id


def import_by_own_pipeline(world, admin):
    return upload(world.service("ci", "skill.install"), TEXT["SKILL.md"])["approval"]


def copy(world, admin):
    learned = world.revision("returns")
    return copy_as_operator_skill(actor=world.admin, revision=learned, name="ours").id


def amendment(world, admin):
    theirs = world.person(Role.VIEWER, "skill.propose").change("refunds", 1, {"a.md": "A\n"})
    return ok(admin.decide(ok(theirs, 202), "amend", files=TEXT))["successor"]


def amendment_by_another(world, admin):
    mine = ok(admin.change("returns", 1, {"a.md": "Mine.\n"}), 202)
    return ok(world.approver.decide(mine, "amend", files={"b.md": "B\n"}))["successor"]


def own_runtime_token(world, admin):
    return world.propose("returns", "Sent with a token that the admin made.").id


@pytest.mark.parametrize(
    "door",
    [
        edit,
        import_,
        import_in_the_console,
        import_by_own_pipeline,
        copy,
        amendment,
        amendment_by_another,
        own_runtime_token,
    ],
)
def test_nobody_decides_their_own(world, admin, door):
    approval = ok(admin.get(f"/approvals/{door(world, admin)}"))

    for decision in ("approve", "deny", "request_changes"):
        refused(admin.decide(approval, decision, reason="Mine."), 403, "second_person")

    assert Revision.objects.count() == 2
    assert ok(world.second_admin().decide(approval))["status"] == "approved"
    assert Revision.objects.count() == 3


def test_publishing_at_once_is_refused_and_leaves_nothing(world, admin):
    with pytest.raises(Refusal) as refusal:
        world.publish("refunds", files=TEXT)

    assert refusal.value.code == "second_person"
    assert not world.tenant.proposals.filter(name="refunds").exists()


def test_imports_wait_outside_the_limits_once_each_and_the_command_goes_round(
    world, admin, settings, tmp_path
):
    settings.SKILLS_MAX_PENDING = 1
    world.propose("exchanges")
    send = partial(upload, admin, skill_md("large", "A line.\n" * 40_000))

    assert (send(dry_run=True)["status"], world.tenant.proposals.pending().count()) == (
        "proposed",
        1,
    )
    assert send()["approval"] == send()["approval"]
    assert upload(admin, skill_md("refunds"))["status"] == "unchanged"

    (tmp_path / "SKILL.md").write_text(TEXT["SKILL.md"])
    call_command("skill", "import", "--tenant", "acme", str(tmp_path))
    assert world.revision("refunds").number == 2


def test_a_forced_import_may_still_restore_withdrawn_content(world, admin):
    world.archive("refunds@1")

    assert upload(admin, skill_md("refunds"))["status"] == "refused"
    approval = ok(
        admin.get(f"/approvals/{upload(admin, skill_md('refunds'), force=True)['approval']}")
    )

    assert ok(world.second_admin().decide(approval))["revision"] == 2
