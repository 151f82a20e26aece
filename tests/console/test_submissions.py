"""A press does what its page showed, once, and a refusal loses nothing that was typed."""

import copy
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.members import add_member, invite
from accounts.models import Role
from actions.decide import decide
from skillsplatform.console.forms import once
from skillsplatform.console.models import Submission
from tests.console.admin_pages import text_of, upload
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.outcomes.uses import start_canary
from tests.world import PASSWORD, race, skill_md

CHANGED = "changed after you opened the page"
NEW_TOKEN = "/t/acme/tokens/service"
TOKEN = {"service": "bot", "scopes": "session.write"}
PAIRS = b'{"id": 1}\n'


def secret_in(response):
    return re.search(r"skp_\w{48}", response.text)[0]


def page_of(proposal):
    return f"/t/acme/proposals/{proposal.id}"


def test_a_form_sent_twice_at_once_makes_one_token_and_shows_it(transactional_db, world, as_admin):
    form = Form(as_admin, NEW_TOKEN)
    repeat = copy.copy(form)
    repeat.client = Client()
    repeat.client.cookies = copy.deepcopy(as_admin.cookies)
    [secret] = set(map(secret_in, race(lambda: form.send(**TOKEN), lambda: repeat.send(**TOKEN))))
    assert world.tenant.tokens.filter(service__name="bot").count() == 1
    assert secret.encode() not in bytes(Submission.objects.get().sealed_reply)
    assert secret_in(Form(as_admin, NEW_TOKEN).send(**TOKEN)) != secret


@pytest.mark.parametrize("since", ["time passed", "another press", "another browser"])
def test_a_late_repeat_is_neither_carried_out_nor_answered_as_before(
    world, as_admin, monkeypatch, since
):
    form = Form(as_admin, NEW_TOKEN)
    form.send(**TOKEN)
    if since == "time passed":
        monkeypatch.setattr(once, "REPLAYED_SECONDS", -1)
    elif since == "another press":
        form.send(**TOKEN | {"service": "other"})
    else:
        form.client = signed_in(world.members[Role.ADMIN].user)
        form.client.get(NEW_TOKEN)
    assert "already sent" in text_of(form.send(**TOKEN), 409)
    assert world.tenant.tokens.filter(service__name="bot").count() == 1


@pytest.mark.parametrize("first_reply_arrived", [False, True])
def test_joining_twice_signs_in_once(world, first_reply_arrived):
    _, secret = invite(actor=world.admin, email="new@acme.example", role=Role.VIEWER)
    browser = Client(enforce_csrf_checks=True)
    form = Form(browser, f"/account/join/{secret}")
    before = copy.deepcopy(browser.cookies)
    form.send(follow=False, password=PASSWORD, again=PASSWORD)
    if not first_reply_arrived:
        browser.cookies = before
    assert "new@acme.example" in form.send(password=PASSWORD, again=PASSWORD).text
    assert browser.get("/t/acme/inbox").status_code == 200


def test_a_repeat_is_told_of_the_success_and_of_no_error(world, as_admin):
    world.add_skill("refunds")
    form = Form(as_admin, "/t/acme/skills/refunds/enable")
    form.send(follow=False, agent="support")
    page = text_of(form.send(agent="support"))
    assert (page.count("Enabled refunds"), "twice" in page) == (1, False)


def test_a_form_that_came_back_with_an_error_can_be_sent_again(world, as_admin):
    form = Form(as_admin, "/t/acme/rollout/add")
    for _ in range(2):
        assert form.send(file=SimpleUploadedFile("pairs.jsonl", PAIRS)).context["form"].errors
    assert not Submission.objects.exists()


@pytest.mark.parametrize("first", ["approve", "deny"])
def test_the_second_to_decide_is_told_who_was_first_and_keeps_their_reason(world, as_admin, first):
    proposal = world.propose("refunds")
    form = Form(as_admin, page_of(proposal), "deny")
    decide(
        actor=world.operator,
        proposal_id=proposal.id,
        decision=first,
        digest=proposal.digest,
        reason="Vague.",
    )
    page = text_of(form.send(reason="It names a customer."))
    for expected in ("was not recorded", "by operator@acme.example", "It names a customer."):
        assert expected in page


def test_approving_from_an_old_tab_says_what_is_true_now(world, as_operator):
    world.add_agent_skill("refunds")
    proposal = world.propose("refunds", "Ask first.")
    form = Form(as_operator, page_of(proposal), "approve")
    world.approve(proposal)
    world.quarantine("refunds@2")
    page = text_of(form.send())
    assert "refunds@2, which is now quarantined" in page
    assert "is live" not in page


def test_a_refused_decision_returns_to_the_review_page_with_its_text(world, as_operator):
    address = page_of(world.propose("refunds")) + "?q=refunds"
    reason = "<b>" + "x" * 1000
    reply = Form(as_operator, address, "deny").send(reason=reason)
    assert reply.redirect_chain == [(address, 302)]
    assert f'value="&lt;b&gt;{"x" * 1000}"' in reply.text
    assert "xxx" not in as_operator.get(address).text


