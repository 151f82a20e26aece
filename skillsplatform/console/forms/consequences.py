"""A confirmation holds only for the consequences that its page showed."""

import hashlib
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from core.refusals import Refusal

# Tags, and times such as "2 minutes ago", which change while nothing else does.
_INCIDENTAL = re.compile(r"<time\b.*?</time>|<[^>]*>")


class Consequences:
    """The part of a page that says what a form will do. The form is valid only for these words.

    The page shows `consequences.html`, its form holds `consequences.field`, and the service is
    passed `confirm`, which it calls under its locks.
    """

    def __init__(
        self, request: HttpRequest, template: str, gather: Callable[[], dict[str, Any]]
    ) -> None:
        self.request, self.template, self.gather = request, template, gather

    @cached_property
    def context(self) -> dict[str, Any]:
        """For the page, whose button may name the same facts."""
        return self.gather() | {"consequences": self}

    @cached_property
    def html(self) -> SafeString:
        return render_to_string(self.template, self.context, self.request)

    @property
    def field(self) -> SafeString:
        return format_html('<input type="hidden" name="shown" value="{}">', _digest(self.html))

    def confirm(self) -> None:
        shown = self.request.POST.get("shown")
        if shown and shown != _digest(render_to_string(self.template, self.gather(), self.request)):
            raise Refusal(
                "consequences_changed",
                "Nothing was done: what this would do changed after you opened the page. "
                "Read it again, and confirm if you still want it.",
            )


def _digest(html: str) -> str:
    words = _INCIDENTAL.sub(" ", html).split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()
