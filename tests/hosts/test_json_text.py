"""However a settings file is laid out, a change touches one value and keeps every comment."""

import json

from hypothesis import given
from hypothesis import strategies as st

from skillsctl.hosts.settings import JsonText
from tests.fuzzing import places_in

TEXTS = st.sampled_from(["a", "b", "", "é", '"', "\\", "//", "/*", "*/", ", ]}"])
VALUES = st.recursive(
    st.none() | st.integers(-9, 99) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=5,
)
DOCUMENTS = st.dictionaries(TEXTS, VALUES, min_size=1, max_size=3)
GAPS = st.sampled_from(["", "", " ", "\n", "\r\n\t", '// a, "b\n', "//\r\n", "/* ], */", "/*\n*/"])


def laid_out(data, document):
    pieces = json.JSONEncoder(separators=(",", ":")).iterencode(document)
    return JsonText("".join(data.draw(GAPS) + piece for piece in pieces) + data.draw(GAPS))


def at(document, keys):
    return at(document[keys[0]], keys[1:]) if keys else document


@given(DOCUMENTS, VALUES, st.sampled_from(["replace", "add", "remove"]), st.data())
def test_a_change_gives_what_it_would_give_in_python(document, value, change, data):
    before = laid_out(data, document)
    assert before.value == document
    *outer, key = data.draw(st.sampled_from(list(places_in(document))))
    holder = at(document, outer)
    if change == "add" and isinstance(holder[key], dict | list):
        outer, holder = [*outer, key], holder[key]

    if change == "remove":
        after = before.without([*outer, key])
        del holder[key]
    elif change == "add" and isinstance(holder, list):
        after = before.with_value([*outer, len(holder)], value)
        holder.append(value)
    else:
        key = "new" if change == "add" else key
        after = before.with_value([*outer, key], value)
        holder[key] = value

    assert after.value == document
    assert after.comments == before.comments
