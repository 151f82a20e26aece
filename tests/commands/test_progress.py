import io

import pytest

from skillsplatform.management.base import with_progress


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_draws_a_bar_on_a_terminal_only(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr("skillsplatform.management.base.PATIENCE_SECONDS", 0)

    assert list(with_progress(iter("abc"), 3)) == ["a", "b", "c"]

    assert ("0/3" in screen.getvalue()) is terminal
