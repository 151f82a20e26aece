"""Keeping a command running for exactly as long as this process lives.

A process that is killed cannot clean up, so a small supervisor stands between the two. It holds
a pipe from its parent, and takes the pipe's end as the order to stop, however that came about.
"""

import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

STOP_SECONDS = 5
LONGEST_PAUSE_SECONDS = 60


@contextmanager
def kept_running(command: Sequence[str], environment: dict[str, str]) -> Iterator[None]:
    supervisor = [sys.executable, "-I", __file__, *command]
    # Leaving closes the pipe and waits. In a session of its own, the supervisor outlives a
    # kill of the parent's whole process group.
    with subprocess.Popen(
        supervisor, stdin=subprocess.PIPE, env=environment, start_new_session=True
    ):
        yield


def _supervise(command: Sequence[str]) -> None:
    pause = 1
    while True:
        started = time.monotonic()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
        try:
            while child.poll() is None:
                if _parent_left(within=0.5):
                    return
        finally:
            _stop(child)
        if time.monotonic() - started > LONGEST_PAUSE_SECONDS:
            pause = 1
        print(
            f"The worker ended with status {child.returncode}. It restarts in {pause} s.",
            file=sys.stderr,
        )
        if _parent_left(within=pause):
            return
        pause = min(pause * 2, LONGEST_PAUSE_SECONDS)


def _parent_left(*, within: float) -> bool:
    return bool(select.select([sys.stdin], [], [], within)[0])


def _stop(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(STOP_SECONDS)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _supervise(sys.argv[1:])
