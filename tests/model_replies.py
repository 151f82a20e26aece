"""A scripted turn as each vendor's API gives it: whole, or as a stream of events."""

import itertools
import json

_ids = itertools.count(1)


def reply_to(vendor, turn, model):
    whole, _ = _FORMS[vendor]
    return whole(turn, model)


def stream_to(vendor, turn, model):
    whole, in_events = _FORMS[vendor]
    return "".join(map(_sent, in_events(whole(turn, model))))


def _sent(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


def _completion(turn, model):
    message = {"role": "assistant", "content": turn.text or None}
    if turn.calls:
        message["tool_calls"] = [
            {
                "id": f"call_{next(_ids)}",
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
                },
            }
            for name, arguments in turn.calls
        ]
    ending = "length" if turn.cut_short else "tool_calls" if turn.calls else "stop"
    read, written = turn.tokens
    return {
        "id": f"chatcmpl-{next(_ids)}",
        "object": "chat.completion",
        "created": 1_700_000_000,
        "model": model,
        "choices": [{"index": 0, "message": message, "finish_reason": ending}],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }


def _response(turn, model):
    said = [{"type": "output_text", "text": turn.text, "annotations": []}]
    output = [{"type": "message", "role": "assistant", "content": said}] * bool(turn.text) + [
        {
            "type": "function_call",
            "call_id": f"call_{next(_ids)}",
            "name": name,
            "arguments": json.dumps(arguments),
        }
        for name, arguments in turn.calls
    ]
    return {
        "id": f"resp_{next(_ids)}",
        "object": "response",
        "created_at": 1_700_000_000,
        "model": model,
        "status": "completed",
        "output": [{"id": f"item_{next(_ids)}", "status": "completed", **each} for each in output],
        "usage": dict(zip(["input_tokens", "output_tokens"], turn.tokens, strict=True)),
    }


def _message(turn, model):
    text = [{"type": "text", "text": turn.text}] if turn.text else []
    uses = [
        {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name, "input": arguments}
        for name, arguments in turn.calls
    ]
    return {
        "id": f"msg_{next(_ids)}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": text + uses,
        "stop_reason": "max_tokens" if turn.cut_short else "tool_use" if uses else "end_turn",
        "stop_sequence": None,
        "usage": dict(zip(["input_tokens", "output_tokens"], turn.tokens, strict=True)),
    }


def _candidates(turn, model):
    parts = [{"text": turn.text}] * bool(turn.text) + [
        {"functionCall": {"name": name, "args": arguments}} for name, arguments in turn.calls
    ]
    ending = "MAX_TOKENS" if turn.cut_short else "STOP"
    counts = ["promptTokenCount", "candidatesTokenCount"]
    return {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": ending}],
        "usageMetadata": dict(zip(counts, turn.tokens, strict=True)),
    }


def _completion_events(completion):
    [choice] = completion["choices"]
    delta = choice.pop("message")
    for index, call in enumerate(delta.get("tool_calls", [])):
        call["index"] = index
    yield completion | {"object": "chat.completion.chunk", "choices": [choice | {"delta": delta}]}
    yield "[DONE]"


def _response_events(response):
    response["usage"]["total_tokens"] = sum(response["usage"].values())
    yield {"type": "response.created", "response": response | {"output": []}}
    for index, item in enumerate(response["output"]):
        yield {"type": "response.output_item.done", "output_index": index, "item": item}
    yield {"type": "response.completed", "response": response}


def _message_events(message):
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            arguments = json.dumps(block["input"])
            empty, delta = {"input": {}}, {"type": "input_json_delta", "partial_json": arguments}
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


_FORMS = {
    "openai": (_completion, _completion_events),
    "responses": (_response, _response_events),
    "anthropic": (_message, _message_events),
    "gemini": (_candidates, lambda reply: [reply]),
}
