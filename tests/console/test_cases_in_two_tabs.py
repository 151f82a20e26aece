"""Two people at one case: neither's work goes unseen, and nothing that was typed is lost."""

import io
import json

import pytest

from tests.console.admin_pages import text_of
from tests.console.forms import Form
from tests.outcomes.cases.test_cases import PAGE, evals, prompts, rows
from tests.world import ok

TESTS = rows({"kind": "equals", "value": "30"}, initial=1)


@pytest.fixture
def address(world):
    world.add_skill("refunds")
    ok(world.service("ci", "skill.install").put("/skills/refunds/cases", evals("Old")))
    return f"/t/acme/cases/{world.tenant.cases.get().id}"


def test_the_second_to_save_sees_the_first_and_may_then_replace_it(world, as_admin, address):
    late = Form(as_admin, address, "case-form")
    Form(as_admin, address, "case-form").send(prompt="Theirs", **TESTS)
    page = late.send(prompt="Mine", **TESTS)
    assert all(text in text_of(page) for text in ("Theirs", "Mine", "Nothing was done"))
    assert prompts(world) == ["Theirs"]
    late.send(prompt="Mine", version=page.context["version"], **TESTS)
    assert prompts(world) == ["Mine"]


def test_a_removal_or_a_file_takes_no_change_that_its_page_lacked(world, as_admin, address):
    removal, upload = Form(as_admin, address, "remove"), Form(as_admin, f"{PAGE}/file")
    Form(as_admin, address, "case-form").send(prompt="Theirs", **TESTS)
    file = io.BytesIO(json.dumps(evals("New")).encode())
    for reply in (removal.send(), upload.send(file=file)):
        assert "Nothing was done" in text_of(reply)
    assert prompts(world) == ["Theirs"]


def test_what_was_typed_into_a_removed_case_can_be_added(as_admin, address):
    late = Form(as_admin, address, "case-form")
    Form(as_admin, address, "remove").send()
    page = late.send(prompt="Mine", **TESTS)
    assert all(text in text_of(page) for text in ("was removed", "Mine", "Add the case"))
    assert f'action="{PAGE}/add"' in page.text
