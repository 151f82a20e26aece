"""`skillsctl trial run`: answer each case with the user's command, in a scratch folder."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillsctl.checkout import is_installed
from skillsctl.cli import parser_for
from skillsctl.errors import Failure, printable, say
from skillsctl.server import Login, current_login
from skillsctl.state import OWN_FOLDER
from skillsplatform_client import Client, Session, TrialAnswer, TrialCase
from skillsplatform_client._credentials import is_credentials_file
from skillsplatform_client._packages import File
from skillsplatform_client._trials import MAX_FILES, MAX_FILES_TEXT

SKILL_FOLDERS = (".claude/skills", ".agents/skills")
# Where Claude Code, Codex, Gemini CLI and opencode also look: above their folder.
_OTHER_FOLDERS = (".codex/skills", ".gemini/skills", ".opencode/skills", ".config/opencode/skills")
# Variables that would lead a program from the scratch home back to the real one.
_HOME_VARIABLES = re.compile(
    r"XDG_\w+_HOME|CLAUDE_CONFIG_DIR|CODEX_HOME|GEMINI_CLI_HOME|OPENCODE_CONFIG(_DIR)?"
    r"|(LOCAL)?APPDATA|HOME(DRIVE|PATH)|(OLD)?PWD|SKILLS_\w*"
)
# The skills would tell the judge the side, and the rest is no part of an answer.
_NEVER_SENT = {".claude", ".agents", ".codex", ".gemini", ".opencode", ".git", "__pycache__"}
_NEVER_CARRIED = ("skills", OWN_FOLDER)

MAX_OUTPUT_BYTES = 16 << 20
SAID_BYTES = 500
NOT_FOUND = 127
LOOK_SECONDS = 0.2

MAX_JOBS = 64
MAX_MODEL = 200
MAX_PATH = 1000
MAX_SECONDS = 86_400


def trial(arguments: list[str]) -> int:
    parser = parser_for("trial")
    parser.add_argument("action", choices=["run"])
    add_runner_flags(parser, required=True)
    parser.add_argument("--once", action="store_true", help="Exit when no work waits.")
    parser.add_argument("--agent", help="Take only this agent's trials.")
    asked = parser.parse_args(arguments)
    with ended_like_an_interrupt():
        count = run_command(current_login(), asked, once=asked.once)
    print(f"Ran the command {count} time{'' if count == 1 else 's'}. No more work waits.")
    return 0


def add_runner_flags(parser: ArgumentParser, *, required: bool) -> None:
    """Add the flags that `run_command` reads."""
    parser.add_argument(
        "--command",
        required=required,
        type=_checked(str, lambda line: bool(line.strip()), "is empty"),
        help="Run by the shell for each case and side, with the prompt on standard input.",
    )
    parser.add_argument(
        "--jobs",
        type=_checked(int, lambda n: 1 <= n <= MAX_JOBS, f"must be from 1 to {MAX_JOBS}"),
        default=1,
        metavar="N",
        help="How many copies of the command run at once (1).",
    )
    parser.add_argument(
        "--model",
        type=_checked(
            str,
            lambda name: len(name) <= MAX_MODEL and name.isprintable(),
            f"must be up to {MAX_MODEL} printable characters",
        ),
        help="What the console should call your agent.",
    )
    parser.add_argument(
        "--timeout",
        type=_checked(
            float, lambda s: 0 < s <= MAX_SECONDS, f"must be over 0 and at most {MAX_SECONDS}"
        ),
        default=600,
        help="Seconds for one answer (600).",
    )
    parser.add_argument(
        "--carry",
        action="append",
        type=_within_home,
        default=[],
        metavar="PATH",
        help="Copy this file or folder of your home, such as the agent's login, into the scratch "
        "home that the command gets. Repeat it for more.",
    )


def run_command(login: Login, asked: Namespace, *, once: bool, trial: str | None = None) -> int:
    """Answer cases with the command, and return how many times it ran."""
    with Client(login.url, login.token) as client:
        return client.run_trials(
            Command(asked.command, login.token, tuple(asked.carry)),
            agent=asked.agent,
            model=asked.model or None,
            timeout=asked.timeout,
            once=once,
            jobs=asked.jobs,
            trial=trial,
        )


def _checked(kind: type, is_fine: Callable[[Any], bool], fault: str) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        with suppress(ValueError):
            if is_fine(value := kind(text)):
                return value
        raise ArgumentTypeError(fault)

    return parse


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
        sys.stderr.write(f"{case.session.agent}: answer {done + 1} of {total}\n")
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
            return TrialAnswer(text, warning=warning, files=_written(folder, case.files))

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


def _written(folder: Path, given: Mapping[str, bytes]) -> dict[str, str | int]:
    """Return the new and changed files, outermost first: each one's text, or else its size."""
    files: dict[str, str | int] = {}
    for entry in _plain_files(folder):
        path, size = Path(entry).relative_to(folder).as_posix(), entry.stat().st_size
        with suppress(OSError), Path(entry).open("rb") as stream:
            # In UTF-8, a character takes up to four bytes.
            content = stream.read(max(4 * MAX_FILES_TEXT, len(given.get(path, b""))) + 1)
            if content == given.get(path) or is_credentials_file(path, content):
                continue
            text = File(content, executable=False).text if len(content) == size else None
            files[printable(path)[-MAX_PATH:]] = size if text is None else text
        if len(files) > MAX_FILES:
            break
    return files


def _plain_files(folder: Path) -> Iterator[os.DirEntry[str]]:
    """Yield the files, level by level. A link of either kind could lead outside, so is skipped."""
    folders = [] if folder.is_symlink() else [folder]
    for each in folders:
        with suppress(OSError), os.scandir(each) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if entry.name in _NEVER_SENT or is_installed(entry):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(Path(entry))
                elif entry.is_file(follow_symlinks=False) and entry.stat().st_nlink <= 1:
                    yield entry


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
    say(f"Warning: {warning}")
    return warning


@contextmanager
def ended_like_an_interrupt() -> Iterator[None]:
    """Treat SIGTERM as an interrupt, or the command's own process group would outlive this one.

    SIGINT is set too, since a shell starts its background jobs with that ignored.
    """
    signals = (signal.SIGINT, signal.SIGTERM)
    before = {each: signal.signal(each, signal.default_int_handler) for each in signals}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
