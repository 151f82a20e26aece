"""Running a real coding agent."""

import shutil
import subprocess
from pathlib import Path

from tests.hosts.desks import settle
from tests.model_servers import say
from tests.processes import PATIENCE


class RealHost:
    """A coding agent on `computer`, with an empty environment and only loopback to reach."""

    def __init__(self, program, computer, model, folder, prefix):
        self.program, self.computer, self.model = program, computer, model
        self.command = [*prefix, str(folder / program.program)]
        self.project = computer.home / "project"
        self.project.mkdir()
        self.environment = computer.environment | program.prepare(computer.home, model)
        node = Path(shutil.which("node")).parent
        self.environment["PATH"] += f":{node}"

    def start(self, *arguments, **options):
        options |= {"env": self.environment, "cwd": self.project, "text": True}
        return subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, **options)

    def ask(self, prompt, *steps, resume=False):
        """The model takes these steps and then answers. Gives the last request that it got."""
        turns, requests = iter(steps), []

        def next_turn(request):
            if not request.tools:  # A side request, such as for a title.
                return say("Refunds")
            requests.append(request)
            return next(turns, say("All done."))

        self.model.script(next_turn)
        arguments = self.program.arguments(prompt, resume)
        with self.start(*arguments, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT) as process:
            try:
                output, _ = process.communicate(timeout=2 * PATIENCE)
            finally:
                process.kill()
        assert process.returncode == 0, output
        settle(self.computer, self.program.name)
        return requests[-1]
