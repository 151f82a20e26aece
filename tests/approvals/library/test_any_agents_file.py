"""Whatever an agents.toml holds gives agents, or a refusal that names the file."""

from hypothesis import given
from hypothesis import strategies as st

from approvals.repositories.agents_file import read_agent, read_tables
from core.refusals import Refusal
from skills.agents.catalog import LARGEST
from skills.agents.specs import Spec
from tests.fuzzing import examples

NAMES = ["support", "Support", '"a b"', '"\\u0000"', '""', "a.b", "a" * 300]
KEYS = ["skills", "preset", "model_policy", "policy_profile", *LARGEST, "skils", '"\\n"', "a.b"]
VALUES = st.recursive(
    st.sampled_from(
        [
            *("0", "1", "-1", "1000", "9" * 30, "9" * 5000, "1.5", "nan", "true", "2026-01-01"),
            *('""', '"coding"', '"refunds"', '"refunds@2"', '"a@"', '"a@0"', '"\\u0000"', '"\\n"'),
            *('"a@٣"', f'"a@{"9" * 5000}"'),
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | inner.map("{{a = {}}}".format)
    ),
    max_leaves=4,
)
TABLES = st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2)
DAMAGE = (
    st.just(b"") | st.binary(max_size=3) | st.text("[]{}=.,#\"'\\\n\r", max_size=3).map(str.encode)
)


@examples(200)
@given(st.just("support") | st.sampled_from(NAMES), TABLES, st.integers(0, 80), DAMAGE)
def test_any_file_gives_agents_or_says_where_it_is_wrong(name, table, at, damage):
    lines = [f"{key} = {value}" for key, value in ({"skills": '["refunds"]'} | table).items()]
    data = "\n".join([f"[agents.{name}]", *lines]).encode()
    try:
        tables = read_tables(data[:at] + damage + data[at:])
        specs = [read_agent(*each, Spec()) for each in tables.items()]
    except Refusal as refusal:
        outcome = refusal.detail
    else:
        assert all((spec.model_policy + spec.policy_profile).isprintable() for spec in specs)
        return

    assert outcome.startswith("agents.toml")
    assert outcome.isprintable()
    assert len(outcome) < 1000
