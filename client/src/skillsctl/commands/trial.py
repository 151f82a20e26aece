"""`skillsctl trial run`: answer each case with the user's command, in a scratch folder."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from skillsctl.cli import parser_for
from skillsctl.errors import Failure, printable
from skillsctl.server import current_login
from skillsctl.state import OWN_FOLDER
from skillsplatform_client import Client, Session, TrialAnswer, TrialCase

SKILL_FOLDERS = (".claude/skills", ".agents/skills")
# Where Claude Code, Codex, Gemini CLI and opencode also look: above their folder.
_OTHER_FOLDERS = (".codex/skills", ".gemini/skills", ".opencode/skills", ".config/opencode/skills")
# Variables that would lead a program from the scratch home back to the real one.
_HOME_VARIABLES = re.compile(
    r"XDG_\w+_HOME|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|OPENCODE_CONFIG(_DIR)?"
    r"|(LOCAL)?APPDATA|HOME(DRIVE|PATH)|(OLD)?PWD|SKILLS_\w*"
)
_NEVER_CARRIED = ("skills", OWN_FOLDER)

MAX_OUTPUT_BYTES = 16 << 20
SAID_BYTES = 500
NOT_FOUND = 127
LOOK_SECONDS = 0.2

MAX_MODEL = 200
MAX_SECONDS = 86_400


def trial(arguments: list[str]) -> int:
    parser = parser_for("trial")
    parser.add_argument("action", choices=["run"])
    parser.add_argument(
        "--command",
        required=True,
        help="Run by the shell for each case and side, with the prompt on standard input.",
    )
    parser.add_argument("--once", action="store_true", help="Exit when no work waits.")
    parser.add_argument("--agent", help="Take only this agent's trials.")
    parser.add_argument("--model", help="What the review page should call your agent.")
    parser.add_argument("--timeout", type=float, default=600, help="Seconds for one answer (600).")
    parser.add_argument(
        "--carry",
        action="append",
        default=[],
        metavar="PATH",
        help="Copy this file or folder of your home, such as the agent's login, into the scratch "
        "home that the command gets. Repeat it for more.",
    )
    asked = parser.parse_args(arguments)
    carried = tuple(map(_within_home, asked.carry))
    if not asked.command.strip():
        parser.error("--command is empty")
    if not 0 < asked.timeout <= MAX_SECONDS:
        parser.error(f"--timeout must be over 0 and at most {MAX_SECONDS}")
    if asked.model and not (len(asked.model) <= MAX_MODEL and asked.model.isprintable()):
        parser.error(f"--model must be up to {MAX_MODEL} printable characters")

    login = current_login()
    with Client(login.url, login.token) as client, _ended_like_an_interrupt():
        count = client.run_trials(
            Command(asked.command, login.token, carried),
            agent=asked.agent,
            model=asked.model or None,
            timeout=asked.timeout,
            once=asked.once,
        )
    print(f"Ran the command {count} time{'' if count == 1 else 's'}. No more work waits.")
    return 0


def _within_home(written: str) -> Path:
    """Return a path to carry, relative to the home folder."""
    home = Path.home()
    path = Path(os.path.normpath(home / Path(written).expanduser()))
    if home not in path.parents or not path.exists():
        raise Failure(f"--carry takes a file or folder inside {home}, and {written!a} is none.")
    if set(path.relative_to(home).parts) & set(_NEVER_CARRIED):
        raise Failure(f"--carry takes neither skills nor skillsctl's login, so not {written!a}.")
    return path.relative_to(home)


class CommandFailed(Exception):
    pass


@dataclass(frozen=True)
class Command:
    line: str
    token: str
    """skillsctl's token, which is kept out of the command's environment."""
    carried: tuple[Path, ...]

    def __call__(self, case: TrialCase[Session]) -> TrialAnswer:
        done, total = case.progress
        print(f"{case.session.agent}: answer {done + 1} of {total}", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="trial-", ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch, "work")
            _prepare_folder(folder, case, downloads=Path(scratch, "downloads"))
            _prepare_home(Path(scratch, "home"), self.carried)
            warning = _warning_of(_stray_copies(case.tried, folder))
            Path(scratch, "in").write_bytes(case.prompt.encode())
            status = self._run(Path(scratch), folder, case.unwanted)
            if status != 0:
                raise CommandFailed(_failure(status, Path(scratch, "err")))
            try:
                text = Path(scratch, "out").read_bytes().decode()
            except UnicodeDecodeError:
                raise CommandFailed("Its answer is not UTF-8. Have it write UTF-8.") from None
        return TrialAnswer(text, warning=warning)

    def _run(self, scratch: Path, folder: Path, unwanted: threading.Event) -> int:
        # Files and not pipes, which a process that it left behind would hold open.
        out, err = scratch / "out", scratch / "err"
        with (scratch / "in").open("rb") as given, out.open("wb") as said, err.open("wb") as logged:
            process = subprocess.Popen(
                self.line,
                shell=True,
                cwd=folder,
                env=self._environment(scratch / "home"),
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

    def _environment(self, home: Path) -> dict[str, str]:
        kept = {
            name: value
            for name, value in os.environ.items()
            if not _HOME_VARIABLES.fullmatch(name) and self.token not in value
        }
        return kept | {"SKILLS_TRIAL": "1", "HOME": str(home), "USERPROFILE": str(home)}


def _prepare_home(home: Path, carried: Iterable[Path]) -> None:
    home.mkdir()
    for path in carried:
        source, copy = Path.home() / path, home / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            ignore = shutil.ignore_patterns(*_NEVER_CARRIED)
            shutil.copytree(
                source, copy, ignore=ignore, ignore_dangling_symlinks=True, dirs_exist_ok=True
            )
        else:
            shutil.copy2(source, copy)


def _prepare_folder(folder: Path, case: TrialCase[Session], downloads: Path) -> None:
    for path, content in case.files.items():
        file = (folder / path).resolve()
        if not file.is_relative_to(folder.resolve()):
            raise Failure(f"The case's file {path!a} would be outside its folder.")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    for place in SKILL_FOLDERS:
        (folder / place).mkdir(parents=True, exist_ok=True)
    for entry in [*case.session.catalog.entries, *case.session.manual_only]:
        skill = case.session.extract(entry.name, downloads)
        for place in SKILL_FOLDERS:
            shutil.copytree(skill, folder / place / entry.name)


def _stray_copies(names: Iterable[str], folder: Path) -> list[Path]:
    """Return the copies of the tried skills that a coding agent would find on both sides."""
    places = [
        root / place for root in folder.parents for place in (*SKILL_FOLDERS, *_OTHER_FOLDERS)
    ]
    return [place / name for name in names for place in places if (place / name).exists()]


def _end(process: "subprocess.Popen[bytes]") -> None:
    """Kill the process and all that it started."""
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _failure(status: int, log: Path) -> str:
    said = printable(log.read_bytes()[-SAID_BYTES:].decode(errors="replace").strip())
    advice = " It runs in a scratch folder, so give whole paths." if status == NOT_FOUND else ""
    login = "(Its home is a scratch one. If it lacks its login, see --carry.)"
    return " ".join(filter(None, [f"It ended with status {status}.{advice}", said, login]))


def _warning_of(strays: list[Path]) -> str | None:
    if not strays:
        return None
    warning = (
        f"The runner's computer has a copy of the skill in {', '.join(map(str, strays))}. "
        "An agent may read that on both sides. Move it away, or set TMPDIR to another folder."
    )
    print(f"Warning: {printable(warning)}", file=sys.stderr)
    return warning


@contextmanager
def _ended_like_an_interrupt() -> Iterator[None]:
    """Treat SIGTERM as an interrupt, or the command's own process group would outlive this one."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
