"""Each test is marked by the fixtures that it uses, so a new one sorts itself."""

import pytest

MARKERS = {
    "slow": "drives a browser or real processes, so `./run test` leaves it to `--all`",
    "quick": "is part of `./run test` whatever it uses, as every gate is",
    "corpus": "reads the public skills in TEST_CORPUS",
    "database": "could go otherwise on PostgreSQL, so CI runs it there too",
}
SLOW = {"browser", "corpus", "deployment", "embedded", "host", "postgres", "redis", "s3"}
# `live_server` asks for the database only once the test has begun.
DATABASE = {"db", "deployment", "live_server", "transactional_db"}
CLIENTS = ("tests/client/", "tests/hosts/", "tests/skillsctl/")
# These are about wording, a scan or a model's server, and their tests repeat the same queries.
SAME_QUERIES = (
    "tests/approvals/inspection/test_flags.py",
    "tests/approvals/reviews/test_faults.py",
    "tests/approvals/reviews/test_model_servers.py",
    "tests/approvals/reviews/test_what_a_reviewer_knows.py",
    "tests/console/people/test_single_sign_on.py",
    "tests/console/test_canary_pages.py",
    "tests/console/test_editing_skills.py",
    "tests/console/test_review_page.py",
    "tests/console/test_trial_pages.py",
    "tests/outcomes/evidence/test_gate_trials.py",
    "tests/outcomes/trials/test_builtin_runner.py",
)


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        quick = item.path.parent.name == "gates" or item.get_closest_marker("quick")
        if fixtures & SLOW and not quick:
            item.add_marker("slow")
        if "corpus" in fixtures:
            item.add_marker("corpus")
        # A browser or the client adds nothing to what the server's own tests show of PostgreSQL.
        from_outside = "browser" in fixtures or item.nodeid.startswith(CLIENTS)
        repeats = item.nodeid.startswith(SAME_QUERIES) and not fixtures & (DATABASE - {"db"})
        uses_it = fixtures & DATABASE or item.get_closest_marker("django_db")
        if uses_it and not (from_outside or repeats):
            item.add_marker("database")
