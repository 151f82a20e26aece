import pytest

from accounts.models import Role
from approvals.rollout.evidence import activate, add_evidence
from skills.agents.versions import find_agent, set_agent
from tests.console.admin_pages import editor_form, text_of
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.world import World, words

EDIT = "/t/acme/agents/support/edit"


def current(world, name="support"):
    return find_agent(world.tenant, name).version


def shown(response):
    return [str(slot.reference) for slot, _ in response.context["rows"]]


@pytest.fixture
def library(world):
    for name in "abcd":
        world.add_skill(name)


def test_a_new_agent_is_saved_as_it_was_shown(world, library, as_admin):
    form = editor_form("b", "a@1", based_on=0, name="new", load_skills=3, model_policy="small")
    shown_text = as_admin.post("/t/acme/new-agent", form | {"do": ""}).context["outlook"].plan.text
    assert not world.tenant.agents.filter(name="new").exists()

    assert as_admin.post("/t/acme/new-agent", form).url == "/t/acme/agents/new"
    version = current(world, "new")
    assert version.references() == ["b", "a@1"]
    assert (version.load_skills, version.model_policy) == (3, "small")
    assert world.runtime.open("new").catalog["text"] == shown_text


@pytest.mark.parametrize(
    ("do", "skills"),
    [
        ("add d", "a b@1 c d"),
        ("add a", "b@1 c a"),
        ("remove b", "a c"),
        ("up b", "b@1 a c"),
        ("up a", "a b@1 c"),
        ("down b", "a c b@1"),
        ("down c", "a b@1 c"),
        ("top c", "c a b@1"),
        ("up d", "a b@1 c"),
    ],
)
def test_buttons_rearrange_the_list_and_save_nothing(world, library, as_admin, do, skills):
    response = as_admin.post(EDIT, editor_form("a", "b@1", "c", based_on=1, do=do))

    assert shown(response) == skills.split()
    assert current(world).number == 1


def test_the_meter_and_then_the_save_name_what_is_dropped(world, library, as_admin):
    form = editor_form(*"abcd", based_on=1, catalog_entries=2)

    live = as_admin.post(EDIT, form | {"do": ""}, headers={"HX-Request": "true"})
    assert "2 dropped: c, d." in text_of(live)
    saved = text_of(as_admin.post(EDIT, form, follow=True))
    assert "room for 2 of the 4 skills. Dropped: c, d." in saved
    assert world.runtime.open().catalog["dropped"] == ["c", "d"]


def test_search_reaches_any_skill_and_any_revision(world, as_admin):
    for number in range(10):
        world.add_skill(f"a-{number}", description="Mentions zip.")
    world.add_skill("zip")

    def results(text, *skills):
        response = as_admin.post(EDIT, editor_form(*skills, based_on=1, do="", q=text))
        return [reference for _, reference in response.context["results"]]

    assert results("zip")[0] == "zip"
    assert len(results("zip")) == 8
    assert results("a-3", "a-3") == []
    assert results("zip@1") == ["zip@1"]
    assert results("zip@") == results("zip@0") == results(f"zip@{'9' * 100}") == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"catalog_tokens": "many"}, "Enter a whole number"),
        ({"catalog_entries": 10**30}, "less than or equal to 1000"),
        ({"catalog_tokens": 20_000}, "cannot exceed prefix_tokens"),
        ({"load_tokens": 1}, "could never fit"),
        ({"model_policy": "a\tb"}, "printable characters"),
        ({"based_on": ""}, "This form is incomplete"),
    ],
)
def test_a_refused_save_says_why_and_keeps_the_edits(world, library, as_admin, changes, cause):
    response = as_admin.post(EDIT, editor_form("c", "a@1", based_on=1) | changes)

    assert cause in text_of(response)
    assert shown(response) == ["c", "a@1"]
    assert current(world).number == 1


@pytest.mark.parametrize(("name", "cause"), [("support", "already an agent"), ("A b", "must be 1")])
def test_a_new_agent_needs_a_free_and_valid_name(world, library, as_admin, name, cause):
    response = as_admin.post("/t/acme/new-agent", editor_form("a", based_on=1, name=name))

    assert cause in text_of(response)
    assert shown(response) == ["a"]
    assert current(world).number == 1


def test_the_second_of_two_editors_overwrites_nothing_and_loses_nothing(world, library, as_admin):
    world.enable(*"abcd")
    world.enable(*"dabc", load_skills=5)
    form = editor_form("b@1", "a", "c", "d", based_on=2, model_policy="mine")

    for _ in range(2):
        response = as_admin.post(EDIT, form)
        theirs, mine = text_of(response).split("Your changes are still in the form")
        assert "Moved d from place 4 to 1" in theirs
        assert "b pinned to 1" in mine
        assert shown(response) == ["b@1", "a", "c", "d"]
        assert response.context["form"].data["based_on"] == "2"
    assert current(world).number == 3

    world.enable("a")
    assert "saved version 4" in text_of(as_admin.post(EDIT, form | {"do": "save 3"}))
    as_admin.post(EDIT, form | {"do": "save 4"})
    assert current(world).references() == ["b@1", "a", "c", "d"]


def test_presses_that_were_not_yet_answered_are_saved_too(world, library, as_admin):
    pending = ["add c", "add d", "remove a", "up d", "up d"]
    as_admin.post(EDIT, editor_form("a", "b@1", based_on=1, pending=pending))

    assert current(world).references() == ["d", "b@1", "c"]


def test_the_pin_list_marks_withdrawn_revisions(world, as_admin):
    for body in ("One.", "Two.", "Three."):
        world.add_skill("a", body)
    world.enable("a")
    world.quarantine("a@1")
    world.archive("a@2")

    assert "Pin to 3Pin to 2 (archived)Pin to 1 (quarantined)" in text_of(as_admin.get(EDIT))


