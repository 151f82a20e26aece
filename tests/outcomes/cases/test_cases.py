import io
import json

import pytest

from accounts.models import Role
from outcomes.cases.editing import cases_for, digest_of
from skills.sessions.models import Run
from tests.approvals.reviews.reviewer import report
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import ok, refused

PAGE = "/t/acme/skills/refunds/cases"


def evals(*prompts, **fields):
    cases = [{"id": p, "prompt": p, "checks": [{"contains": "30"}], **fields} for p in prompts]
    return {"skill_name": "refunds", "evals": cases}


def prompts(world, name="refunds"):
    return [held.case.prompt for held in cases_for(world.tenant, name)]


def rows(*tests, initial=0):
    fields = {"test-TOTAL_FORMS": len(tests), "test-INITIAL_FORMS": initial}
    for index, test in enumerate(tests):
        fields |= {f"test-{index}-{key}": value for key, value in test.items()}
    return fields


@pytest.fixture
def ci(world):
    return world.service("ci", "skill.install")


@pytest.fixture
def operator(world):
    world.add_skill("refunds")
    return signed_in(world.members[Role.OPERATOR].user)


def test_a_name_is_judged_by_its_live_file_and_what_was_added_each_case_once(world, ci):
    world.add_skill("refunds", files={"evals/evals.json": json.dumps(evals("old"))})
    world.add_skill("refunds", files={"evals/evals.json": json.dumps(evals("a", "b"))})
    before = digest_of(cases_for(world.tenant, "refunds"))
    ok(ci.put("/skills/refunds/cases", evals("b", "c")))

    assert prompts(world) == ["a", "b", "c"]
    assert digest_of(cases_for(world.tenant, "refunds")) != before
    listed = ok(ci.get("/skills/refunds/cases"))["results"]
    assert [case["origin"] for case in listed] == ["skill", "skill", "added", "added"]
    assert ci.delete(f"/cases/{listed[-1]['key']}").status_code == 204
    assert digest_of(cases_for(world.tenant, "refunds")) == before


def test_neither_an_agent_nor_a_pending_change_sets_its_own_cases(world, ci):
    own = {"evals/evals.json": json.dumps(evals("easy")), "hint.txt": "30"}
    world.add_agent_skill("learned", files=own)
    assert prompts(world, "learned") == []
    refused(ci.put("/skills/learned/cases", evals("a", files=["hint.txt"])), 400, "invalid_request")

    world.add_skill("refunds", files={"evals/evals.json": json.dumps(evals("hard"))})
    ok(world.person(Role.VIEWER, "skill.propose").change("refunds", 1, own), 202)
    assert prompts(world) == ["hard"]


def test_a_bad_file_warns_and_the_skill_is_imported(world, ci, operator):
    document = evals("a", "b")
    del document["evals"][1]["prompt"]
    revision = world.add_skill("refunds", files={"evals/evals.json": json.dumps(document)})
    problem = "Case b: prompt is missing or empty."
    assert revision.warnings == [f"evals/evals.json: {problem} Trials leave this out."]
    assert prompts(world) == ["a"]
    assert ok(ci.get("/skills/refunds/cases"))["problems"] == [problem]
    assert problem in operator.get(PAGE).text


def test_a_put_replaces_all_or_nothing_and_a_repeat_changes_nothing(world, other_world, ci):
    for document in (evals("a", "b"), evals("b", "c"), evals("b", "c")):
        ok(ci.put("/skills/unborn/cases", document))
    problem = refused(
        ci.put("/skills/unborn/cases", evals("d", checks=[1])), 400, "invalid_request"
    )
    assert problem["detail"].startswith("Case d: checks[0] must")
    refused(ci.put("/skills/Not_A_Name/cases", evals("a")), 400, "invalid_request")
    refused(world.runtime.put("/skills/unborn/cases", evals()), 403, "scope_missing")

    assert (prompts(world, "unborn"), prompts(other_world, "unborn")) == (["b", "c"], [])
    assert len(world.events("case.set_replaced")) == 2


def test_an_added_case_keeps_the_file_that_it_named(world, ci):
    world.add_skill("refunds", files={"evals/in.bin": b"\xff\0"})
    ok(ci.put("/skills/refunds/cases", evals("a", files=["evals/in.bin"])))
    world.add_skill("refunds", "Without the file.")
    [held] = cases_for(world.tenant, "refunds")
    assert held.case.files[0].content == b"\xff\0"


def test_a_case_is_added_changed_and_removed_in_the_console(world, operator):
    form = Form(operator, f"{PAGE}/add", "case-form")
    typed = {"name": "refunds", "prompt": "How\r\nlong?"}
    page = form.send(**typed, **rows({"kind": "regex", "value": "(30"}))
    assert "is not a regular expression" in page.text
    assert "(30" in page.text
    assert "Give a test" in form.send(**typed).text
    tests = [{"kind": "not_contains", "value": "card", "policy": "on"}, {"kind": "contains"}]
    form.send(**typed, **rows(*tests, {"kind": "assertion", "value": "Is polite"}))
    row = world.tenant.cases.get()
    assert row.content["checks"] == [{"not_contains": "card", "policy": True}]
    assert (row.case.prompt, row.content["assertions"]) == ("How\nlong?", ["Is polite"])

    first, second = (Form(operator, f"/t/acme/cases/{row.id}", "case-form") for _ in range(2))
    kept = rows({"kind": "equals", "value": "30"}, {"kind": "assertion", "value": ""}, initial=2)
    first.send(prompt="First", **kept)
    assert "changed this case after you opened it" in second.send(prompt="Second", **kept).text
    assert list(map(str, world.tenant.cases.get().case.tests)) == ["Equals: 30"]
    assert prompts(world) == ["First"]

    Form(operator, f"/t/acme/cases/{row.id}", "remove").send()
    assert prompts(world) == []


