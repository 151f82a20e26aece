import io
import json
from dataclasses import dataclass

import pytest
from django.core.management import CommandError, call_command


@dataclass
class Outcome:
    out: str
    err: str
    failure: str | None

    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(db):
    """Run a command in this process. With `fails`, it must fail with that in its message."""

    def run(*arguments, fails=None):
        out, err, failure = io.StringIO(), io.StringIO(), None
        try:
            call_command(*map(str, arguments), stdout=out, stderr=err)
        except CommandError as error:
            failure = str(error)
        assert failure is None if fails is None else fails in (failure or ""), failure
        return Outcome(out.getvalue(), err.getvalue(), failure)

    return run
