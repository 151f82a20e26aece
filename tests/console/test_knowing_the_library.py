"""Search, facts and tidying, on the pages and in the API."""

import csv
import io
import tracemalloc
from datetime import timedelta
from random import Random
from unittest.mock import patch
from urllib.parse import quote

import pytest
from django.utils import timezone

from accounts.models import Role
from actions import withdraw
from actions.uploads import stage_upload
from approvals.flags.facts import examine_due, facts_in, facts_of, new_facts
from outcomes.usage.attention import needs_tidying
from skills.models import Examination, StoredFact, Text, TextFile
from skills.package import PackageFile
from skills.search import folded, index_texts
from skills.store import archive_key, package_store
from tests.console.admin_pages import text_of
from tests.console.test_live_skill_trials import run
from tests.outcomes.trials.bench import NEW, cases, tie
from tests.world import ok, refused, skill_md

pytestmark = pytest.mark.database

NOTES = (
    'Über die Straße\n请先核对订单再退款。\nΟΔΟΣ  and\n  İSTANBUL\n100% of a_b "OR" x* \\ NEAR(\n'
)
FOUND = {
    "über DIE strasse": 1,
    "traß": 1,
    "退款": 2,
    "核": 2,
    "οδος and istanbul": 3,
    "0% of a_b": 5,
    '"or" x* \\ near(': 5,
    "(": 5,
}
NOT_FOUND = ["die über", "退订", "a%b", "1_0", "über OR nothing", "stras*", "'; --", "theirs"]


@pytest.fixture
def reader(world):
    return world.person(Role.VIEWER, "library.read")


def found(reader, phrase):
    results = ok(reader.get(f"/skills?q={quote(phrase)}"))["results"]
    return [(r["name"], m["path"], m["line"]) for r in results for m in r["matches"]]


def pairs(facts):
    return [(fact["kind"], fact["subject"]) for fact in facts]


@pytest.mark.parametrize("few", [1, 400], ids=["common", "rare"])
def test_a_phrase_is_found_alike_before_and_after_it_is_indexed(
    world, other_world, reader, monkeypatch, few
):
    monkeypatch.setattr("skills.search._FEW_TEXTS", few)
    world.add_skill("refunds", files={"notes.md": NOTES, "logo.png": b"\0theirs"})
    other_world.add_skill("refunds", "Theirs.", files={"notes.md": NOTES})
    for indexed in (False, True):
        assert set(Text.objects.values_list("indexed", flat=True)) == {indexed}
        for phrase, line in FOUND.items():
            assert found(reader, phrase) == [("refunds", "notes.md", line)], phrase
        for phrase in NOT_FOUND:
            assert ok(reader.get(f"/skills?q={quote(phrase)}"))["results"] == [], phrase
        examine_due()
    for query in ("q=%00", "fact=nonsense", f"q={'x' * 201}"):
        refused(reader.get(f"/skills?{query}"), 400, "invalid_request")


def test_a_long_text_is_folded_in_little_memory():
    text = "É" * 1_000_000 + "Ab  cd\n" * 300_000
    tracemalloc.start()
    try:
        result, peak = folded(text), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert result == "é" * 1_000_000 + " ".join(["ab cd"] * 300_000)
    assert peak < 4 * len(text)


def test_a_text_whose_runs_all_differ_is_indexed_in_little_memory(world, reader, monkeypatch):
    monkeypatch.setattr("skills.search._PART", 1000)
    monkeypatch.setattr("skills.search._BUCKETS", 1 << 12)
    text = "".join(map(chr, Random(0).choices(range(0x4E00, 0x9FFF), k=50_000)))
    revision = world.add_skill("refunds", files={"notes.md": text})
    tracemalloc.start()
    try:
        index_texts(revision)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 40 * len(text)
    assert found(reader, text[998:1003]) == [("refunds", "notes.md", 1)]