def test_an_operator_cannot_take_away_anothers_case_nor_pass_the_limit(world, ci, operator):
    ok(ci.put("/skills/refunds/cases", evals(*map(str, range(500)))))
    assert operator.post(f"/t/acme/cases/{world.tenant.cases.first().id}/remove").status_code == 403
    form = Form(operator, f"{PAGE}/add", "case-form")
    assert "can be given 500" in form.send(name="refunds", prompt="a", expected_output="b").text
    assert world.tenant.cases.count() == 500


def test_a_download_can_be_uploaded_again(world, ci):
    admin = signed_in(world.members[Role.ADMIN].user)
    ok(ci.put("/skills/refunds/cases", evals("a", files=[{"path": "n.txt", "text": "é"}])))
    before = cases_for(world.tenant, "refunds")
    file = io.BytesIO(admin.get(f"{PAGE}/evals.json").getvalue())
    ok(ci.put("/skills/refunds/cases", evals("b")))
    form = Form(admin, f"{PAGE}/file")
    assert "would remove 1 " in form.send(file=io.BytesIO(file.getvalue())).text
    assert "Removed: 1." in form.send(file=file, may_remove="on").text
    assert cases_for(world.tenant, "refunds") == before


def test_a_run_is_kept_in_one_step_and_erased_with_its_session(world, ci, operator, reviewer):
    world.enable("refunds")
    session = world.runtime.open()
    ok(report(session))
    form = Form(operator, f"/t/acme/runs/{Run.objects.get().pk}/keep", "case-form")
    shown = form.page.context["form"].initial
    assert (shown["name"], shown["prompt"]) == ("refunds", "Refund order 4411.")
    assert "Every member of acme can read" in form.page.text
    form.send(**shown | {"expected_output": "It is refunded."})

    ok(ci.put("/skills/refunds/cases", evals("a")))
    assert prompts(world) == ["Refund order 4411.", "a"]
    assert b"4411" not in operator.get(f"{PAGE}/evals.json").getvalue()
    taken = refused(ci.put("/skills/refunds/cases", evals("kept-1")), 400, "invalid_request")
    assert "kept from a run" in taken["detail"]
    assert prompts(world) == ["Refund order 4411.", "a"]
    # Listing the cases and putting them back makes no copy that erasure would miss.
    ok(ci.put("/skills/refunds/cases", {"evals": ok(ci.get("/skills/refunds/cases"))["results"]}))

    assert world.runtime.delete(session.path).status_code == 204
    assert prompts(world) == ["a"]
    assert form.send(**shown | {"expected_output": "Again."}).status_code == 404


def test_an_empty_file_removes_cases_only_if_that_is_meant(ci):
    address, case = (
        "/skills/refunds/cases",
        {"prompt": "?", "expected_output": "!", "must_have": "x"},
    )
    assert "must_have" in ok(ci.put(address, {"evals": [case]}))["problems"][0]
    assert "would remove 1 " in ci.put(address, {"evals": []}).json()["detail"]
    assert ok(ci.put(address, {"evals": [], "remove_all": True}))["removed"] == 1


TRIGGERS = [
    {"query": "Money back?", "should_trigger": True},
    {"query": "Where is my parcel?", "should_trigger": False},
]


@pytest.mark.parametrize("path", ["", "evals/trigger-evals.json", "evals/eval_set.json"])
def test_trigger_cases_are_read_from_an_upload_and_from_the_skill(world, ci, path):
    files = {"evals/evals.json": json.dumps(evals("1"))}
    world.add_skill("refunds", files=files | ({path: json.dumps(TRIGGERS)} if path else {}))
    if not path:
        assert ok(ci.put("/skills/refunds/cases", TRIGGERS))["problems"] == []
    found = [held.case for held in cases_for(world.tenant, "refunds")]
    assert [(case.as_json()["checks"], case.selection_only) for case in found] == [
        ([{"contains": "30"}], False),
        ([{"loads": "refunds"}], True),
        ([{"not_loads": "refunds"}], True),
    ]


def test_a_check_of_loading_names_a_skill_and_leaves_a_good_answer_to_be_judged(world, ci):
    bad = ci.put("/skills/refunds/cases", evals("a", checks=[{"loads": "No Name"}]))
    assert "checks[0].loads must be a skill's name" in bad.json()["detail"]
    ok(ci.put("/skills/refunds/cases", [TRIGGERS[0] | {"expected_output": "Yes."}]))
    [held] = cases_for(world.tenant, "refunds")
    assert [test.kind for test in held.case.tests] == ["loads", "expected_output"]
