"""Each test is marked by its folder and by the fixtures that it uses, so a new one sorts itself."""

import pytest

from tests.statements import covering_tests

MARKERS = {
    "slow": "needs a browser, a server or an earlier release, so `./run test` leaves it to `--all`",
    "quick": "is part of `./run test` whatever it uses, as every gate is",
    "corpus": "reads the public skills in TEST_CORPUS",
    "database": "could go otherwise on PostgreSQL, so CI runs it there",
}
PROGRAMS = {"browser", "corpus", "deployment", "embedded", "host", "postgres", "redis", "s3"}


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    covering = covering_tests()
    for item in items:
        fixtures, folder = set(item.fixturenames), item.path.parent.name
        is_served = "live_server" in fixtures
        quick = folder == "gates" or item.get_closest_marker("quick")
        if (fixtures & PROGRAMS or is_served or folder == "stored") and not quick:
            item.add_marker("slow")
        if "corpus" in fixtures:
            item.add_marker("corpus")
        # With a server, a test commits so that the server sees its rows, and not in order to race.
        races = "transactional_db" in fixtures and not (is_served or "embedded" in fixtures)
        guards = folder in {"gates", "stored"} and "django_db_setup" in fixtures
        if races or guards or "deployment" in fixtures or item.nodeid in covering:
            item.add_marker("database")
