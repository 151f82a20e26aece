"""Pages that need the package store keep their frame, and say what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from skillsplatform.console.access import TenantRequest

_STATUS = {"unavailable": 503, "package_corrupt": 500}


@contextmanager
def noting_faults(context: dict[str, Any]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in _STATUS:
            raise
        context["fault"] = refusal


def render_with_fault(
    request: TenantRequest, template: str, context: dict[str, Any]
) -> HttpResponse:
    status = _STATUS[context["fault"].code] if "fault" in context else 200
    return render(request, template, context, status=status)
