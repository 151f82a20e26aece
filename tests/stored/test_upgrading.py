"""The upgrade as its owner does it, and the writing of the next release's sample."""

import pytest

from tests.servers import SECRET_KEY
from tests.stored.history import write_history
from tests.stored.releases import assert_kept
from tests.world import ok


def test_a_released_data_folder_is_upgraded_restored_and_served(
    release, deployment, redis, tmp_path
):
    old, expected = tmp_path / "old", release.expected
    release.lay_packages(old)
    release.lay_sqlite(old / "db.sqlite3")
    deployment.environment |= {
        "SKILLS_SECRET_KEY": SECRET_KEY,
        "SKILLS_PUBLIC_URL": "http://127.0.0.1:8000",
    }

    deployment.run("verify", SKILLS_DATA_DIR=str(old), DATABASE_URL="")
    deployment.run("restore", old)

    # With Redis named, `serve` starts no worker, which would send the sample's notices.
    server = deployment.serve(**redis.environment)
    for session in expected["sessions"].values():
        path = f"/api/v1/sessions/{session['id']}"
        assert_kept(session, ok(server.get(path, token=expected["runtime"])))
    approvals = ok(server.get("/api/v1/approvals", token=expected["approver"]))["results"]
    assert_kept(expected["approvals"], approvals)


@pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
def test_the_history_can_be_written_again_for_the_next_sample(release, db, settings, model_server):
    for name, value in model_server.review_settings().items():
        setattr(settings, name, True if value == "true" else value)

    written = write_history(model_server, settings)

    assert written.keys() >= release.expected.keys() - {"commit"}
    assert written["pins"] == release.expected["pins"]
