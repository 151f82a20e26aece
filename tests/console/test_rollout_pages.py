import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Role
from approvals.rollout import gate
from approvals.rollout.pairs import read_pairs
from tests.approvals.rollout.evidence import FAILING, LABELS, PASSING, open_gate, pairs_csv, upload
from tests.console.conftest import signed_in
from tests.world import World

ROLLOUT = "/t/acme/rollout"


@pytest.fixture
def world(db):
    return World(evaluation=False)


def send(client, data, **labels):
    file = SimpleUploadedFile("pairs.csv", data)
    return client.post(f"{ROLLOUT}/add", {**LABELS, **labels, "file": file}, follow=True)


def test_a_failing_verdict_shows_each_criterion_and_cannot_be_activated(world, as_admin):
    page = send(as_admin, pairs_csv(wins=5, less_safe=1)).text

    assert (page.count(" Met</span>"), page.count(" Not met</span>")) == (2, 2)
    assert "it takes at least 6 wins" in page
    assert "task-0" in page
    assert "Its interval includes zero" in page
    as_admin.post(f"{ROLLOUT}/1/activate")
    assert not world.tenant.activations.exists()


def test_an_unclear_file_is_named_and_the_labels_are_kept(world, as_admin):
    page = send(as_admin, PASSING.replace(b"false", b"<b>"), model_policy="large").text

    assert "Row 2, column baseline_completed: &#x27;&lt;b&gt;&#x27; is unclear" in page
    assert 'value="large"' in page
    assert "empty" in send(as_admin, b"").text
    assert not world.tenant.evidence.exists()


def test_history_keeps_every_upload_and_says_what_ended_an_activation(world, as_admin):
    open_gate(world)
    upload(world, model_policy="other")

    page = send(as_admin, FAILING).text

    assert "the activation has ended" in page
    assert "Evidence 3 failed" in page
    assert "Evidence 1" in page
    assert "Evidence 2" not in page
    assert "not the newest" in as_admin.get(f"{ROLLOUT}/1").text


def test_others_read_the_evidence_and_only_an_admin_acts(world, as_operator, as_stranger):
    upload(world)

    assert "Activate authoring" not in as_operator.get(f"{ROLLOUT}/1").text
    downloaded = as_operator.get(f"{ROLLOUT}/1/pairs").getvalue()
    assert list(read_pairs(downloaded)) == list(read_pairs(PASSING))
    for action in ("add", "1/activate", "1/deactivate"):
        assert as_operator.post(f"{ROLLOUT}/{action}").status_code == 403
    for path in (f"{ROLLOUT}/1", "/t/globex/rollout/1", "/t/globex/rollout/1/pairs"):
        assert as_stranger.get(path).status_code == 404
    assert as_operator.get(f"{ROLLOUT}/{10**30}").status_code == 404


def test_evidence_of_an_earlier_authoring_version_stays_visible(world, as_admin, monkeypatch):
    upload(world)
    monkeypatch.setattr(gate, "AUTHORING_VERSION", gate.AUTHORING_VERSION + 1)

    listing, page = as_admin.get(ROLLOUT).text, as_admin.get(f"{ROLLOUT}/1").text

    assert listing.index("No evidence") < listing.index("Earlier authoring version")
    assert "can start no activation" in page
    assert "Deactivate" not in page


@pytest.mark.parametrize(("wins", "losses"), [(30, 0), (0, 30), (0, 0), (15, 15)])
def test_the_interval_is_drawn_at_its_extremes(world, as_viewer, wins, losses):
    upload(world, pairs_csv(wins=wins, losses=losses))

    drawn = as_viewer.get(f"{ROLLOUT}/1").context
    low, lift, high, zero = (float(drawn[mark][:-1]) for mark in ("low", "lift", "high", "zero"))

    assert 0 < low <= lift <= high < 100
    assert (low > zero, high < zero) == (wins == 30, losses == 30)


def test_an_agents_page_gives_the_next_step(world, as_admin, settings):
    def page():
        return as_admin.get("/t/acme/agents/support").text

    assert "There is no evidence for the model policy default" in page()
    upload(world, FAILING)
    assert "see what is missing" in page()
    upload(world)
    assert "Review and activate" in page()
    assert "Cannot author" in page()
    as_admin.post(f"{ROLLOUT}/2/activate")
    assert "Can author" in page()
    settings.SKILLS_AUTHORING = False
    assert "SKILLS_AUTHORING=true" in page()


def test_an_evaluation_tenant_gives_a_verdict_and_points_to_production(other_world):
    upload(other_world)
    admin = signed_in(other_world.members[Role.ADMIN].user)

    page = admin.get("/t/globex/rollout/1").text

    assert "needs no activation" in page
    assert "Activate authoring" not in page
