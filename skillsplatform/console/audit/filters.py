"""Narrowing the audit log. Every filter is an exact match or a range, which an index answers."""

from datetime import UTC, datetime, time

from django import forms
from django.db import connection
from django.db.models import QuerySet

from accounts.models import AuditEvent, Tenant
from skillsplatform.console.access import TenantRequest

# DISTINCT would read every event. This hops from each action to the next in the index.
_ACTIONS = """
    WITH RECURSIVE actions(name) AS (
        SELECT MIN(action) FROM accounts_auditevent WHERE tenant_id = %(tenant)s
        UNION ALL
        SELECT (
            SELECT MIN(action) FROM accounts_auditevent
            WHERE tenant_id = %(tenant)s AND action > name
        ) FROM actions WHERE name IS NOT NULL
    )
    SELECT name FROM actions WHERE name IS NOT NULL
"""


def actions_of(tenant: Tenant) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(_ACTIONS, {"tenant": tenant.id.hex})
        return [name for (name,) in cursor.fetchall()]


class Filters(forms.Form):
    action = forms.CharField(required=False, widget=forms.Select)
    actor = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Exact name"}))
    subject = forms.CharField(required=False, widget=actor.widget)
    since = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label="To", required=False, widget=since.widget)
    session = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: TenantRequest) -> None:
        super().__init__(request.GET)
        self.tenant = request.tenant
        actions = sorted({*actions_of(request.tenant), request.GET.get("action", "")})
        self.fields["action"].widget.choices = [(name, name or "Any") for name in actions]

    @property
    def order(self) -> str:
        """Newest first either way, by whichever the index in use is sorted by."""
        return "-at" if self.data.get("since") or self.data.get("until") else "-id"

    def events(self) -> QuerySet[AuditEvent]:
        if not self.is_valid():
            return self.tenant.events.none()
        chosen = self.cleaned_data
        lookups = {
            "action": chosen["action"],
            "actor_name": chosen["actor"],
            "subject": chosen["subject"],
            "session_id": chosen["session"],
            "at__gte": chosen["since"] and datetime.combine(chosen["since"], time.min, UTC),
            "at__lte": chosen["until"] and datetime.combine(chosen["until"], time.max, UTC),
        }
        return self.tenant.events.filter(**{key: value for key, value in lookups.items() if value})
