"""Prometheus metrics. Under `serve`, its workers count in files that any one of them can add up."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache

from django.conf import settings
from django.db import Error
from django.db.models import Count, Max, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CollectorRegistry, Counter, Histogram
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from approvals.models import Proposal
from core.jobs import latest_true_time
from core.refusals import Refusal
from learning.reviews.models import Review
from skillsplatform.api.problems import problem
from skillsplatform.models import PeriodicJob

METHODS = frozenset({"DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"})

_this_process = CollectorRegistry()
_requests = Counter(
    "skills_http_requests",
    "Requests answered.",
    ["method", "route", "status"],
    registry=_this_process,
)
_seconds = Histogram(
    "skills_http_request_duration_seconds",
    "Time taken to answer.",
    ["route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
    registry=_this_process,
)


def observe(method: str | None, route: str, status: int, seconds: float) -> None:
    requests, durations = _series(method if method in METHODS else "other", route, status)
    requests.inc()
    durations.observe(seconds)


def scrape(request: HttpRequest) -> HttpResponse:
    expected = f"Bearer {settings.SKILLS_METRICS_TOKEN}"
    if not constant_time_compare(request.META.get("HTTP_AUTHORIZATION", ""), expected):
        return problem(Refusal("unauthenticated", "Send SKILLS_METRICS_TOKEN as a bearer token."))
    counts: Collector = _this_process
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        counts = MultiProcessCollector(None)  # type: ignore[no-untyped-call]
    text = generate_latest(counts) + generate_latest(Backlog())
    return HttpResponse(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


class Backlog(Collector):
    """Read from the database, so that every server gives the same figures."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        gauges = []
        with suppress(Error):
            gauges = list(self._gauges())
        yield GaugeMetricFamily("skills_database_up", "1 if it answered.", value=bool(gauges))
        yield from gauges

    def _gauges(self) -> Iterator[GaugeMetricFamily]:
        now = timezone.now()
        pending = Proposal.objects.filter(status=Proposal.Status.PENDING, expires_at__gt=now)
        unfinished = Review.objects.filter(finished_at=None)
        for name, rows in {"proposals_pending": pending, "reviews_unfinished": unfinished}.items():
            found = rows.aggregate(count=Count("pk"), oldest=Min("created_at"))
            yield GaugeMetricFamily(f"skills_{name}", "In all tenants.", value=found["count"])
            yield _moment(f"skills_{name}_since", "When the oldest was made.", found["oldest"])
        jobs = PeriodicJob.objects.filter(woken_at__lte=latest_true_time())
        last_job = jobs.aggregate(at=Max("woken_at"))["at"]
        yield _moment("skills_worker_seen", "When a worker last began a periodic job.", last_job)


def _moment(name: str, meaning: str, at: datetime | None) -> GaugeMetricFamily:
    seconds = at.timestamp() if at else None
    return GaugeMetricFamily(f"{name}_timestamp_seconds", meaning, value=seconds)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(method, route, status), _seconds.labels(route)
