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
        if (fixtures & DATABASE or item.get_closest_marker("django_db")) and not from_outside:
            item.add_marker("database")
