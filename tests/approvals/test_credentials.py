"""One list of credentials serves flags and masking, on the server and in the client."""

from pathlib import Path

import pytest

from core import credentials
from core.credentials import find_credentials, mask_credentials
from skillsplatform_client import _credentials

# Built in parts, so that no scanner takes this file for a leak.
RANDOM = "Zq7" + "x4Kp" * 8


def test_the_server_and_the_client_have_one_file():
    assert Path(credentials.__file__).samefile(_credentials.__file__)


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("", f"skp_{RANDOM}"),
        ("", f"hf_{RANDOM}"),
        ("", f"gldt-{RANDOM}"),
        ("https://api.telegram.org/bot", f"1234567890:{RANDOM}"),
        ("", f"M{RANDOM[:25]}.Gx4Kp_.{RANDOM}"),
        ("https://discord.com/api/webhooks/", f"1234567890/{RANDOM}"),
        ("AccountKey=", f"{RANDOM}{RANDOM}=="),
        ("redis://:", "s3cr3t"),
        ("API key: ", RANDOM),
    ],
)
def test_what_is_flagged_is_masked(before, secret):
    text = f"Use {before}{secret}@ now."
    text = text if before.startswith("redis") else text.replace("@", "")
    assert any(found.likely for found in find_credentials(text))
    assert mask_credentials(text) == text.replace(secret, "[masked]")


@pytest.mark.parametrize(
    "text",
    [
        "password: {}",
        "The wifi password: {} and then connect",
        "password: {} user: root",
        "PASSWORD={} make deploy",
        "token={}",
        '{{"token": "{}"}}',
    ],
)
@pytest.mark.parametrize("secret", ["swordfish", "hunter2", "12345678", "$ecret!"])
def test_a_weak_secret_is_masked_for_its_label(text, secret):
    once = mask_credentials(text.format(secret))
    assert once == mask_credentials(once) == text.format("[masked]")


@pytest.mark.parametrize(
    "text",
    [
        "max_token: 4096",
        'max_token=128000, {"max_token": 4096, "token": "expired", "secret": null}',
        "page token: expired",
        "The token: refreshed. API key: unknown",
        "Reset password: click Settings",
        "Password: must be 12 characters",
        "Authorization: required for refunds. Fortune cookie: be bold",
        "token=$GITHUB_TOKEN password: ${DB_PASSWORD} api_key='<your key>'",
        "pip install sk-learn-extra-helpers-for-tests",
    ],
)
def test_counts_prose_and_stand_ins_are_kept(text):
    assert mask_credentials(text) == text


def test_a_diff_that_an_earlier_release_stored_shows_no_credentials(world):
    proposal = world.propose("refunds")
    old = "diff --git a/.env b/.env\n--- /dev/null\n+++ b/.env\n@@ -0,0 +1,1 @@\n+TOKEN=s3cret\n"
    proposal.text.diff = old + proposal.text.diff
    flag = {"kind": "credential", "note": "A key.", "path": ".env", "excerpt": "TOKEN=s3cret"}
    proposal.text.flags = [flag]
    proposal.text.save()

    shown = world.approver.get(f"/approvals/{proposal.id}").text

    assert "s3cret" not in shown
    assert "+Check the order" in shown
