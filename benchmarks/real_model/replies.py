"""The model outside the product."""

import dbm.dumb
import hashlib
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson
from openai import OpenAI


class Model:
    """Keeps every reply in a file, so that a stopped run asks for none twice."""

    def __init__(self, options: Namespace) -> None:
        self.tokens, self.name, self._most = 0, options.model, options.reply_tokens
        self._client = OpenAI(base_url=options.url, api_key=options.key, timeout=3600)
        self._file = str(Path(options.folder) / "replies")

    def __call__(self, messages: Sequence[Mapping[str, Any]], most_tokens: int = 0) -> str:
        key = hashlib.sha256(orjson.dumps(messages)).hexdigest()
        with dbm.dumb.open(self._file) as replies:
            if key not in replies:
                asked: Any = {"messages": messages, "max_tokens": most_tokens or self._most}
                reply = self._client.chat.completions.create(model=self.name, **asked)
                spent = reply.usage.total_tokens if reply.usage else 0
                replies[key] = orjson.dumps([reply.choices[0].message.content or "", spent])
            text, spent = orjson.loads(replies[key])
        self.tokens += spent
        return str(text)

    def answer(self, system: str, user: str, most_tokens: int = 0) -> str:
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        return self(messages, most_tokens)
