"""The counter uses a private module of bpe-openai. These fail if the library changes under it."""

import bpe_openai
import pytest

from skills.package.tokens import COUNTER, count_tokens


def test_counts_are_those_of_the_public_encoder_which_still_refuses_long_texts():
    public = bpe_openai.get_encoding(COUNTER)
    for text in ("", "Check the order, then refund it.", "返金 <|endoftext|> 🙂\r\n"):
        assert count_tokens(text) == len(public.encode_ordinary(text))

    long = " ".join(["step"] * 300_000)
    assert count_tokens(long) == 300_000
    with pytest.raises((bpe_openai.TokenizerError, ValueError)):
        public.encode_ordinary(long)
