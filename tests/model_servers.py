"""A loopback server that speaks OpenAI's two APIs, Anthropic's and Gemini's, from a script.

    with ModelServer(call("skill_load", name="refunds"), say("Done.")) as model:
        ...  # point a client at model.base_url("openai"), with the key KEY

Each request takes the script's next turn, and the last turn repeats. A turn may also be a
function from the `Request` to a turn. A review's first question offers no tools, so a function or a
call waits for the next request, and the question gets an answer that leaves the matter open.
"""

import itertools
import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.model_replies import reply_to, stream_to

KEY = "dummy-model-key-for-loopback-tests"
VENDORS = ["openai", "anthropic"]
QUESTION = (Path(__file__).parents[1] / "learning/reviews/prompts/question.md").read_text()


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
    path: str = ""

    @property
    def tools(self):
        listed = self.body.get("tools", [])
        listed = [each for tool in listed for each in tool.get("functionDeclarations", [tool])]
        return {tool.get("function", tool).get("name", tool.get("type")): tool for tool in listed}

    @property
    def system(self):
        apart = self.body.get("system") or self.body.get("instructions")
        apart = apart or self.body.get("systemInstruction", {}).get("parts")
        return "\n".join([*_texts(apart), *self._said_by("system", "developer")])

    @property
    def prompt(self):
        return "\n".join(self._said_by("user"))

    @property
    def results(self):
        """The text of each tool result so far, oldest first."""
        results = [*self._said_by("tool")]
        for message in self._messages:
            content = _content(message)
            for block in content if isinstance(content, list) else [message]:
                match block:
                    case {"type": "tool_result", "content": said} | {"output": said}:
                        results.append("\n".join(_texts(said)))
                    case {"functionResponse": {"response": said}}:
                        results.append("\n".join(map(str, said.values())))
        return results

    @property
    def _messages(self):
        return self.body.get("messages") or self.body.get("input") or self.body["contents"]

    def _said_by(self, *roles):
        for message in self._messages:
            if message.get("role") in roles:
                yield from _texts(_content(message))


def _content(message):
    return message.get("content", message.get("parts"))


def _texts(content):
    if isinstance(content, str):
        return [content]
    return [block["text"] for block in content or [] if "text" in block]


class ModelServer(ThreadingHTTPServer):
    def __init__(self, *turns):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self.script(*turns or [say("NONE")])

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
            if (callable(turn) or turn.calls) and request.prompt.endswith(QUESTION):
                self._turns = itertools.chain([turn], self._turns)
                return say("Perhaps.")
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
        path, _, method = self.path.partition("?")[0].partition(":")
        vendor = "gemini" if method.lower().endswith("generatecontent") else routes.get(path)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = self.headers["x-api-key"] or self.headers["x-goog-api-key"]
        key = key or self.headers.get("Authorization", "").split(" ")[-1]
        turn = self.server.next_turn(Request(vendor, key, body, self.path)) if vendor else fail(404)
        if turn.hangs:
            self.server.closing.wait()
            return
        kind = "application/json"
        if turn.status != 200:
            text = json.dumps(_error(turn.status, key))
        elif body.get("stream") or method.startswith("stream"):
            kind, text = "text/event-stream", stream_to(vendor, turn, body.get("model"))
        else:
            text = json.dumps(reply_to(vendor, turn, body.get("model")))
        data = text.encode() if turn.body is None else turn.body
        with suppress(ConnectionError):  # The client may have given up, or been killed.
            self.send_response(turn.status)
            self.send_header("Content-Type", kind)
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
