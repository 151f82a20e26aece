"""A form that is sent twice is carried out once, and both requests get the same reply.

Django masks the CSRF token afresh for each page that it renders. That token and the form's
content therefore tell a repeat from a new submission, and no form has to do anything.
"""

import hashlib
import json
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Self

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.http.response import ResponseHeaders
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac

from skillsplatform.console.models import Submission

REMEMBERED = timedelta(days=1)
REPLAYED_SECONDS = 30
WAIT_SECONDS = 20
POLL_SECONDS = 0.05
# Marks a page that answers a form without a redirect, because it holds a new secret.
SHOWN_ONCE = b"data-shown-once"


class _FormPost:
    """A request that sends a form. Only another with the same content can unseal its reply."""

    def __init__(self, request: HttpRequest, cookie: str) -> None:
        files = [(name, f.name, _sha256(f)) for name, each in request.FILES.lists() for f in each]
        content = json.dumps([request.get_full_path(), list(request.POST.lists()), files])
        self.cookie = cookie
        self.id = _keyed("id", content).hex()
        self.browser = _keyed("browser", cookie).hex()
        self.seal = Fernet(urlsafe_b64encode(_keyed("seal", content)))

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        """Return None for htmx, which only previews, and for a token that no page has masked."""
        cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if request.method != "POST" or not cookie or "HX-Request" in request.headers:
            return None
        masked = request.POST.get("csrfmiddlewaretoken", cookie) != cookie
        return cls(request, cookie) if masked else None

    def remember(self, reply: HttpResponse) -> None:
        # Signing in changes the cookie, and the repeat may come with either.
        renewed = reply.cookies.get(settings.CSRF_COOKIE_NAME)
        kept = {
            "for": [self.cookie, renewed.value if renewed else self.cookie],
            "headers": dict(reply.headers),
            "cookies": [cookie.OutputString() for cookie in reply.cookies.values()],
            "text": reply.text,
        }
        # What this browser was told before may no longer be true.
        Submission.objects.filter(browser=self.browser, sealed_reply__isnull=False).exclude(
            sealed_reply=b""
        ).update(sealed_reply=b"")
        sealed = self.seal.encrypt(json.dumps(kept).encode())
        Submission.objects.filter(pk=self.id).update(sealed_reply=sealed)
        Submission.objects.filter(at__lt=timezone.now() - REMEMBERED).delete()

    def replay(self, sealed: bytes) -> HttpResponse:
        with suppress(InvalidToken):
            kept = json.loads(self.seal.decrypt(sealed, ttl=REPLAYED_SECONDS))
            if self.cookie in kept["for"]:
                to = kept["headers"].get("Location")
                reply = HttpResponseRedirect(to) if to else HttpResponse(kept["text"])
                reply.headers = ResponseHeaders(kept["headers"])
                for cookie in kept["cookies"]:
                    reply.cookies.load(cookie)
                return reply
        return _not_again("It was not carried out again. Open the page afresh to see the result.")


class OnceMiddleware:
    """Carries out each form once. It wraps sessions and messages, to keep their cookies too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        post = _FormPost.of(request)
        if post is None:
            return self.get_response(request)
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            submission, first = Submission.objects.get_or_create(
                pk=post.id, defaults={"browser": post.browser}
            )
            if first:
                return self._carry_out(request, post, submission)
            if submission.sealed_reply is not None:
                return post.replay(bytes(submission.sealed_reply))
            time.sleep(POLL_SECONDS)
        return _not_again("It has not finished yet. Open the page afresh to see the result.")

    def _carry_out(
        self, request: HttpRequest, post: _FormPost, submission: Submission
    ) -> HttpResponseBase:
        reply = self.get_response(request)
        if isinstance(reply, HttpResponse) and ("Location" in reply or SHOWN_ONCE in reply.content):
            post.remember(reply)
        else:  # The form came back with errors, or the server failed: it may be tried again.
            submission.delete()
        return reply


def _sha256(file: UploadedFile) -> str:
    """A file whose typo was mended may have the same name and size."""
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    file.seek(0)
    return digest.hexdigest()


def _keyed(purpose: str, text: str) -> bytes:
    # Stored ids depend on this salt.
    return salted_hmac(f"press {purpose}", text, algorithm="sha256").digest()


def _not_again(detail: str) -> HttpResponse:
    page = render_to_string("409.html", {"detail": detail})
    return HttpResponse(page, status=409, headers={"Cache-Control": "no-store"})
