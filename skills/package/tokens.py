"""Counting tokens with one real vocabulary, loaded on first use because it is large."""

from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from typing import Any

COUNTER = "o200k_base"
_BINDINGS = "bpe_openai._bindings"


def count_tokens(text: str) -> int:
    """Return how many tokens `text` takes. A special token's spelling counts as ordinary text."""
    try:
        return int(_tokenizer().count(text))
    except UnicodeEncodeError:  # The tokenizer takes only valid Unicode.
        return int(_tokenizer().count(text.encode(errors="replace").decode()))


@cache
def _tokenizer() -> Any:
    """Load only the tokenizer's compiled module.

    Its Python wrapper refuses long texts, and importing that decodes three more vocabularies, which
    takes seconds.
    """
    package = find_spec("bpe_openai")
    spec = package and PathFinder.find_spec(_BINDINGS, package.submodule_search_locations)
    if not spec or not spec.loader:
        raise ModuleNotFoundError(f"No module named {_BINDINGS!r}", name=_BINDINGS)
    bindings = module_from_spec(spec)
    spec.loader.exec_module(bindings)
    return bindings.tokenizer_for_encoding(COUNTER)
