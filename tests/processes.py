"""Starting, watching and stopping the processes that tests need."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

PATIENCE = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what="the condition", seconds=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def living_processes():
    """Each process's id, with its parent's id and its command line."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(None, 3) for line in listing.splitlines())
    return {int(row[0]): (int(row[1]), row[-1]) for row in rows if not row[2].startswith("Z")}


class Process:
    """A process in a group of its own, with both of its outputs in the file `log`."""

    def __init__(self, command, log, **options):
        self.log = Path(log)
        with self.log.open("wb") as file:
            self.popen = subprocess.Popen(
                [str(part) for part in command],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                **options,
            )
        self.pid = self.popen.pid

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    @property
    def running(self):
        return self.popen.poll() is None

    def wait_for(self, condition):
        """Wait for some text in the output, or for a function to return something true."""

        def met():
            running = self.running
            value = condition() if callable(condition) else condition in self.output
            assert value or running, f"{self.popen.args} ended:\n{self.output}"
            return value

        return wait_until(met, f"{condition!r} from {self.popen.args}")

    def descendants(self):
        """The command line of every process below this one, by id."""
        living, found = living_processes(), {self.pid: ""}
        while new := {
            pid: command
            for pid, (parent, command) in living.items()
            if parent in found and pid not in found
        }:
            found |= new
        del found[self.pid]
        return found

    def stop(self, how=signal.SIGTERM):
        """Signal this process alone, and return its exit status."""
        self.popen.send_signal(how)
        try:
            return self.popen.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        """SIGKILL for its whole process group."""
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
        self.popen.wait()
