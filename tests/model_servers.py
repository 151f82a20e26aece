"""A loopback server that speaks OpenAI's two APIs and Anthropic's messages, from a script.

    with ModelServer(call("skill_load", name="refunds"), say("Done.")) as model:
        ...  # point a client at model.base_url("openai"), with the key KEY

Each request takes the script's next turn, and the last turn repeats. A turn may also be a
function from the `Request` to a turn.
"""

import itertools
import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-model-key-for-loopback-tests"
VENDORS = ["openai", "anthropic"]
_ids = itertools.count(1)


@dataclass(frozen=True)
class Turn:
    text: str = ""
    calls: tuple = ()
    """Pairs of a tool's name and its arguments. Arguments that are a string are sent as is."""
    tokens: tuple = (100, 10)
    status: int = 200
    body: bytes | None = None
    hangs: bool = False
    cut_short: bool = False
    headers: tuple = ()

    def __add__(self, other):
        """Both turns' text and calls, in one reply."""
        return replace(self, text=self.text + other.text, calls=self.calls + other.calls)


def say(text):
    return Turn(text=text)


def call(tool, /, **arguments):
    return Turn(calls=((tool, arguments),))


def fail(status, **headers):
    """An error that quotes the request's key, as vendors' errors do."""
    return Turn(status=status, headers=tuple((k.replace("_", "-"), v) for k, v in headers.items()))


def hang():
    return Turn(hangs=True)


@dataclass
class Request:
    vendor: str
    key: str
    body: dict = field(repr=False)

    @property
    def tools(self):
        return {tool.get("function", tool)["name"]: tool for tool in self.body.get("tools", [])}

    @property
    def system(self):
        return "\n".join([*_texts(self.body.get("system")), *self._said_by("system", "developer")])

    @property
    def prompt(self):
        return "\n".join(self._said_by("user"))

    @property
    def results(self):
        """The text of each tool result so far, oldest first."""
        return [*self._said_by("tool")] + [
            "\n".join(_texts(block["content"]))
            for message in self.body["messages"]
            if isinstance(message.get("content"), list)
            for block in message["content"]
            if block["type"] == "tool_result"
        ]

    def _said_by(self, *roles):
        for message in self.body["messages"]:
            if message["role"] in roles:
                yield from _texts(message["content"])


def _texts(content):
    if isinstance(content, str):
        return [content]
    return [block["text"] for block in content or [] if block["type"] == "text"]


class ModelServer(ThreadingHTTPServer):
    def __init__(self, *turns):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self.script(*turns or [say("Nothing worth keeping.")])

    def script(self, *turns):
        self._turns = itertools.chain(turns, itertools.repeat(turns[-1]))

    def base_url(self, vendor):
        return f"http://127.0.0.1:{self.server_port}" + ("/v1" if vendor == "openai" else "")

    def review_settings(self, vendor="openai"):
        """Django settings, or an environment, under which this server is the reviewer."""
        return {
            "SKILLS_AUTHORING": "true",
            "SKILLS_BACKGROUND_REVIEW": "true",
            "SKILLS_REVIEW_MODEL": f"{vendor}:scripted",
            "SKILLS_REVIEW_BASE_URL": self.base_url(vendor),
            "SKILLS_REVIEW_API_KEY": KEY,
        }

    def next_turn(self, request):
        with self._lock:
            turn = next(self._turns)
            self.requests.append(request)
        return turn(request) if callable(turn) else turn

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        routes = {
            "/v1/chat/completions": "openai",
            "/v1/messages": "anthropic",
            "/v1/responses": "responses",
        }
        vendor = routes.get(self.path.partition("?")[0])
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = self.headers["x-api-key"] or self.headers.get("Authorization", "").split(" ")[-1]
        turn = self.server.next_turn(Request(vendor, key, body)) if vendor else fail(404)
        if turn.hangs:
            self.server.closing.wait()
            return
        if turn.status != 200:
            reply = _error(turn.status, key)
        else:
            reply = {"openai": _completion, "anthropic": _message, "responses": _response}[vendor](
                turn, body["model"]
            )
        data = json.dumps(reply).encode() if turn.body is None else turn.body
        with suppress(ConnectionError):  # The client may have given up, or been killed.
            self.send_response(turn.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(data)))
            for header in turn.headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def _error(status, key):
    kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}
    error = {"type": kinds.get(status, "api_error"), "message": f"Refused for the key {key}."}
    return {"type": "error", "error": error}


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
