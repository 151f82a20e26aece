"""Counting tokens with one real vocabulary, loaded on first use because it is large."""

from functools import cache
from typing import Any

COUNTER = "o200k_base"


def count_tokens(text: str) -> int:
    """How many tokens `text` takes. A special token's spelling counts as ordinary text."""
    # The tokenizer takes only valid Unicode.
    return int(_tokenizer().count(text.encode(errors="replace").decode()))


@cache
def _tokenizer() -> Any:
    # The package's tiktoken-style wrapper refuses long texts and keeps a second vocabulary.
    from bpe_openai._bindings import tokenizer_for_encoding

    return tokenizer_for_encoding(COUNTER)
