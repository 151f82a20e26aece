"""Open and load, beside MLflow's skill registry, interleaved in one run on one PostgreSQL.

DATABASE_URL=postgres://postgres@127.0.0.1/postgres python -m benchmarks.speed --mlflow VENV
"""

import argparse
import os
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.speed.ours import Platform
from benchmarks.speed.peer import Peer
from tests.backends import Redis, fresh_database
from tests.servers import Deployment

WORK = ("open", "load")
WARM_UP_SECONDS = 8
# Each server is idle while the others run, and a virtual machine may page it out.
WAKE_UP_SECONDS = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlflow", type=Path, required=True, help="a venv with MLflow in it")
    parser.add_argument("--skills", type=int, default=10_000)
    parser.add_argument("--sessions", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=int, default=2)
    options = parser.parse_args()
    server_url = os.environ.get("DATABASE_URL") or parser.error("set DATABASE_URL to a superuser's")

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(Redis())

        def database() -> str:
            return stack.enter_context(fresh_database(server_url))

        def platform(name: str, skills: int, sessions: int, **settings: str) -> Platform:
            print(f"Filling {name}", file=sys.stderr)
            deployment = stack.enter_context(Deployment(folder / name, **settings))
            return Platform(deployment, skills=skills, sessions=sessions)

        full, tenth = (
            platform(
                name,
                options.skills // share,
                options.sessions // share,
                DATABASE_URL=database(),
                **redis.environment,
            )
            for name, share in [("full", 1), ("tenth", 10)]
        )
        embedded = platform("embedded", options.skills // 10, 0)
        peer = Peer(stack, options.mlflow, database(), folder / "peer")
        servers = {"full": full, "tenth": tenth, "MLflow": peer, "embedded": embedded}
        floor = measure(servers, full, options.rounds, options.seconds)
        report(servers, floor, full.worker_megabytes())


def measure(
    servers: dict[str, Platform | Peer], full: Platform, rounds: int, seconds: int
) -> dict[str, list[float]]:
    for server in servers.values():
        server.open.run(WARM_UP_SECONDS, keep=False)
        server.load.run(1, keep=False)
    floor: dict[str, list[float]] = {work: [] for work in WORK}
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for work in WORK:
            # Alternate the order, so that no server always follows the same one.
            for server in list(servers.values())[:: -1 if number % 2 else 1]:
                getattr(server, work).run(WAKE_UP_SECONDS, keep=False)
                getattr(server, work).run(seconds)
            floor[work].append(full.pgbench(work, 1))
    return floor


def report(
    servers: dict[str, Platform | Peer], floor: dict[str, list[float]], megabytes: float
) -> None:
    for work in WORK:
        series = {name: getattr(server, work) for name, server in servers.items()}
        print(f"\n{work:10}{'median/s':>10}{'range':>14}{'p50 ms':>9}{'p99 ms':>9}{'CPU ms':>9}")
        for name, each in series.items():
            spread = f"{min(each.rates):.0f}-{max(each.rates):.0f}"
            p50, p99 = each.percentile_ms(50), each.percentile_ms(99)
            print(f"{name:10}{each.rate:10.0f}{spread:>14}{p50:9.1f}{p99:9.1f}{each.cpu:9.2f}")
        full, peer, pgbench = series["full"], series["MLflow"], statistics.median(floor[work])
        print(f"{'pgbench':10}{pgbench:10.0f}")
        print(f"throughput against MLflow  {full.rate / peer.rate:.2f}x")
        print(f"against its better rounds  {full.rate / peer.better_rate:.2f}x")
        print(f"its CPU time against ours  {peer.cpu / full.cpu:.2f}x")
        print(f"p99 against MLflow         {full.percentile_ms(99) / peer.percentile_ms(99):.2f}x")
        print(f"full size against a tenth  {full.rate / series['tenth'].rate:.2f}x")
        print(f"share of pgbench           {full.rate / pgbench:.0%}")
    print(f"\nlargest web worker         {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
