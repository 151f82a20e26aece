"""Any agents.toml gives its agents, or a refusal that names a line or a key."""

import random
import re

import pytest

from approvals.repositories.agents_file import read_agent, read_tables
from core.refusals import Refusal
from skills.agents.catalog import Budgets
from skills.agents.specs import Spec
from skills.references import Reference

SAMPLE = """\
# The shop's agents.
[agents.support]
skills = ["refunds", "returns@3"]
model_policy = "größer"
load_tokens = 9_000

[agents.laptops]
skills = []
preset = "coding"
"""
TABLE = "[agents.a]\nskills = []\n"


def read(data):
    tables = read_tables(data if isinstance(data, bytes) else data.encode())
    return {name: read_agent(name, table, Spec()) for name, table in tables.items()}


@pytest.mark.parametrize("text", [SAMPLE, f"\ufeff{SAMPLE}", SAMPLE.replace("\n", "\r\n")])
def test_the_file_as_people_save_it(text):
    agents = read(text)
    skills = (Reference("refunds"), Reference("returns", 3))
    assert agents["support"] == Spec(skills, "größer", budgets=Budgets(load_tokens=9000))
    assert agents["laptops"].budgets.load_skills == 100


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SAMPLE.encode("utf-16"), "line 1: This is not UTF-8"),
        (SAMPLE.encode("cp1252"), "line 4: This is not UTF-8"),
        ("[agents.a]\nskills = [refunds]", "line 2"),
        (TABLE * 2, "line 3"),
        ("[agent.a]\nskills = []", "agent: Write each agent as a table"),
        ("[[agents]]\nname = 'a'", "agents: Write each agent as a table"),
        ("[agents]\nskills = []", "agents.skills: Write the agent as a table"),
        ("[agents.Support]\nskills = []", "agents.Support: An agent's name"),
        ("[agents.a]", "agents.a: It lists no skills"),
        ("[agents.a]\nskills = 'refunds'", "agents.a.skills: It must be a list"),
        ("[agents.a]\nskills = ['x@0']", "agents.a.skills: 'x@0' is not a reference"),
        ("[agents.a]\nskills = ['x', 'x@1']", "agents.a.skills: x is listed twice"),
        (TABLE + "load-tokens = 1", "Did you mean load_tokens?"),
        (TABLE + "load_tokens = true", "agents.a.load_tokens: It must be a whole number"),
        (TABLE + "catalog_tokens = 20000", "agents.a: The catalog is part of the prefix"),
        (TABLE + "model_policy = ''", "agents.a.model_policy: It must be 1 to 100"),
        (TABLE + "preset = 'code'", "agents.a.preset: There is no such preset"),
        pytest.param("a = " + "[" * 5000, "too deeply", id="nested"),
        pytest.param("a" + ".a" * 50_000 + " = 1", "line 1", id="dotted"),
        pytest.param("a = " + "9" * 5000, "not valid TOML", id="digits"),
        pytest.param("#" * 2**20 + "\n", "over 1 MiB", id="large"),
    ],
)
def test_a_mistake_is_named(text, said):
    with pytest.raises(Refusal, match=f"^agents.toml.*{re.escape(said)}"):
        read(text)


def test_no_damage_gives_anything_but_agents_or_a_placed_refusal():
    chance = random.Random(1)
    pieces = re.findall(rb"\w+|\W", SAMPLE.encode())
    others = [*pieces, b"\0", b"\xff", b"{}", b"1979-05-27", b"nan", b"-1", b"[[", b'"\\u0000"']
    outcomes = set()
    for _ in range(2000):
        damaged = pieces.copy()
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(damaged))
            damaged[at : at + chance.randint(0, 3)] = chance.choices(others, k=chance.randint(0, 2))
        try:
            read(b"".join(damaged))
            outcomes.add("read")
        except Refusal as refusal:
            placed = re.match(r"agents.toml(, .*: |.*\(at (line|end))", refusal.detail)
            outcomes.add("placed" if placed and refusal.detail.isprintable() else refusal.detail)
    assert outcomes == {"read", "placed"}


@pytest.mark.parametrize("key", ["a.b.c.d.e = 1", '[a . \'b\'."c\\"".d.e]', "a = {b.c.d.e.f = 1}"])
def test_a_key_of_many_parts_is_refused_by_its_line(key):
    with pytest.raises(Refusal, match="line 3: A key has over 4 parts"):
        read(TABLE + key)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_in_texts_and_comments_are_no_keys(quotes):
    label = "v1.2.3.4.5"

    agents = read(f"{TABLE}model_policy = {quotes}{label}{quotes} # it's a.b.c.d.e")

    assert agents["a"].model_policy == label


def test_too_many_agents_are_refused_before_the_file_is_parsed():
    tables = "".join(f"[agents.a{number}]\nskills = [] # skills = 1\n" for number in range(1000))
    assert len(read(tables)) == 1000

    with pytest.raises(Refusal, match="at most 1,000 agents"):
        read(f"{tables}{TABLE}No TOML.")
