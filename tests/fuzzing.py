"""Generated tests are seeded and quick. TEST_FUZZ multiplies their examples, and frees the seed."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

IS_LONG = bool(os.environ.get("TEST_FUZZ"))
TIMES = int(os.environ.get("TEST_FUZZ") or 1)

settings.register_profile(
    "ours",
    max_examples=100 * TIMES,
    derandomize=not IS_LONG,
    print_blob=IS_LONG,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
)
settings.load_profile("ours")

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=3,
)


def examples(count, **options):
    """For a test that wants other than 100 examples in the quick form."""
    return settings(max_examples=count * TIMES, **options)


def places_in(value):
    """The keys that lead to each part of a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield [key]
            yield from ([key, *rest] for rest in places_in(value[key]))


@st.composite
def mutated(draw, document):
    """A copy of a JSON document with one part missing, or anything else in its place."""
    holder = document = copy.deepcopy(document)
    *outer, last = draw(st.sampled_from(list(places_in(document))))
    for key in outer:
        holder = holder[key]
    if draw(st.booleans()):
        holder[last] = draw(JSON)
    else:
        del holder[last]
    return document


def pytest_configure(config):
    if IS_LONG:
        config.option.timeout = 0
