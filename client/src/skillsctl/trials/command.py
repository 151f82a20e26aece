"""Running the user's command on one case."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from skillsctl.errors import printable
from skillsctl.trials.scratch import furnish, stray_copies
from skillsplatform_client import Session, TrialAnswer, TrialCase

MAX_OUTPUT_BYTES = 16 << 20
SAID_BYTES = 500
NOT_FOUND = 127
LOOK_SECONDS = 0.2


class CommandFailed(Exception):
    pass


@dataclass(frozen=True)
class Command:
    line: str
    token: str
    """Ours, which is kept from it."""

    def __call__(self, case: TrialCase[Session]) -> TrialAnswer:
        done, total = case.progress
        print(f"{case.session.agent}: answer {done + 1} of {total}", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="trial-", ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch, "work")
            furnish(folder, case, downloads=Path(scratch, "downloads"))
            warning = _warning_of(stray_copies(case.tried, folder))
            Path(scratch, "in").write_bytes(case.prompt.encode())
            status = self._run(Path(scratch), folder, case.unwanted)
            if status != 0:
                raise CommandFailed(_failure(status, Path(scratch, "err")))
            text = Path(scratch, "out").read_bytes().decode(errors="replace")
        return TrialAnswer(text, warning=warning)

    def _run(self, scratch: Path, folder: Path, unwanted: threading.Event) -> int:
        # Files and not pipes, which a process that it left behind would hold open.
        out, err = scratch / "out", scratch / "err"
        with (scratch / "in").open("rb") as given, out.open("wb") as said, err.open("wb") as logged:
            process = subprocess.Popen(
                self.line,
                shell=True,
                cwd=folder,
                env=self._environment(),
                stdin=given,
                stdout=said,
                stderr=logged,
                start_new_session=True,
            )
        try:
            while out.stat().st_size + err.stat().st_size <= MAX_OUTPUT_BYTES:
                if process.returncode is not None:
                    return process.returncode
                if unwanted.is_set():
                    raise CommandFailed("It was stopped.")
                with suppress(subprocess.TimeoutExpired):
                    process.wait(LOOK_SECONDS)
            raise CommandFailed(f"It wrote more than {MAX_OUTPUT_BYTES >> 20} MiB.")
        finally:
            _end(process)

    def _environment(self) -> dict[str, str]:
        kept = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("SKILLS_") and self.token not in value
        }
        return kept | {"SKILLS_TRIAL": "1"}


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With all that it started."""
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _failure(status: int, log: Path) -> str:
    said = printable(log.read_bytes()[-SAID_BYTES:].decode(errors="replace").strip())
    advice = " It runs in a scratch folder, so give whole paths." if status == NOT_FOUND else ""
    return f"It ended with status {status}.{advice} {said}".strip()


def _warning_of(strays: list[Path]) -> str | None:
    if not strays:
        return None
    warning = (
        f"The runner's computer has a copy of the skill in {', '.join(map(str, strays))}. "
        "An agent may read that on both sides. Move it away, or give the runner a HOME of its own."
    )
    print(f"Warning: {printable(warning)}", file=sys.stderr)
    return warning
