"""Finding a command and running it. A host waits for `hook`, so this module imports very little."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser

COMMANDS = {
    "login": "Sign this computer in, by a code that you confirm in the browser.",
    "logout": "Sign this computer out, and revoke its token.",
    "status": "Say what this computer holds, and explain anything that is wrong.",
    "sync": "Make the skill folders hold an agent's approved skills.",
    "connect": "Give a coding agent its skills, and add the hooks that keep them current.",
    "disconnect": "Take the skills and hooks away from a coding agent.",
    "score": "Say how a coding agent's conversation went.",
    "search": "Find a phrase in the live skills, with the file and the line.",
    "propose": "Propose the changes that you made in a skill's folder.",
    "apply": "Make the tenant match a folder of skills and its agents.toml.",
    "pull": "Write revisions that were made in the console into the working tree.",
    "test": "Try each changed skill in a folder against what an agent runs.",
    "trial": "Run trials' cases with a command of yours.",
}
UNLISTED = ("hook", "send")
"""Commands that other programs run."""
# A command is the function of its name in `commands/`, in the module of its name or in this one.
_MODULES = {
    "logout": "login",
    "connect": "hosts",
    "disconnect": "hosts",
    "score": "hosts",
    "send": "hosts",
}


def main(arguments: list[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if name in ("-h", "--help", "help"):
        print(_usage())
        return 0
    if name not in COMMANDS and name not in UNLISTED:
        print(f"skillsctl: there is no command {name!r}.\n\n{_usage()}", file=sys.stderr)
        return 2
    if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows cannot hold every character.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        module = __import__(f"skillsctl.commands.{_MODULES.get(name, name)}", fromlist=[name])
        status: int = getattr(module, name)(rest)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from skillsctl.errors import EXPECTED, explain

        if not isinstance(error, EXPECTED):
            raise
        print(f"skillsctl: {explain(error)}", file=sys.stderr)
        return 1
    return status


def parser_for(command: str) -> "ArgumentParser":
    from argparse import Action, ArgumentParser

    given: set[str] = set()

    class Once(Action):
        """Stores a value, and refuses a second one that would silently replace it."""

        def __call__(
            self, parser: ArgumentParser, namespace: object, values: object, flag: str | None = None
        ) -> None:
            if flag and self.dest in given:
                parser.error(f"{flag} was given twice, and takes one value.")
            given.add(self.dest)
            setattr(namespace, self.dest, values)

    parser = ArgumentParser(
        f"skillsctl {command}", description=COMMANDS[command], allow_abbrev=False
    )
    parser.register("action", None, Once)
    return parser


def _usage() -> str:
    lines = "\n".join(f"  {name:<12}{purpose}" for name, purpose in COMMANDS.items())
    return f"usage: skillsctl COMMAND [--help]\n\n{lines}"
