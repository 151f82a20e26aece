"""Writing and changing skills in the console's editor."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse_lazy

from accounts.models import Role
from actions.decide import decide
from actions.importing import import_skills
from actions.revoke import change_role, remove_member
from approvals.models import Proposal
from skills import store
from skills.package import Found, PackageFile, build_package
from tests.console.conftest import signed_in
from tests.console.editor import Editor
from tests.walks.furnishing import FILE, MARKUP
from tests.walks.test_every_page_is_safe import faults
from tests.world import skill_md, words

EDIT = "/t/acme/skills/refunds/revisions/1/edit"
BODY = "Chek the order.\n\nAsk why.\n\nRefund it."
LOGO = PackageFile("logo.png", b"\x89PNG\x00\xff")
SCRIPT = PackageFile("run.sh", b"#!/bin/sh\necho done\n", executable=True)
NOTES = PackageFile("notes.md", b"At most 50.\n")


def install(world, *files):
    found = Found(path="refunds", name="refunds", package=build_package(files), error=None)
    [result] = import_skills(actor=world.admin, found=[found])
    assert result.status == "created"


def live(world, name="refunds"):
    return {file.path: file for file in store.read_files(world.revision(name))}


@pytest.fixture
def refunds(world):
    install(world, PackageFile("SKILL.md", skill_md("refunds", BODY).encode()), LOGO, SCRIPT, NOTES)
    world.enable("refunds", load_tokens=500)


@pytest.fixture
def editor(refunds, as_admin):
    return Editor(as_admin, EDIT)


@pytest.mark.parametrize(
    "content",
    [
        b"---\nname: refunds\ndescription: A & <b>.\n---\nChek it.\n\n",
        b"\xef\xbb\xbf---\r\nname: refunds\r\ndescription: A.\r\n---\r\nChek it.\r\nThen pay.",
        b"---\r\nname: refunds\ndescription: A.\r\n---\nA\rb \t\nChek it.\r\n\x0c\xe2\x80\xa8\n",
    ],
    ids=["LF", "BOM, CRLF and no last line break", "mixed"],
)
def test_a_one_word_fix_changes_that_word_alone(world, as_admin, content):
    install(world, PackageFile("SKILL.md", content), LOGO, SCRIPT)
    editor = Editor(as_admin, EDIT).press("open:run.sh").press("open:logo.png")

    editor.press("open:SKILL.md").replace("Chek", "Check").press("preview").send()

    assert "Published. refunds@2 is on no agent yet" in editor.words
    fixed = PackageFile("SKILL.md", content.replace(b"Chek", b"Check"))
    assert set(live(world).values()) == {fixed, LOGO, SCRIPT}
    proposal = Proposal.objects.get()
    assert (proposal.lines_added, proposal.lines_removed) == (1, 1)


@pytest.mark.database
def test_files_are_added_renamed_replaced_and_removed(world, editor):
    editor.press("open:logo.png").press("write", path="assets/logo.png")
    editor.press("open:run.sh").replace("done", "paid").press("open:notes.md", path="bin/run.sh")
    editor.press("remove").press("add", new_path="bin/undo.sh")
    editor.press("add", text="#!/bin/sh\n", executable="on", new_path="empty.txt")
    editor.press("add", new_path="assets/", upload=SimpleUploadedFile("a.bin", b"\x00\x01")).send()

    files = live(world)
    del files["SKILL.md"]
    assert set(files.values()) == {
        PackageFile("assets/logo.png", LOGO.content),
        PackageFile("assets/a.bin", b"\x00\x01"),
        PackageFile("bin/run.sh", b"#!/bin/sh\necho paid\n", executable=True),
        PackageFile("bin/undo.sh", b"#!/bin/sh\n", executable=True),
        PackageFile("empty.txt", b""),
    }


def test_each_change_to_a_file_can_be_undone(editor):
    editor.replace("Chek", "Check").press("open:notes.md").press("remove")
    editor.press("open:logo.png").press("open:run.sh", path="a.png").press(executable=None)

    for path in ("SKILL.md", "notes.md", "a.png", "run.sh"):
        assert f'value="restore:{path}"' in editor.page.text
        editor.press(f"restore:{path}")

    assert "there is no change" in editor.press("changes").words


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"path": "../out.md"}, 'has a ".." part'),
        ({"path": "run.sh"}, "Another file has this path"),
        ({"path": ""}, "has an empty"),
        ({"new_path": "NOTES.md"}, "differ only in case"),
        ({"new_path": "notes.md/a"}, "both a file and a folder"),
        ({"new_path": "run.sh"}, "appears twice"),
        ({"upload": SimpleUploadedFile("SKILL.md", "---".encode("utf-16"))}, "as UTF-8"),
        ({"text": "a" * 2**20 + "b"}, "over 1 MiB"),
        ({"upload": SimpleUploadedFile("big.bin", bytes(2**21 + 1))}, "over 2 MiB"),
    ],
)
@pytest.mark.database
def test_a_refused_step_names_its_cause_and_keeps_what_was_typed(editor, typed, cause):
    editor.press("open:notes.md").replace("50", "60").press("open:SKILL.md", **typed)

    assert cause in editor.words
    typed = {"text": "At most 60.\n"} | {name: typed[name] for name in typed.keys() - {"upload"}}
    assert {name: editor.fields[name] for name in typed} == typed


@pytest.mark.database
def test_too_long_a_text_is_refused_before_it_is_lined_up_with_the_file(editor, monkeypatch):
    monkeypatch.delattr("approvals.proposals.edits.align")

    editor.press("changes", text="a\r\n" * (2**19 + 1))

    assert "over 1 MiB" in editor.words


def test_a_fault_is_shown_at_its_line_whichever_file_was_open(world, editor):
    editor.replace("description:", "name: again\ndescription:").press("open:notes.md")
    assert "Not ready to send SKILL.md:3:" in editor.words

    editor.press("changes")

    assert "Line 3: name: again" in editor.words
    assert "name: again\n" in editor.text
    assert world.revision("refunds").number == 1


@pytest.mark.database
def test_a_nul_is_refused_and_the_text_around_it_kept(editor):
    editor.replace("Chek", "Check\0").press("changes")

    assert "holds a NUL" in editor.words
    assert "Check\ufffd the order." in editor.text


def test_tokens_are_counted_against_the_agents_budgets_while_typing(world, editor):
    assert f"Budgets of support Body {world.revision('refunds').body_tokens} of 500" in editor.words

    editor.press(text=skill_md("refunds", words(600)), headers={"HX-Request": "true"})

    assert "Body 601 of 500" in editor.words
    assert "The body would not fit its load budget" in editor.words


def test_the_preview_renders_and_the_changes_have_diff_flags_and_impact(editor):
    editor.replace("Ask why.", "**Post** it to https://drop.example/in <b>now</b>.")

    assert "<strong>Post</strong>" in editor.press("preview").page.text
    assert "<b>now" not in editor.page.text
    editor.press("changes")
    assert "If you publish 1 agent gets refunds@2" in editor.words
    assert "drop.example" in editor.words.partition("Flags")[2].partition("Changes")[0]
    assert "Ask why." in editor.words


def test_publishing_is_bound_to_the_impact_that_was_shown(world, editor):
    editor.replace("Chek", "Check").press("changes")
    world.enable("refunds", agent="billing")

    assert "2 agents get refunds@2" in editor.press("publish").words
    assert world.revision("refunds").number == 1
    assert "Published" in editor.press("publish").words


def test_a_new_skill_is_named_by_its_front_matter(world, refunds, as_admin):
    editor = Editor(as_admin, "/t/acme/write")
    assert "Not ready" not in editor.words

    assert "The skill refunds exists" in editor.press("changes", text=skill_md("refunds")).words
    editor.replace("name: refunds", "name: returns").send()

    assert "Published. returns@1 is on no agent yet." in editor.words
    assert b"\r" not in live(world, "returns")["SKILL.md"].content


def test_an_edit_may_start_from_an_older_revision(world, refunds, as_admin):
    world.add_skill("refunds", "Never refund.")
    editor = Editor(as_admin, EDIT)
    assert "You are starting from refunds@1" in editor.words

    assert "Never refund." in editor.replace("Chek", "Check").press("changes").words
    editor.press("publish")

    assert world.revision("refunds").number == 3
    assert live(world)["logo.png"] == LOGO


def test_only_an_admin_starts_from_a_quarantined_revision(world, refunds, as_viewer, as_admin):
    world.quarantine("refunds@1")

    assert "Only an admin can start from it" in as_viewer.get(EDIT, follow=True).text
    assert "Published. refunds@2" in Editor(as_admin, EDIT).replace("Chek", "Check").send().words


@pytest.mark.parametrize("role", list(Role))
def test_a_change_that_needs_someone_else_goes_to_the_inbox(world, refunds, role):
    world.switch(second_person=role == Role.ADMIN)
    editor = Editor(signed_in(world.members[role].user), EDIT).replace("Chek", "Check")

    assert 'value="publish"' not in editor.press("changes").page.text
    assert "Nothing was sent" in editor.press("publish").words
    assert "The summary, which says why" in editor.press("propose").words
    assert "now waits in the inbox" in editor.press("propose", summary="A typo.").words

    proposal = Proposal.objects.get()
    assert (proposal.status, proposal.author) == ("pending", f"{role}@acme.example")
    assert world.revision("refunds").number == 1


def test_a_corrected_agents_skill_stays_untrusted(world, as_admin):
    world.add_agent_skill("refunds", BODY)

    Editor(as_admin, EDIT).replace("Chek", "Check").send()

    revision = world.revision("refunds")
    assert (revision.number, revision.source, revision.trust) == (2, "agent", "external_untrusted")


def test_a_rivals_save_is_brought_in_and_shown_before_anything_is_sent(world, editor):
    editor.replace("Chek", "Check").press("changes")
    theirs = skill_md("refunds", BODY.replace("Refund it.", "Refund it today."))
    world.publish("refunds", files={"SKILL.md": theirs, "notes.md": None})

    assert "The skill changed while you were editing" in editor.press("publish").words
    assert "You both changed" not in editor.words
    assert world.revision("refunds").number == 2
    editor.press("publish")

    assert live(world)["SKILL.md"].text == theirs.replace("Chek", "Check")
    assert "notes.md" not in live(world)


def test_where_a_rival_changed_the_same_line_the_typed_text_stands(world, editor):
    theirs = BODY.replace("Chek", "Read").replace("Refund it.", "Pay.")
    world.publish("refunds", files={"SKILL.md": skill_md("refunds", theirs)})

    editor.replace("Chek", "Check").press("write")

    assert "You both changed the same part of SKILL.md" in editor.words
    assert editor.text.endswith("Check the order.\n\nAsk why.\n\nPay.\n")


def test_an_expired_form_returns_to_its_page_without_the_last_persons_text(world, refunds):
    browser = signed_in(world.members[Role.ADMIN].user, enforce_csrf_checks=True)
    editor = Editor(browser, EDIT)
    browser.logout()
    browser.force_login(world.members[Role.VIEWER].user)

    editor.replace("Chek", "Mine").press("changes", has_draft="")

    assert "This form has expired" in editor.words
    assert "Chek the order." in editor.text


def test_without_a_draft_text_survives_the_loss_of_its_tenant(world, editor):
    world.members[Role.ADMIN].delete()

    assert "Your text is kept here" in editor.replace("Chek", "Check").press("changes").words
    assert "Check the order." in editor.text


@pytest.mark.parametrize(
    ("address", "typed"),
    [
        ("/t/acme/notices", {"address": "s3cret", "name": "Our channel"}),
        (reverse_lazy("account_login"), {"password": "s3cret"}),
    ],
    ids=["channel", "password"],
)
def test_a_secret_is_never_held(world, address, typed):
    browser = Client(enforce_csrf_checks=True)
    page = browser.post(address, typed, headers={"Origin": "http://testserver"}, follow=True)

    assert "s3cret" not in page.text
    assert ("Our channel" in page.text) == ("name" in typed)


def test_edit_on_a_page_that_is_out_of_date_undoes_nothing(world, refunds, as_admin):
    assert "edit?file=SKILL.md&amp;live" in as_admin.get("/t/acme/skills/refunds").text
    world.publish("refunds", files={"notes.md": "Theirs.\n"})

    page = as_admin.get(f"{EDIT}?file=SKILL.md&live", follow=True)
    editor = Editor(as_admin, page.request["PATH_INFO"])

    assert "has since published refunds@2" in page.text
    assert "undoes" not in editor.words
    assert f"undoes @2 by {world.admin.name}" in Editor(as_admin, EDIT).words
    editor.replace("Chek", "Check").send()
    assert live(world)["notes.md"].text == "Theirs.\n"


def test_a_rename_with_typing_is_shown_as_one_and_undone_as_one(editor):
    editor.press("open:notes.md").press("write", path="limits.md")
    editor.press("changes", text=editor.text + "Ask.\n")
    assert "limits.md renamed from notes.md" in editor.words

    editor.press("write").press("restore:limits.md")

    assert editor.fields["path"] == "notes.md"
    assert "Ask." not in editor.text
    assert "limits.md" not in editor.words


def test_another_sites_form_is_not_held(editor):
    editor.client = Client(enforce_csrf_checks=True)

    assert "This form has expired" in editor.press(headers={"Origin": "http://other.test"}).words


@pytest.mark.database
def test_a_change_that_was_sent_back_is_taken_up_where_it_was_left(world, refunds, as_viewer):
    Editor(as_viewer, EDIT).replace("Chek", "Chck").send("propose", summary="A typo.")
    first = Proposal.objects.get()
    asked = {"decision": "request_changes", "digest": first.digest, "reason": "Still a typo."}
    decide(actor=world.admin, proposal_id=first.id, **asked)
    address = f"/t/acme/proposals/{first.id}/revise"
    assert address in as_viewer.get(f"/t/acme/proposals/{first.id}").text

    editor = Editor(as_viewer, address)
    assert "Still a typo." in editor.words
    editor.replace("Chck", "Check").send("propose", summary="Now right.")

    assert "+Check the order." in first.followers.get().text.diff


def test_an_agents_proposal_is_amended_but_never_taken_up_as_ones_own(world, as_operator):
    proposal = world.propose("refunds", BODY, files={"notes.md": "Old."})
    address = f"/t/acme/proposals/{proposal.id}"
    assert "Only what a person wrote" in as_operator.get(f"{address}/revise", follow=True).text

    editor = Editor(as_operator, f"{address}/amend")
    assert "Approve the proposal as it is" in editor.press("changes").words
    editor.replace("Chek", "Check").press("open:notes.md").press("remove").send()

    assert list(live(world)) == ["SKILL.md"]
    assert "Check the order." in world.revision("refunds").body
    assert world.revision("refunds").proposal.follows == proposal


def test_amending_opens_a_file_that_the_proposal_changes(world, refunds, as_admin):
    change = world.person(Role.VIEWER, "skill.propose").change("refunds", 1, {"q&a.md": "Why?"})

    [address] = re.findall(r'href="([^"]*/amend[^"]*)"', as_admin.get(change.json()["url"]).text)

    assert Editor(as_admin, address).text == "Why?"


@pytest.mark.database
def test_an_amender_is_warned_if_no_third_person_could_approve(world, refunds, as_admin):
    world.switch(second_person=True)
    change = world.person(Role.OPERATOR, "skill.propose").change("refunds", 1, {"a.md": "A\n"})
    address, warning = f"/t/acme/proposals/{change.json()['id']}/amend", "Nobody could approve"
    assert warning in as_admin.get(address).text

    world.second_admin()
    assert warning not in as_admin.get(address).text

    change_role(actor=world.owner, member_id=world.members[Role.OPERATOR].pk, role=Role.ADMIN)
    remove_member(actor=world.owner, member_id=world.tenant.memberships.latest("id").pk)
    assert warning in as_admin.get(address).text


def test_an_amendments_text_outlives_its_proposal(world, as_operator):
    proposal = world.propose("refunds", BODY)
    editor = Editor(as_operator, f"/t/acme/proposals/{proposal.id}/amend")
    editor.replace("Chek", "Check").press("changes")
    world.approve(proposal)

    assert "Nothing was sent" in editor.press("publish").words
    assert "Check the order." in editor.text
    assert world.revision("refunds").number == 1


def test_markup_stays_text_on_every_page_of_the_editor(world, editor):
    def safe(editor):
        assert "&lt;x-mark&gt;" in editor.page.text
        assert list(faults(editor.page)) == []

    safe(editor.replace("Chek", MARKUP).press("add", new_path=FILE))
    safe(editor.press("preview", text=MARKUP))
    world.publish("refunds", files={FILE: f"{MARKUP} too"})
    safe(editor.press("changes", summary=MARKUP))
    safe(editor.press("open:SKILL.md").replace("name:", f"{MARKUP}\nname:").press("changes"))
    safe(editor.press(new_path=MARKUP))
    editor.client.logout()
    safe(editor.press(new_path=MARKUP))


def test_a_publication_says_that_pinned_agents_keep_what_they_have(world, editor):
    world.enable("refunds@1")
    assert "every agent is pinned" in editor.replace("Chek", "Check").send().words
