"""A person's computer: a home folder of its own, and skillsctl to run there."""

import io
import os
import subprocess
import sys
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from skillsctl.cli import main
from skillsctl.server import Login, save_login

SOURCE = Path(__file__).parents[2] / "client/src"


@dataclass
class Done:
    status: int
    out: str
    err: str


class Computer:
    """Call it with a command's arguments. `status=None` takes any exit status."""

    def __init__(self, home, url):
        home.mkdir(parents=True)
        self.home = home
        self.url = url
        self.environment = {"HOME": str(home), "PATH": os.defpath, "PYTHONPATH": str(SOURCE)}

    def use(self, api):
        """Act with this token, through SKILLS_URL and SKILLS_TOKEN."""
        self.environment |= {"SKILLS_URL": self.url, "SKILLS_TOKEN": api.secret}
        return self

    def sign_in(self, api):
        """Save this token as the login."""
        with self.inside():
            save_login(Login(self.url, api.secret))
        return self

    @contextmanager
    def inside(self):
        """For calling skillsctl's functions as they would run here."""
        with patch.dict(os.environ, self.environment, clear=True), chdir(self.home):
            yield

    def __call__(self, *arguments, stdin="", status=0):
        """Run in the test's process, which is much the cheaper."""
        out, err = io.StringIO(), io.StringIO()
        given = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
        with self.inside(), redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", given):
            try:
                code = main(list(map(str, arguments)))
            except SystemExit as stop:
                code = stop.code
        done = Done(code, out.getvalue(), err.getvalue())
        assert status in (None, done.status), done
        return done

    def start(self, *arguments, **options):
        """Run as a real process, and give its `Popen`."""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(
            [sys.executable, "-m", "skillsctl", *map(str, arguments)],
            **{"env": self.environment, "cwd": self.home, "text": True, **pipes, **options},
        )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != ".skillsctl")
