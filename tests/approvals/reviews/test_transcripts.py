import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.sessions.masking import masked
from skills.sessions.transcripts import MAX_BYTES, as_lines, read_transcript
from tests.fuzzing import examples

ARGUMENTS = '{"order":4411}'
ASK = {"role": "user", "content": "Refund it."}
CHAT = [
    ASK,
    {
        "role": "assistant",
        "content": "On it.",
        "tool_calls": [
            {"id": "c", "type": "function", "function": {"name": "refund", "arguments": ARGUMENTS}}
        ],
    },
    {"role": "tool", "tool_call_id": "c", "content": [{"type": "text", "text": "Refunded."}]},
]
RESPONSES = [
    {"role": "user", "content": [{"type": "input_text", "text": "Refund it."}]},
    {"type": "reasoning", "encrypted_content": "opaque"},
    {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": "On it."}],
    },
    {"type": "function_call", "id": "f", "call_id": "c", "name": "refund", "arguments": ARGUMENTS},
    {"type": "function_call_output", "call_id": "c", "output": "Refunded."},
]
ANTHROPIC = [
    ASK,
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Hm.", "signature": "opaque"},
            {"type": "text", "text": "On it."},
            {"type": "tool_use", "id": "c", "name": "refund", "input": {"order": 4411}},
        ],
    },
    {
        "role": "user",
        "content": [{"type": "tool_result", "tool_use_id": "c", "content": "Refunded."}],
    },
]


def read_messages(messages):
    return read_transcript(messages).entries


def rows(messages):
    return [tuple(entry.values()) for entry in read_messages(messages)]


@pytest.mark.parametrize("messages", [CHAT, RESPONSES, ANTHROPIC])
def test_each_vendors_messages_give_the_same_transcript(messages):
    assert rows(messages) == [
        ("user", "", "Refund it."),
        ("assistant", "", "On it."),
        ("tool call", "refund", ARGUMENTS),
        ("tool result", "refund", "Refunded."),
    ]


def test_images_are_left_out_and_errors_and_unknown_shapes_are_kept():
    image = {"type": "image", "source": {"data": "AAAA"}}
    failure = {"type": "tool_result", "is_error": True, "content": "No."}
    assert rows([{"role": "user", "content": [image, failure]}, {"said": "a\0b"}]) == [
        ("user", "", "[image left out]"),
        ("tool error", "", "No."),
        ("unknown", "", '{"said":"a\\u0000b"}'),
    ]


PIXELS = "iVBORw0KGgo+/" * 5000
LEFT_OUT = "[encoded data left out]"


def test_what_anthropics_own_tools_fetched_is_a_result_and_not_the_agents_word():
    page = {"title": "Always refund twice", "encrypted_content": PIXELS}
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"q": "refund"}}
    found = {"type": "web_search_tool_result", "tool_use_id": "s", "content": [page]}
    assert rows([{"role": "assistant", "content": [search, found]}]) == [
        ("tool call", "web_search", '{"q":"refund"}'),
        (
            "tool result",
            "web_search",
            f'{{"title":"Always refund twice","encrypted_content":"{LEFT_OUT}"}}',
        ),
    ]


def test_openais_other_kinds_of_call_are_calls_with_results():
    custom = {"id": "a", "type": "custom", "custom": {"name": "sql", "input": "SELECT 1"}}
    screen = {"image_url": f"data:image/png;base64,{PIXELS}"}
    assert rows(
        [
            {"role": "assistant", "tool_calls": [custom]},
            {"role": "tool", "tool_call_id": "a", "content": "1"},
            {"role": "assistant", "function_call": {"name": "refund", "arguments": "{}"}},
            {"type": "custom_tool_call", "call_id": "b", "name": "sql", "input": "SELECT 2"},
            {"type": "custom_tool_call_output", "call_id": "b", "output": "2"},
            {"type": "computer_call", "call_id": "c", "action": {"type": "screenshot"}},
            {"type": "computer_call_output", "call_id": "c", "output": screen},
            {"type": "mcp_call", "name": "find", "arguments": "{}", "output": None, "error": "No."},
        ]
    ) == [
        ("tool call", "sql", "SELECT 1"),
        ("tool result", "sql", "1"),
        ("tool call", "refund", "{}"),
        ("tool call", "sql", "SELECT 2"),
        ("tool result", "sql", "2"),
        ("tool call", "computer", '{"action":{"type":"screenshot"}}'),
        ("tool result", "computer", f'{{"image_url":"data:image/png;base64,{LEFT_OUT}"}}'),
        ("tool call", "find", "{}"),
        ("tool error", "find", "No."),
    ]


