"""The review page shows all of a proposal, and records a decision on exactly that."""

import html
import re
import unicodedata

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from approvals.diffs import diff_files
from approvals.models import Proposal
from skills.package import PackageFile
from skillsplatform.console.markup import NUMBERED_FOLD, file_html, revealed
from tests.world import ok, skill_md

MARKUP = '<img src=x onerror="alert(1)">'


def url(proposal):
    return f"/t/acme/proposals/{proposal.id}"


def send(client, proposal, decision="approve", query="", **fields):
    fields = {"decision": decision, "digest": proposal.digest, **fields}
    return client.post(f"{url(proposal)}/decision{query}", fields, follow=True)


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def rendered(old, new):
    [diff] = diff_files(*([PackageFile("a.md", text.encode())] for text in (old, new)))
    return file_html(diff, 0)


@pytest.mark.database
def test_every_file_and_line_is_on_the_page(world, as_viewer):
    notes = "Filler, of the kind that tires a reader.\n" * 899 + "payload\n" + "x" * 5000
    proposal = world.propose("refunds", files={"notes.md": notes, "run.sh": "rm -r .\n", "e": ""})
    page = as_viewer.get(url(proposal)).text
    assert 'id="f2n900"><i></i><i>900</i><b>+</b><ins>payload</ins>' in page
    for expected in ("x" * 5000, "<ins>rm -r .</ins>", "This file is empty", 'href="#f3n1"'):
        assert expected in page


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\u200b\u200bb", "U+200B*2"),
        ("a\u202eb", "U+202E"),
        ("a\rb", "CR"),
        ("a\u2028b", "U+2028"),
        ("a\xa0b", "NBSP"),
        ("a\U000e003c\U000e0069b", "hidden text: &lt;i"),
    ],
)
def test_unseen_characters_are_spelled_out(text, shown):
    assert f'a<span class="unseen">{shown}</span>b' in rendered("", f"{text}\n")


@given(st.text())
def test_nothing_unprintable_reaches_a_page(text):
    shown = re.sub("[ \t\n\u200d]", "", revealed(text))
    assert not set(map(unicodedata.category, shown)) & {"Cc", "Cf", "Co", "Zl", "Zp", "Zs"}


@given(st.lists(st.text("ab <&\t\n", max_size=40), min_size=2, max_size=2, unique=True))
def test_both_texts_can_be_read_back_from_the_page(texts):
    rows = re.findall(r'<div class="(\w+)".*?</b>(.*?)</div>', rendered(*texts))
    for text, absent in zip(texts, ["added", "removed"], strict=True):
        shown = "".join(f"{row}\n" for kind, row in rows if kind != absent)
        shown = html.unescape(re.sub(r"<[^>]*>", "", shown))
        assert shown.removesuffix("no newline at the end\n") == text


def test_changed_words_whitespace_and_line_endings_are_marked():
    page = rendered("Refund the order.\nthe same\n", "Ask.  \nRefund the parcel.\nthe same\r\n")
    assert "Refund the <mark>order</mark>." in page
    assert "Refund the <mark>parcel</mark>." in page
    assert 'Ask.<span class="trailing">  </span>' in page
    assert 'the same<span class="ending">CRLF</span>' in page


@pytest.mark.parametrize("count", [10, NUMBERED_FOLD + 10])
def test_only_unchanged_lines_are_folded(count):
    page = rendered("same\n" * count, "same\n" * count + "new\n")
    folded, shown = page.split("</details>")
    assert (folded.count("same"), shown.count("same")) == (count - 3, 3)
    assert "<ins>new</ins>" in shown


def test_markup_stays_text_and_hidden_characters_show_everywhere(world, as_operator):
    text = f"{MARKUP}\u202e"
    proposal = world.propose(
        "refunds",
        skill_md=skill_md("refunds", text, description=f"Use {text}"),
        summary=text,
        files={f"{MARKUP}.sh": text},
        run_id=MARKUP,
        invocation_id=MARKUP,
    )
    similar = world.propose("refunds-two")
    pages = [as_operator.get(page) for page in (url(proposal), url(similar), "/t/acme/inbox")]
    pages.append(send(as_operator, proposal, "deny", reason=text))
    pages += [as_operator.get(page) for page in (url(proposal), "/t/acme/inbox/history")]
    assert all("&lt;img" in page.text for page in pages[:3] + pages[4:])
    assert not any("<img src=x" in page.text or "\u202e" in page.text for page in pages)


