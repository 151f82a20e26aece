"""One small run, as each framework and coding agent writes it down."""

import pytest

from skills.sessions.transcripts import read_transcript

ASK, SAY, DONE, ORDER = "Refund it.", "On it.", "Refunded.", {"order": 4411}
USE = {"type": "tool_use", "id": "c", "name": "refund", "input": ORDER}
CALLS = [{"name": "refund", "args": ORDER, "id": "c", "type": "tool_call"}]
LANGCHAIN = [
    {"type": "human", "content": ASK, "additional_kwargs": {}},
    {"type": "ai", "content": SAY, "tool_calls": CALLS, "response_metadata": {"model": "m"}},
    {"type": "tool", "content": DONE, "tool_call_id": "c", "status": "success"},
]
CLASSES = {"human": "HumanMessage", "ai": "AIMessageChunk", "tool": "ToolMessage"}
SHAPES = {
    "LangChain": LANGCHAIN,
    "LangChain's messages_to_dict": [{"type": m["type"], "data": m} for m in LANGCHAIN],
    "LangChain's dumpd": [
        {"lc": 1, "type": "constructor", "id": ["messages", CLASSES[m["type"]]], "kwargs": m}
        for m in LANGCHAIN
    ],
    "LangChain on Anthropic": [
        LANGCHAIN[0],
        {**LANGCHAIN[1], "content": [{"type": "text", "text": SAY}, USE]},
        LANGCHAIN[2],
    ],
    "Claude Code": [
        {"type": "queue-operation", "sessionId": "s", "content": ASK},
        {"type": "file-history-snapshot", "snapshot": {}, "isSnapshotUpdate": False},
        {"type": "system", "sessionId": "s", "content": "Hooks ran."},
        {"type": "user", "sessionId": "s", "message": {"role": "user", "content": ASK}},
        {"type": "assistant", "message": {"role": "assistant", "content": [SAY, USE]}},
        {
            "type": "user",
            "message": {
                "role": "user",
                "content": [{"type": "tool_result", "tool_use_id": "c", "content": DONE}],
            },
        },
    ],
    "Codex": [
        {"timestamp": "t", "type": kind, "payload": payload}
        for kind, payload in [
            ("session_meta", {"id": "s"}),
            ("response_item", {"type": "message", "role": "user", "content": ASK}),
            ("event_msg", {"type": "user_message", "message": ASK}),
            ("response_item", {"type": "message", "role": "assistant", "content": SAY}),
            ("response_item", {**USE, "type": "function_call", "call_id": "c"}),
            ("response_item", {"type": "function_call_output", "call_id": "c", "output": DONE}),
        ]
    ],
    "Gemini CLI": [
        {"sessionId": "s", "projectHash": "h"},
        {"id": "1", "type": "user", "content": [{"text": ASK}]},
        {"$set": {"lastUpdated": "t"}},
        {"id": "2", "type": "gemini", "content": SAY},
        {
            "id": "2",
            "type": "gemini",
            "content": SAY,
            "toolCalls": [
                {
                    "name": "refund",
                    "args": ORDER,
                    "result": [{"functionResponse": {"name": "refund", "response": DONE}}],
                }
            ],
        },
    ],
    "opencode": [
        {"info": {"role": "user"}, "parts": [{"type": "text", "text": ASK}]},
        {
            "info": {"role": "assistant"},
            "parts": [
                {"type": "step-start"},
                {"type": "text", "text": SAY},
                {"type": "tool", "tool": "refund", "state": {"input": ORDER, "output": DONE}},
                {"type": "step-finish", "cost": 0},
            ],
        },
    ],
    "Gemini's API": [
        {"role": "user", "parts": [{"text": ASK}]},
        {"role": "assistant", "parts": [{"text": SAY}, {"functionCall": CALLS[0]}]},
        {"role": "user", "parts": [{"functionResponse": {"name": "refund", "response": DONE}}]},
    ],
    "Bedrock": [
        {"role": "user", "content": [{"text": ASK}]},
        {
            "role": "assistant",
            "content": [
                {"text": SAY},
                {"toolUse": {"toolUseId": "c", "name": "refund", "input": ORDER}},
            ],
        },
        {"role": "user", "content": [{"toolResult": {"toolUseId": "c", "content": DONE}}]},
    ],
    "Vercel's AI SDK": [
        {"role": "user", "content": ASK},
        {
            "role": "assistant",
            "content": [SAY, {"type": "tool-call", "toolName": "refund", "input": ORDER}],
        },
        {
            "role": "tool",
            "content": [{"type": "tool-result", "toolName": "refund", "output": DONE}],
        },
    ],
    "Pydantic AI": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": ASK}]},
        {
            "kind": "response",
            "parts": [
                {"part_kind": "text", "content": SAY},
                {"part_kind": "tool-call", "tool_name": "refund", "args": ORDER},
            ],
        },
        {
            "kind": "request",
            "parts": [{"part_kind": "tool-return", "tool_name": "refund", "content": DONE}],
        },
    ],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_transcript(shape):
    reading = read_transcript(SHAPES[shape])
    assert [tuple(entry.values()) for entry in reading.entries] == [
        ("user", "", ASK),
        ("assistant", "", SAY),
        ("tool call", "refund", '{"order":4411}'),
        ("tool result", "refund", DONE),
    ]
    assert not reading.warning


def test_what_a_host_added_does_not_pass_for_the_users_words():
    record = {"type": "user", "isMeta": True, "message": {"role": "user", "content": "A body."}}
    assert read_transcript([record]).entries == [{"role": "host", "tool": "", "text": "A body."}]


def test_unknown_records_do_not_crowd_out_real_text():
    noise = [{"trace": "frame " * 500}] * 40
    reading = read_transcript([*noise, {"role": "user", "content": ASK}, *noise])
    assert [entry["text"] for entry in reading.entries] == [ASK]
    assert "not understood (80) were left out" in reading.warning