def test_enabling_asks_again_when_the_skill_no_longer_fits(world, library, as_admin):
    form = Form(as_admin, "/t/acme/skills/b/enable")
    world.enable("a", catalog_entries=1)

    response = form.send(agent="support", pin=1)
    assert "support Would be dropped" in text_of(response)
    assert 'value="1" checked' in response.text
    assert current(world).references() == ["a"]


def test_labels_that_would_turn_authoring_off_are_warned_of_first(db):
    world = World(evaluation=False)
    labels = {"actor": world.admin, "model_policy": "default", "policy_profile": "default"}
    rows = "".join(f"t{number},false,true,0,0\n" for number in range(30))
    header = (
        "task,baseline_completed,authored_completed,"
        "baseline_policy_failures,authored_policy_failures\n"
    )
    add_evidence(**labels, data=(header + rows).encode(), file_name="pairs.csv")
    activate(**labels)
    admin = signed_in(world.members[Role.ADMIN].user)
    assert admin.post(EDIT, editor_form(based_on=1)).status_code == 302

    form = editor_form(based_on=2, model_policy="larger")
    response = admin.post(EDIT, form)
    assert "Saving turns authoring off" in text_of(response)
    warned = {"warned": response.context["warned"]}
    assert admin.post(EDIT, form | warned | {"model_policy": "other"}).status_code == 200
    assert current(world).number == 2

    admin.post(EDIT, form | warned)
    assert current(world).model_policy == "larger"


def test_history_shows_differences_and_restores(world, library, as_admin):
    world.enable("a", "b", "c")
    set_agent(
        actor=world.admin, name="support", skills=["c", "a@1", "b"], budgets={"load_skills": 4}
    )
    world.enable("c", "a")

    page = text_of(as_admin.get("/t/acme/agents/support/versions"))
    for change in (
        "Added a",
        "Moved c from place 3 to 1",
        "a pinned to 1 (it floated)",
        "Changed load_skills from 2 to 4",
        "a floats (it was pinned to 1)",
        "Removed b",
    ):
        assert change in page
    assert "Moved a" not in page

    restoring = as_admin.get(f"{EDIT}?from=2")
    assert shown(restoring) == ["a", "b", "c"]
    assert restoring.context["form"].data["based_on"] == 4
    assert as_admin.get(f"{EDIT}?from=x").status_code == 404


def test_an_agent_names_every_reference_that_no_longer_resolves(world, library, as_admin):
    world.enable("a", "b@1", "c")
    world.archive("a@1")
    world.quarantine("b@1")

    assert "Cannot open sessions" in text_of(as_admin.get("/t/acme/agents"))
    for path in ("/t/acme/agents/support", EDIT):
        page = text_of(as_admin.get(path))
        assert "a has no live revision" in page
        assert "b@1 is quarantined" in page
    assert as_admin.post(EDIT, editor_form("a@1", "c", based_on=2)).status_code == 302


def test_a_candidate_is_enabled_in_one_step(world, library, as_admin):
    world.add_agent_skill("learnt", words(50))
    world.enable("a", agent="full", catalog_entries=1)
    world.enable(agent="tiny", load_tokens=10)
    path = "/t/acme/skills/learnt/enable"

    page = text_of(as_admin.get(path))
    for outcome in ("full Would be dropped", "support Fits", "tiny Too large to load"):
        assert outcome in page
    as_admin.post(path, {"agent": "support"})
    assert world.runtime.open().pins == {"learnt": 1}
    assert "support Already enabled" in text_of(as_admin.get(path))
    assert "Dropped: learnt" in text_of(
        as_admin.post(path, {"agent": "full", "pin": 1}, follow=True)
    )
    assert current(world, "full").references() == ["a", "learnt@1"]


@pytest.mark.parametrize(("count", "do"), [(1001, ""), (1000, "add a")])
def test_the_editor_holds_no_more_skills_than_an_agent_can(world, as_admin, count, do):
    form = editor_form(*(f"s{number}" for number in range(count)), based_on=1) | {"do": do}

    assert "at most 1,000 skills" in text_of(as_admin.post(EDIT, form, follow=True))


def test_every_skill_fits_is_not_said_beside_a_refusal(world, library, as_admin):
    assert "Every skill fits" in text_of(as_admin.post(EDIT, editor_form("a", based_on=1, do="")))
    world.add_skill("long", words(200))

    refused = as_admin.post(EDIT, editor_form("a", "long", based_on=1, load_tokens=50))

    assert current(world).number == 1
    assert "Every skill fits" not in text_of(refused)


def test_the_editor_includes_agents_and_shows_what_includers_get(world, library, as_admin):
    world.add_skill("long", words(300))
    form = editor_form("a", based_on=0, name="small", catalog_entries=1)
    as_admin.post("/t/acme/new-agent", form | {"include": ["support", ""]})
    set_agent(actor=world.admin, name="tight", include=["support"], budgets={"load_tokens": 100})
    form = editor_form("b", "long", based_on=1)

    preview = text_of(as_admin.post(EDIT, form | {"do": ""}))
    assert "tight cannot take this change" in preview
    assert "No room in the catalog for b, long." in preview
    assert "that is a cycle" in text_of(as_admin.post(EDIT, form | {"include": "small"}))
    as_admin.post(EDIT, form)

    assert "From support" in text_of(as_admin.get("/t/acme/agents/small"))
    assert "It is behind" in text_of(as_admin.get("/t/acme/agents/tight"))
    assert "Follows support" in text_of(as_admin.get("/t/acme/agents/small/versions"))
    restored = as_admin.get("/t/acme/agents/small/edit?from=1")
    assert (shown(restored), restored.context["include"]) == (["a"], ("support",))
