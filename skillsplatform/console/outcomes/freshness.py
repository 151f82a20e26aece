"""What every page of outcomes says of where its figures come from."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from accounts.models import Tenant
from outcomes.usage.counting import counted_at

EXAMPLE_SERVICE = "example-history"
"""The service that the demo's made-up sessions belong to."""
_OVERDUE = timedelta(minutes=30)


def freshness(tenant: Tenant) -> dict[str, Any]:
    counted = counted_at()
    return {
        "counted_at": counted,
        "overdue": counted is not None and timezone.now() - counted > _OVERDUE,
        "example_data": tenant.services.filter(name=EXAMPLE_SERVICE).exists(),
    }