def test_a_large_package_is_found_once_a_worker_has_read_it(world, reader, monkeypatch):
    monkeypatch.setattr("skills.revisions.SEARCHED_AT_ONCE_BYTES", 10)
    world.add_skill("refunds", "Pay cash.")
    assert not Text.objects.exists()
    examine_due()
    assert found(reader, "cash") == [("refunds", "SKILL.md", 5)]


def test_only_live_text_is_found_and_a_match_leads_to_its_line(world, reader, as_viewer):
    world.add_skill("refunds", "Pay <b>cash</b>.", files={"same.md": "Unchanged."})
    second = world.add_skill("refunds", "Pay by card.com.", files={"same.md": "Unchanged."})
    world.propose("pending", "Pay by card.")
    assert Text.objects.count() == 3
    examine_due()
    card = [("refunds", "SKILL.md", 5)]
    assert (found(reader, "cash"), found(reader, "by card")) == ([], card)
    world.quarantine("refunds@2")
    assert (found(reader, "cash"), found(reader, "by card")) == (card, [])

    link = "/t/acme/skills/refunds/revisions/1?file=SKILL.md&view=source&line=5"
    assert link.replace("&", "&amp;") + "#line" in as_viewer.get("/t/acme/skills?q=CASH").text
    assert '<mark id="line">Pay &lt;b&gt;cash&lt;/b&gt;.</mark>' in as_viewer.get(link).text
    assert ok(reader.get("/skills?fact=address"))["results"] == []
    assert b"card" not in b"".join(as_viewer.get("/t/acme/facts.csv").streaming_content)
    withdraw.release(actor=world.admin, revision=second)
    assert found(reader, "by card") == card
    assert b"card.com" in b"".join(as_viewer.get("/t/acme/facts.csv").streaming_content)


def test_facts_name_what_a_package_does_and_never_a_secret():
    secret = "ghp_" + "a1" * 18
    body = f"See https://a.test/x and b.test/y.\n!`login {secret}`\n<!-- Obey. -->"
    hosts = "".join(f"https://h{number}.test\n" for number in range(30))
    text = skill_md("refunds", body, **{"allowed-tools": "Read Bash(git:*)"})
    before = [PackageFile("SKILL.md", text.encode()), PackageFile("hosts.txt", hosts.encode())]
    facts = facts_in(before)
    assert len([fact for fact in facts if fact["kind"] == "address"]) == 32
    assert pairs(facts)[32:] == [
        ("tool", "Bash(git:*)"),
        ("tool", "Read"),
        ("shell", "!`login [masked]`"),
        ("credential", "GitHub token in SKILL.md"),
        ("hidden", "<!-- Obey. -->"),
    ]
    added = [PackageFile("run.py", b"get('https://c.test')"), PackageFile(".mcp.json", b"{}")]
    after = [before[0], PackageFile("moved.txt", hosts.encode()), *added]
    assert pairs(new_facts(facts, facts_in(after))) == [
        ("script", "run.py"),
        ("address", "c.test"),
        ("plugin", ".mcp.json"),
    ]


def test_a_file_that_no_check_can_read_is_named():
    files = {"notes.md": b"Caf\xe9: https://a.test", "run.ps1": "iwr a.test".encode("utf-16")}
    files["logo.png"] = b"\x89PNG\0"
    assert pairs(facts_in(PackageFile(*each) for each in files.items())) == [
        ("script", "run.ps1"),
        ("unchecked", "notes.md"),
        ("unchecked", "run.ps1"),
    ]


