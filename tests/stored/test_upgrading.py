"""The upgrade as its owner does it, and the writing of the next release's sample."""

import pytest
from django.apps import apps

from approvals.models import Proposal
from outcomes.trials.models import Trial
from tests.servers import SECRET_KEY
from tests.stored.history import write_history
from tests.stored.releases import FIRST, SAMPLES, Release, assert_kept
from tests.world import ok

# Libraries' apps and tables, which the platform never writes to.
UNUSED = (
    "account.",
    "auth.",
    "contenttypes.",
    "socialaccount.SocialApp",
    "socialaccount.SocialToken",
)


def test_a_released_data_folder_is_upgraded_restored_and_served(
    embedded, postgres, redis, tmp_path
):
    old, release = tmp_path / "old", Release(FIRST)
    release.lay_packages(old)
    release.lay_sqlite(old / "db.sqlite3")
    embedded.environment |= postgres.environment | {
        "SKILLS_SECRET_KEY": SECRET_KEY,
        "SKILLS_PUBLIC_URL": "http://127.0.0.1:8000",
    }

    embedded.run("verify", SKILLS_DATA_DIR=str(old), DATABASE_URL="")
    embedded.run("restore", old)

    # With Redis named, `serve` starts no worker, which would send the sample's notices.
    server = embedded.serve(**redis.environment)
    for token, path, reply in release.reads():
        assert_kept(reply, ok(server.get(f"/api/v1{path}", token=token)))


@pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
def test_the_history_for_the_next_sample_has_rows_in_every_table(db, settings, model_server):
    for name, value in model_server.review_settings().items():
        setattr(settings, name, True if value == "true" else value)

    written = write_history(model_server, settings)

    empty = {model._meta.label for model in apps.get_models() if not model._base_manager.exists()}
    assert {label for label in empty if not label.startswith(UNUSED)} == set()
    assert set(Trial.objects.values_list("kind", flat=True)) == set(Trial.Kind)
    assert set(Proposal.objects.values_list("kind", flat=True)) == set(Proposal.Kind)
    for release in map(Release, SAMPLES.iterdir()):
        assert written.keys() >= release.expected.keys() - {"commit"}
        assert written["pins"] == release.expected["pins"]
