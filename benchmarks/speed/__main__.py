"""Open and load, beside MLflow's skill registry, taking turns on one PostgreSQL.

DATABASE_URL=postgres://postgres@127.0.0.1/postgres python -m benchmarks.speed --mlflow VENV

It ends with open and load against their floor, and a sync against an open. Without --mlflow it
runs only those, in about two minutes.
"""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psycopg

from benchmarks.speed.costs import Costs
from benchmarks.speed.ours import Platform
from benchmarks.speed.peer import Peer
from benchmarks.speed.skills import SYNCED
from benchmarks.speed.traffic import Series
from tests.backends import Redis, fresh_database
from tests.servers import Deployment

WORK = ("open", "load")
# Each server is idle while the others run, and a virtual machine may page it out.
WAKE_UP_SECONDS = 0.25
SETTINGS = ("server_version", "fsync", "synchronous_commit", "shared_buffers")

Servers = dict[str, Platform | Peer]
Figures = dict[str, str]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlflow", type=Path, help="a venv with MLflow in it")
    parser.add_argument("--skills", type=int, default=10_000)
    parser.add_argument("--sessions", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=3, help="each starts the servers afresh")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=2)
    options = parser.parse_args()
    server_url = os.environ.get("DATABASE_URL") or parser.error("set DATABASE_URL to a superuser's")
    with psycopg.connect(server_url) as database:
        shown = (f"{name} {database.execute(f'SHOW {name}').fetchall()[0][0]}" for name in SETTINGS)
        print("PostgreSQL:", ", ".join(shown), flush=True)

    runs = []
    with ExitStack() as stack:
        say("Filling")
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(Redis())
        servers = fill(stack, server_url, folder, redis, options) if options.mlflow else {}
        database = stack.enter_context(fresh_database(server_url))
        small = Deployment(folder / "costs", DATABASE_URL=database, **redis.environment)
        costs = Costs(Platform(small, skills=max(SYNCED), sessions=0, extra="workstations"))
        for number in range(1, options.runs + 1 if servers else 2):
            say(f"Starting run {number}")
            figures = race(servers, options.rounds, options.seconds) if servers else {}
            runs.append(figures | costs.race(options.rounds, options.seconds / 2))
    print()
    for name in runs[0]:
        print(f"{name:46}" + "".join(f"{run[name]:>10}" for run in runs))


def say(progress: str) -> None:
    print(time.strftime("%X"), progress, file=sys.stderr)


def fill(
    stack: ExitStack, server_url: str, folder: Path, redis: Redis, options: argparse.Namespace
) -> Servers:
    full, tenth, peer = (stack.enter_context(fresh_database(server_url)) for _ in range(3))

    def platform(name: str, skills: int, sessions: int, database: str = "") -> Platform:
        settings = {"DATABASE_URL": database, **redis.environment} if database else {}
        return Platform(Deployment(folder / name, **settings), skills=skills, sessions=sessions)

    skills, sessions = options.skills, options.sessions
    # The first takes about as long as the rest together.
    with ThreadPoolExecutor(2) as pool:
        filling = {
            "full": pool.submit(platform, "full", skills, sessions, full),
            "MLflow": pool.submit(Peer, options.mlflow, peer, folder / "peer"),
            "tenth": pool.submit(platform, "tenth", skills // 10, sessions // 10, tenth),
            "embedded": pool.submit(platform, "embedded", skills // 10, 0),
        }
    return {name: each.result() for name, each in filling.items()}


def race(servers: Servers, rounds: int, seconds: float) -> Figures:
    full = servers["full"]
    assert isinstance(full, Platform)
    floor: dict[str, list[float]] = {work: [] for work in WORK}
    with ExitStack() as stack:
        for server in servers.values():
            stack.enter_context(server.serving())
        for server in servers.values():
            server.warm_up()
        for number in range(rounds):
            say(f"Round {number + 1} of {rounds}")
            for work in WORK:
                # Alternate the order, so that no server always follows the same one.
                for server in list(servers.values())[:: -1 if number % 2 else 1]:
                    getattr(server, work).run(WAKE_UP_SECONDS, keep=False)
                    getattr(server, work).run(seconds)
                floor[work].append(full.pgbench(work, 1))
        megabytes = full.worker_megabytes()

    figures: Figures = {}
    for work in WORK:
        series = {name: getattr(server, work) for name, server in servers.items()}
        print_rates(work, series, floor[work])
        figures |= {f"{work}: {name}": text for name, text in ratios(series, floor[work]).items()}
    figures["largest web worker"] = f"{megabytes:.0f} MB"
    print("", *(f"{name:46}{text:>10}" for name, text in figures.items()), sep="\n", flush=True)
    return figures


def print_rates(work: str, series: dict[str, Series], floor: list[float]) -> None:
    def row(name: str, *cells: str) -> None:
        print(f"{name:10}" + "".join(f"{cell:>13}" for cell in cells))

    def rates(rounds: list[float]) -> tuple[str, str]:
        return f"{median(rounds):.0f}", f"{min(rounds):.0f}-{max(rounds):.0f}"

    print()
    row(work, "median/s", "range", "better/s", "p50 ms", "p99 ms", "web CPU ms", "db CPU ms")
    for name, each in series.items():
        waits = (f"{each.percentile_ms(rank):.1f}" for rank in (50, 99))
        cpu = (f"{median(ms):.2f}" for ms in (each.server_ms, each.database_ms))
        row(name, *rates(each.rates), f"{each.better_rate:.0f}", *waits, *cpu)
    row("pgbench", *rates(floor))


def ratios(series: dict[str, Series], floor: list[float]) -> Figures:
    full, peer = series["full"], series["MLflow"]
    return {
        "rate against MLflow's better rounds": f"{full.rate / peer.better_rate:.2f}x",
        "rate against MLflow's median round": f"{full.rate / peer.rate:.2f}x",
        "MLflow's CPU time against ours": f"{median(peer.cpu_ms) / median(full.cpu_ms):.2f}x",
        "p99 against MLflow's": f"{full.percentile_ms(99) / peer.percentile_ms(99):.2f}x",
        "rate against a tenth of the data": f"{full.rate / series['tenth'].rate:.2f}x",
        "share of pgbench's rate": f"{full.rate / median(floor):.0%}",
    }


if __name__ == "__main__":
    main()
