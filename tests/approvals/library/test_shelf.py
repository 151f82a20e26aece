import tempfile

import pytest

from actions.apply.skill_steps import MEMORY_BYTES, Shelf
from core.refusals import Refusal


def test_values_come_back_as_they_were_put_in_any_order():
    shelf, first = Shelf(), ["a"]
    takes = [shelf.put(first), shelf.put(bytes(MEMORY_BYTES))]
    first.append("b")

    assert takes[0]() == ["a"]
    takes.append(shelf.put("c"))
    assert [take() for take in reversed(takes)] == ["c", bytes(MEMORY_BYTES), ["a"]]


def test_a_temporary_folder_that_takes_nothing_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))

    with pytest.raises(Refusal, match="temporary folder"):
        Shelf().put(bytes(MEMORY_BYTES))
