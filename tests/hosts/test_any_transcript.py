"""Whatever a host wrote, the excerpt is one that the server takes."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.sessions.transcripts import read_transcript
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.transcripts import excerpt
from tests.fuzzing import examples, mutated
from tests.hosts.test_reading import PARTS, RECORDS, read, write_lines

ROWS = [{"made": 1000, "role": role, "part": part} for role, part in PARTS]


def assert_sendable(found):
    entries = read_transcript(json.loads(json.dumps(found.messages))).entries
    assert any(entry["text"] == "Deploy it." for entry in entries)


@pytest.mark.parametrize("host", RECORDS)
@examples(50)
@given(st.data(), st.binary(max_size=8))
def test_no_damaged_line_loses_the_ones_before_it(tmp_path, host, data, noise):
    damaged = data.draw(st.lists(st.sampled_from(RECORDS[host]).flatmap(mutated), max_size=3))
    # Gemini CLI writes a record again under its id, which rightly replaces the first.
    spacing = [{"id": f"other-{number}", "type": "info"} for number in range(5)]
    lines = [*RECORDS[host], *spacing, noise, *damaged]
    assert_sendable(read(host, write_lines(tmp_path / "transcript", lines)))


@examples(50)
@given(st.lists(st.sampled_from(ROWS).flatmap(mutated), max_size=3))
def test_no_damaged_row_loses_the_others(damaged):
    host = HOSTS["opencode"]
    assert_sendable(excerpt([*damaged, *ROWS], host.entries, host.time_of, (0, 2e9)))
