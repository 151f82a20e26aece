"""Opens of agents that have a canary, against those of like agents that have none.

DATABASE_URL=postgres://postgres@127.0.0.1/postgres python -m benchmarks.speed.canaries

The two take turns on one server. Beside the rate, it gives opens for each second of CPU in the
server and in PostgreSQL, which other work on the machine disturbs far less. So the database must
be on this machine.
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

import psycopg

from benchmarks.speed.ours import Platform
from benchmarks.speed.traffic import Connection, Series
from tests.backends import fresh_database
from tests.servers import Deployment

SKILLS = 200


def opens(platform: Platform, kind: str) -> Series:
    async def work(connection: Connection) -> None:
        agent, key = platform.random.randrange(platform.agents), platform.random.random()
        body = f'{{"agent": "{kind}-{agent}", "canary_key": "{key}"}}'
        await connection.call("POST", "/api/v1/sessions", body, platform.token)

    return Series(platform.server, work, platform.database_url)


def measure(platform: Platform, database: psycopg.Connection, rounds: int) -> None:
    series = {kind: opens(platform, kind) for kind in ("agent", "trying")}
    for each in series.values():
        each.warm_up(100 * platform.agents)  # Until each worker has each catalog.
    for number in range(rounds):
        for kind in list(series)[:: -1 if number % 2 else 1]:
            series[kind].run(2)
    by_cpu = {kind: [1000 / ms for ms in each.cpu_ms] for kind, each in series.items()}
    by_clock = {kind: each.rates for kind, each in series.items()}
    for unit, rates in {"a second": by_clock, "a second of CPU": by_cpu}.items():
        plain, trying = rates.values()
        ratios = sorted(a / b for a, b in zip(trying, plain, strict=True))
        print(
            f"Opens {unit}: {statistics.median(plain):.0f} with no canary and "
            f"{statistics.median(trying):.0f} with one. The median pair of rounds kept "
            f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})."
        )
    sides = (
        "SELECT count(DISTINCT catalog_id) FROM agent_sessions_session WHERE canary_id IS NOT NULL"
    )
    counts = {count for (count,) in database.execute(f"{sides} GROUP BY canary_id, on_candidate")}
    print(f"Catalogs on each side: {counts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    server_url = os.environ.get("DATABASE_URL") or parser.error("set DATABASE_URL to a superuser's")
    with (
        tempfile.TemporaryDirectory() as folder,
        fresh_database(server_url) as url,
        Deployment(Path(folder) / "server", DATABASE_URL=url) as deployment,
        psycopg.connect(url, autocommit=True) as database,
        Platform(deployment, skills=SKILLS, sessions=0, extra="canaries").serving() as platform,
    ):
        measure(platform, database, options.rounds)


if __name__ == "__main__":
    main()
