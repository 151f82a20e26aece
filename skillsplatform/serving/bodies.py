"""Bodies, between the web server and Django."""

from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse

from skills.package import MAX_UPLOAD_BYTES

# The largest upload, and the form around it.
MAX_BODY_BYTES = MAX_UPLOAD_BYTES + 64 * 1024
_PIECE_BYTES = 64 * 1024


class WholeBodyHandler(WSGIHandler):
    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        if "HTTP_TRANSFER_ENCODING" not in environ:
            return self._answer(environ, start_response)
        # Many HTTP clients send in chunks, and Django takes a body of no stated length as empty.
        with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
            read = environ["wsgi.input"].read
            while body.tell() <= MAX_BODY_BYTES and (piece := read(_PIECE_BYTES)):
                body.write(piece)
            measured = {**environ, "wsgi.input": body, "CONTENT_LENGTH": str(body.tell())}
            body.seek(0)
            return self._answer(measured, start_response)

    def _answer(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        response = super().__call__(environ, start_response)
        if not isinstance(response, HttpResponse):
            return response
        # granian sends a list in one write, and streams anything else.
        response.close()
        if response.status_code >= 400 and _may_still_be_sending(environ):
            return _then_discard(response.content, environ["wsgi.input"])
        return [response.content]


def _may_still_be_sending(environ: dict[str, Any]) -> bool:
    length = environ.get("CONTENT_LENGTH") or "0"
    large = length.isdecimal() and int(length) > _PIECE_BYTES
    return large and not environ.keys() & {"HTTP_EXPECT", "HTTP_TRANSFER_ENCODING"}


def _then_discard(reply: bytes, body: IO[bytes]) -> Iterator[bytes]:
    """Many clients read only when they have sent all, and would see a broken pipe for a refusal."""
    yield reply
    left = 2 * MAX_BODY_BYTES
    while left > 0 and (piece := body.read(_PIECE_BYTES)):
        left -= len(piece)
