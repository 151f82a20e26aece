"""Every address of the project, found in its URL configuration."""

import itertools
import re
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection, transaction
from django.urls import URLResolver, get_resolver

from skillsplatform.api.base import View

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# What a parameter stands for, by the first of these that its address holds.
_KINDS = {
    "id": {
        "{id}/trials": "tried_id",
        "approvals/": "proposal_id",
        "improvements/": "improvement_id",
        "work/{id}": "work_id",
        "trial-{id}": "work_id",
        "evidence/trials/": "gate_trial_id",
        "trials/": "trial_id",
        "{id}/uses": "synced_id",
        "": "session_id",
    },
    "secret": {"password/reset": "reset_secret"},
    "name": {"/agents/": "agent", "scores/": "score"},
}
_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Route:
    pattern: str
    view: object

    @property
    def rule(self):
        return getattr(self.view, "access", None)

    @property
    def takes_tokens(self):
        return issubclass(getattr(self.view, "cls", object), View)

    @property
    def in_tenant(self):
        return self.pattern.startswith("t/")

    @property
    def parameters(self):
        return _PARAMETER.findall(self.pattern)

    @property
    def template(self):
        """As the OpenAPI document writes it."""
        return "/" + _PARAMETER.sub(r"{\1}", self.pattern)

    def arguments(self, values):
        return {name: values[self._kind(name)][0] for name in self.parameters}

    def addresses(self, values):
        kinds = [self._kind(name) for name in self.parameters]
        unknown = set(kinds) - set(values)
        assert not unknown, f"{self.pattern}: make {unknown} in tests/walks/furnishing.py"
        template = "/" + _PARAMETER.sub("{}", self.pattern)
        return [template.format(*each) for each in itertools.product(*map(values.get, kinds))]

    def address(self, values):
        return self.addresses(values)[0]

    def _kind(self, name):
        pattern = _PARAMETER.sub(r"{\1}", self.pattern)
        kinds = _KINDS.get(name, {})
        return next((kind for part, kind in kinds.items() if part in pattern), name)


def all_routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from all_routes(entry.url_patterns, f"{prefix}{entry.pattern}")
        else:
            yield Route(f"{prefix}{entry.pattern}", entry.callback)


def console_routes(method=None):
    return [r for r in all_routes() if r.rule and method in {None, *r.rule.methods}]


def tenant_routes(method=None):
    return [route for route in console_routes(method) if route.in_tenant]


@contextmanager
def writes():
    """Lists the statements that change anything but a browser's session, and undoes them."""
    seen = []

    def watch(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        # SQLite has not yet counted the rows of an INSERT that returns them.
        hit = sql.startswith("INSERT") or context["cursor"].rowcount > 0
        if _WRITE.match(sql) and hit and "django_session" not in sql:
            seen.append(sql[:80])
        return result

    with transaction.atomic(), connection.execute_wrapper(watch):
        yield seen
        transaction.set_rollback(True)