def test_the_consequence_and_the_button_name_the_effect(world, as_operator):
    world.add_agent_skill("refunds")
    world.enable("refunds")
    world.enable("refunds@1", agent="billing")
    page = text_of(as_operator.get(url(world.propose("refunds", "Ask first."))))
    assert "1 agent gets refunds@2 from its next session." in page
    assert "billing at @1" in page
    assert "Approve and make @2 live for 1 agent" in page


@pytest.mark.database
def test_deciding_opens_the_next_within_the_filters_and_skips_stale_rivals(world, as_operator):
    names = ["refunds-a", "refunds-b", "refunds-b", "orders"]
    first, second, _rival, _outside = map(world.propose, names)
    reply = send(as_operator, second, query="?q=refunds")
    assert reply.redirect_chain == [(f"{url(first)}?q=refunds", 302)]
    assert "until an admin enables it" in reply.text
    reply = send(as_operator, first, "deny", query="?q=refunds", reason="Too vague.")
    assert reply.redirect_chain == [("/t/acme/inbox?q=refunds", 302)]
    assert ok(world.runtime.get(f"/approvals/{first.id}"))["reason"] == "Too vague."


def test_an_admin_is_one_step_from_enabling_what_they_approved(world, as_admin):
    proposal = world.propose("refunds")
    link = 'href="/t/acme/skills/refunds/enable"'
    assert link in send(as_admin, proposal).text
    assert link in as_admin.get(url(proposal)).text


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"decision": "deny", "reason": " "}, "The reason"),
        ({"digest": "0" * 64}, "digest"),
        ({"decision": "maybe"}, "incomplete"),
    ],
)
def test_a_faulty_decision_changes_nothing(world, as_operator, fields, advice):
    proposal = world.propose("refunds")
    assert advice in send(as_operator, proposal, **fields).text
    assert Proposal.objects.get().status == "pending"


def test_a_disabled_button_says_why(world, as_viewer, as_operator, as_admin, settings):
    def reason(client):
        page = client.get(f"/t/acme/proposals/{archive['id']}").text
        why = re.search(r'id="why">([^<]*)', page)
        assert bool(why) == ('disabled aria-describedby="why"' in page)
        return why and why[1]

    world.add_agent_skill("refunds")
    archive = ok(world.runtime.open().manage("archive", "refunds", expected_revision=1), 202)
    assert "You are a viewer" in reason(as_viewer)
    assert "Only an admin" in reason(as_operator)
    assert reason(as_admin) is None
    settings.SKILLS_AUTHORING = False
    assert "switched off" in reason(as_admin)


def test_closed_proposals_say_what_happened_by_whom_and_when(world, as_admin):
    winner, loser, overdue = map(world.propose, ["refunds", "refunds", "orders"])
    when = f"on {world.approve(winner).closed_at:%Y-%m-%d}"
    Proposal.objects.filter(pk=overdue.pk).update(expires_at=timezone.now())
    who = "by operator@acme.example (Console)"
    assert f"Approved {who} {when}" in text_of(as_admin.get(url(winner)))
    late = text_of(send(as_admin, loser))
    assert "Your decision was not recorded" in late
    assert f"Stale after an action {who}" in late
    assert "refunds@1 was written after this was proposed." in late
    assert "Approve as" not in late
    assert "Nobody decided it in time." in text_of(as_admin.get(url(overdue)))


@pytest.mark.database
def test_a_reviews_proposal_is_labelled(world, as_viewer):
    proposal = world.propose("refunds")
    assert "Drawn from untrusted text" not in as_viewer.get(url(proposal)).text
    Proposal.objects.update(origin=Proposal.Origin.REVIEW)
    assert "Drawn from untrusted text" in as_viewer.get(url(proposal)).text


def test_an_erased_proposal_says_so(world, as_operator):
    proposal = world.propose("refunds", "A zebra\u200b.", summary="A zebra.")
    assert world.runtime.delete(f"/sessions/{proposal.session_id}").status_code == 204
    page = as_operator.get(url(proposal)).text
    assert "The text was erased" in page
    assert "zebra" not in page + as_operator.get("/t/acme/inbox/history").text


def test_a_file_dense_with_unseen_characters_has_each_in_brackets():
    assert f"<ins>{'a[U+0001]' * 1000}</ins>" in rendered("", "a\x01" * 1000 + "\n")


def test_a_wide_character_is_written_as_a_reference():
    assert revealed("é\N{GRINNING FACE}") == "é&#128512;"
