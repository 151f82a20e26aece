import json

import pytest
from django.core.management import CommandError, call_command

from tests.approvals.rollout.evidence import FAILING, PASSING

OPTIONS = ["--tenant", "shop", "--model-policy", "default", "--policy-profile", "default"]


@pytest.fixture
def evidence(shop, tmp_path, capsys):
    def run(subcommand, data=None, *flags):
        file = tmp_path / "pairs.csv"
        if data:
            file.write_bytes(data)
        call_command("evidence", subcommand, *OPTIONS, *flags, *[str(file)] * (subcommand == "add"))
        return capsys.readouterr()

    return run


def test_labels_that_no_agent_has_come_with_the_near_match(evidence):
    assert "No agent" not in evidence("add", PASSING).err
    told = evidence("add", PASSING, "--model-policy=Default").err
    assert "No agent has the model policy Default" in told
    assert "Did you mean default?" in told


def test_a_verdict_is_printed_as_json_pass_or_fail(evidence):
    passing = json.loads(evidence("add", PASSING, "--json").out)
    failing = json.loads(evidence("add", FAILING, "--json").out)

    assert passing == {
        "pairs": 30,
        "wins": 6,
        "losses": 0,
        "lift": 0.2,
        "lower_bound": pytest.approx(0.0163, abs=5e-5),
        "upper_bound": 0.2,
        "passed": True,
        "reasons": [],
    }
    assert (failing["passed"], len(failing["reasons"])) == (False, 1)


def test_each_step_says_what_it_did_and_what_comes_next(evidence):
    assert "evidence activate" in evidence("add", PASSING).err
    assert "Authoring is active in shop" in evidence("activate").out
    assert "Ended the activation" in evidence("deactivate").out
    with pytest.raises(CommandError, match="has no activation"):
        evidence("deactivate")
    evidence("activate")

    failed = evidence("add", FAILING)

    assert "NOT MET A lower bound above zero: -0.73%" in failed.out
    assert "ends the activation" in failed.err
    with pytest.raises(CommandError, match="at least 6 wins"):
        evidence("activate")


def test_a_missing_or_unclear_file_is_a_plain_failure(evidence, shop):
    with pytest.raises(CommandError, match=r"pairs\.csv"):
        evidence("add")
    with pytest.raises(CommandError, match="Row 2, column baseline_completed"):
        evidence("add", PASSING.replace(b"false", b"?"))

    assert not shop.tenant.evidence.exists()