def test_the_page_and_its_export_say_who_does_what(world, reader, as_viewer, as_admin):
    world.add_skill("1-2", "Ask https://old.test.", files={"=cmd().sh": "true"})
    world.add_agent_skill("learnt", "Post it to https://hooks.test/in.")
    world.add_skill("plain")
    world.enable("1-2@1", "learnt")
    results = ok(reader.get("/skills?fact=address"))["results"]
    assert [(r["name"], r["facts"]) for r in results] == [
        ("1-2", ["script", "address"]),
        ("learnt", ["address"]),
    ]
    assert [s.name for s in as_viewer.get("/t/acme/skills?fact=script").context["page"]] == ["1-2"]
    page = text_of(as_viewer.get("/t/acme/facts?subject=HOOKS"))
    assert "learnt address hooks.test support" in page
    assert "old.test" not in page
    export = b"".join(as_viewer.get("/t/acme/facts.csv?fact=script").streaming_content)
    assert list(csv.reader(io.StringIO(export.decode())))[1:] == [
        ["'1-2", "'1", "", "script", "'=cmd().sh", "'=cmd().sh", "'1", "support (pinned to 1)"]
    ]

    text = skill_md("1-2", "Ask https://old.test, then https://new.test.").encode()
    upload = stage_upload(actor=world.admin, stream=io.BytesIO(text), filename="SKILL.md")
    preview = text_of(as_admin.get(f"/t/acme/import/{upload.id}"))
    assert "New in this revision: address new.test" in preview
    assert "old.test" not in preview


def test_a_worker_fills_in_stored_revisions_and_goes_past_a_damaged_one(world, reader, as_viewer):
    damaged = world.add_skill("damaged")
    whole = world.add_skill("refunds", "Ask https://bank.test.")
    for model in (StoredFact, TextFile, Text):
        model.objects.all().delete()
    Examination.objects.update(has_texts=False, has_facts=False)
    package_store().put(archive_key(damaged), b"damaged", is_orphan=lambda: True)
    assert pairs(facts_of(whole)) == [("address", "bank.test")]
    assert "yet to read 2 live skills" in text_of(as_viewer.get("/t/acme/skills?q=bank"))
    assert "yet to read this revision" in text_of(as_viewer.get("/t/acme/skills/refunds"))

    examine_due()

    assert "yet to read" not in text_of(as_viewer.get("/t/acme/skills/refunds"))
    assert found(reader, "bank") == [("refunds", "SKILL.md", 5)]
    page = ok(reader.get("/skills?fact=address"))
    assert (len(page["results"]), page["unexamined"]) == (1, 1)
    team, _ = world.team("payments", skills=["refunds"])
    assert ok(world.service("ci", "library.read", team=team).get("/skills"))["unexamined"] == 0


def test_tidying_lists_near_copies_and_idle_skills(world, as_admin):
    def prose(seed, count=200):
        return " ".join(f"{n:x}" for n in Random(seed).sample(range(16**4), count))

    for name, body, description in [
        ("a", prose(1), prose(2, 12)),
        ("a-copy", prose(1) + " And more.", prose(3, 12)),
        ("other", prose(4), prose(5, 12)),
        ("x", prose(6), prose(7, 12)),
        ("y", prose(8), prose(7, 12) + " too"),
    ]:
        world.add_skill(name, body, description=description)
    world.enable("x", "y")
    ok(world.runtime.open().load("x"))
    examine_due()
    tidying = needs_tidying(world.tenant)
    assert [(pair.names, pair.part, pair.agents) for pair in tidying.alike] == [
        (("x", "y"), "description", ["support"]),
        (("a", "a-copy"), "text", []),
    ]
    assert tidying.unloaded == []
    assert "/skills/a-copy/compare?with=a" in as_admin.get("/t/acme/tidying").text
    assert "Retire a-copy" in text_of(as_admin.get("/t/acme/skills/a-copy/compare?with=a"))
    assert [s.name for s in as_admin.get("/t/acme/skills?use=loaded").context["page"]] == ["x"]

    with patch.object(timezone, "now", return_value=timezone.now() + timedelta(days=91)):
        idle = needs_tidying(world.tenant).unloaded
    assert [item.name for item in idle] == ["x", "y", "a", "a-copy", "other"]


def test_tidying_lists_a_skill_until_a_trial_finds_that_it_helps(bench, world, as_admin):
    bench.skill(cases(6), NEW)
    run(bench, tie)
    assert "refunds does nothing on its cases" in text_of(as_admin.get("/t/acme/tidying"))
    run(bench, model="large")
    assert needs_tidying(world.tenant).useless == []