def test_an_approval_asks_again_when_it_would_reach_another_agent(world, as_operator):
    world.add_agent_skill("refunds")
    proposal = world.propose("refunds", "Ask first.")
    form = Form(as_operator, page_of(proposal), "approve")
    world.enable("refunds")
    page = text_of(form.send())
    assert CHANGED in page
    assert "1 agent gets refunds@2" in page
    assert world.revision("refunds").number == 1
    assert "refunds@2 is live" in text_of(Form(as_operator, page_of(proposal), "approve").send())


@pytest.mark.parametrize("verb", ["archive", "quarantine", "release"])
def test_a_withdrawal_asks_again_when_its_fallback_has_gone(world, as_admin, verb):
    world.add_skill("refunds", "One.")
    world.add_skill("refunds", "Two.")
    world.enable("refunds")
    if verb == "release":
        world.quarantine("refunds@2")
    address = f"/t/acme/skills/refunds/revisions/2/{verb}"
    form, before = Form(as_admin, address), world.revision("refunds@2").status
    world.quarantine("refunds@1")
    page = text_of(form.send(reason="It leaks."))
    assert CHANGED in page
    assert ("It leaks." in page) == (verb == "quarantine")
    assert world.revision("refunds@2").status == before
    Form(as_admin, address).send(reason="It leaks.")
    assert world.revision("refunds@2").status != before


def test_the_second_to_quarantine_is_told_who_was_first_and_keeps_their_reason(world, as_admin):
    world.add_skill("refunds")
    form = Form(as_admin, "/t/acme/skills/refunds/revisions/1/quarantine")
    world.quarantine("refunds@1", "It is rude.")
    page = text_of(form.send(reason="It leaks."))
    for expected in (
        "admin@acme.example quarantined it",
        "It is rude.",
        "not recorded",
        "It leaks.",
    ):
        assert expected in page


@pytest.mark.parametrize("what", ["token", "session"])
def test_nothing_cancels_a_proposal_that_its_page_did_not_name(world, as_admin, what):
    session = world.runtime.open()
    address = {
        "token": f"/t/acme/tokens/{world.runtime.actor.token_id}/revoke",
        "session": f"/t/acme/sessions/{session.id}/erase",
    }[what]
    form = Form(as_admin, address)
    session.create("refunds")
    assert CHANGED in text_of(form.send())
    assert world.tenant.proposals.get().status == "pending"
    Form(as_admin, address).send()
    assert world.tenant.proposals.get().status == "cancelled"


@pytest.mark.parametrize("change", ["role", "remove"])
def test_what_a_member_would_lose_is_said_before(world, as_admin, change):
    member = world.members[Role.ADMIN]
    browser = signed_in(add_member(actor=world.owner, email="b@acme.example", role=Role.ADMIN).user)
    address = f"/t/acme/members/{member.pk}/{change}"
    early = Form(browser, address)
    importer = world.person(Role.ADMIN, "skill.install")
    invite(actor=world.admin, email="new@acme.example", role=Role.VIEWER)
    page = text_of(early.send(role="operator"))
    for expected in (CHANGED, importer.secret[:10], "new@acme.example is withdrawn"):
        assert expected in page
    assert world.tenant.invitations.exists()
    Form(browser, address).send(role="operator")
    assert not world.tenant.invitations.exists()


def test_an_import_asks_again_when_it_would_reach_another_agent(world, as_admin):
    world.add_skill("refunds")
    address = upload(as_admin, {"refunds/SKILL.md": skill_md("refunds", "Two.")}).url
    form = Form(as_admin, address)
    world.enable("refunds")
    page = text_of(form.send())
    assert CHANGED in page
    assert "new sessions of support" in page
    assert world.revision("refunds").number == 1
    assert "Imported 1 skill" in text_of(Form(as_admin, address).send())


def test_a_mended_file_of_the_same_size_is_a_new_press(as_admin):
    form = Form(as_admin, "/t/acme/import")
    files = [SimpleUploadedFile("SKILL.md", skill_md("a", s).encode()) for s in ("Teh.", "The.")]
    first, second = (form.send(follow=False, file=file).url for file in files)
    assert first != second


def test_a_copy_asks_again_when_its_revision_was_quarantined(world, as_admin):
    world.add_agent_skill("refunds")
    form = Form(as_admin, "/t/acme/skills/refunds/revisions/1/copy")
    world.quarantine("refunds@1")
    page = text_of(form.send(name="ours"))
    assert CHANGED in page
    assert "will not cover its copy" in page
    assert not world.tenant.skills.filter(name="ours").exists()


@pytest.mark.parametrize(
    ("verb", "claim"), [("promote", "Promoted. Every new"), ("stop", "Stopped. support stays")]
)
def test_ending_a_canary_from_an_old_tab_claims_nothing(world, as_admin, verb, claim):
    address = f"/t/acme/canaries/{start_canary(world).id}/{verb}"
    old, new = Form(as_admin, address), Form(as_admin, address)
    assert claim in text_of(new.send())
    page = text_of(old.send())
    assert re.search(r"was \w+ by admin@acme.example already", page)
    assert claim not in page


def test_a_late_canary_keeps_the_reason_for_its_override(world, as_admin):
    world.add_agent_skill("refunds")
    world.enable("refunds")
    proposal = world.propose("refunds", "Ask first.")
    form = Form(as_admin, f"{page_of(proposal)}/canary")
    world.approve(proposal)
    page = text_of(form.send(reason="The cases are out of date."))
    assert "No canary was started" in page
    assert "The cases are out of date." in page