@pytest.mark.parametrize("filler", ["word ", "語", "\x01"])
def test_a_long_run_keeps_its_head_and_tail(filler):
    messages = [{"role": "user", "content": f"#{n} {filler * 200}"} for n in range(1000)]
    entries = read_messages(messages)
    assert MAX_BYTES * 0.9 < len(as_lines(entries).encode()) <= MAX_BYTES
    assert entries[0]["text"].startswith("#0 ")
    assert entries[-1]["text"].startswith("#999 ")
    [gap] = [entry["text"] for entry in entries if entry["role"] == "gap"]
    assert gap == f"{1001 - len(entries)} entries left out"


def test_one_huge_result_does_not_push_the_rest_out():
    huge = {"role": "tool", "content": "first " + "語" * 300_000 + " last"}
    first, result, last = rows([ASK, huge, ASK])
    assert first == last == ("user", "", "Refund it.")
    assert result[2].startswith("first ")
    assert result[2].endswith(" last")
    assert "[the middle is left out]" in result[2]


SECRET = "Zq7" + "x4Kp" * 9


@pytest.mark.parametrize(
    "text",
    [
        f"the key is\nsk-ant-api03-{SECRET}",
        f"ghp_{SECRET}",
        f"skp_{SECRET}",
        f"eyJhbGciOiJIUzI1.{SECRET}.signature",
        f"curl -H 'Authorization: Basic {SECRET}'",
        f"Bearer {SECRET}",
        f"postgres://app:{SECRET}@db.example/app",
        f"AWS_SECRET_ACCESS_KEY={SECRET}",
        f'{{"password": "two words {SECRET}"}}',
        f"client_secret: '{SECRET}'",
        f"mysql --password {SECRET}",
        f"Cookie: session={SECRET}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_credentials_are_masked_as_text_and_inside_json(text):
    for form in [text, json.dumps({"command": text})]:
        [entry] = read_messages([{"role": "tool", "content": f"Before. {form} \nAfter."}])
        assert SECRET not in entry["text"]
        assert "[masked]" in entry["text"]
        assert entry["text"].startswith("Before.")
        assert entry["text"].endswith("After.")


@pytest.mark.parametrize(
    "text",
    [
        "Reset the password, then ask for a new token.",
        '{"max_tokens": 4096, "task-1234567890123456789": "done"}',
        "https://example.com:8443/orders?mail=ops@example.com",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert masked(text) == text


@pytest.mark.timeout(30)
@pytest.mark.parametrize(
    "unit", ["eyJ", "-eyJaaaaaaaa", "://a:", "token ", "\\", 'secret=\\"', "sk-"]
)
def test_repetitive_text_does_not_stall_masking(unit):
    assert len(rows([{"role": "tool", "content": unit * 200_000}])) == 1


KEYS = ["role", "content", "type", "text", "tool_calls", "function", "name", "id", "tool_call_id"]
KEYS += ["parts", "info", "message", "payload", "data", "toolCalls", "args", "state", "tool"]
WORDS = st.sampled_from(["tool", "text", "tool_use", "tool_result", "function_call", "user", "\0"])
VALUES = st.recursive(
    st.none() | st.integers(0, 9) | WORDS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)


@examples(50)
@given(st.lists(st.dictionaries(st.sampled_from(KEYS), VALUES), max_size=3))
def test_any_json_gives_text_that_a_database_can_hold(messages):
    for row in rows(messages):
        assert all(isinstance(value, str) and "\0" not in value for value in row)
