"""Narrowing the audit log. Each filter becomes exact matches or a range, for an index."""

from datetime import UTC, datetime, time
from typing import Any

from django import forms
from django.db.models import QuerySet

from accounts.actions import ACTIONS
from accounts.actors import Actor
from accounts.models import AuditEvent
from skillsplatform.console.access import TenantRequest


class Filters(forms.Form):
    action = forms.CharField(required=False, widget=forms.Select)
    actor = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Any part"}))
    subject = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Exact name"}))
    since = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label="To", required=False, widget=since.widget)
    session = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: TenantRequest) -> None:
        super().__init__(request.GET)
        self.tenant = request.tenant
        actions = sorted({"", *ACTIONS, request.GET.get("action", "")})
        self.fields["action"].widget.choices = [(name, name or "Any") for name in actions]

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("since", "From is later than To. Swap them.")
        return self.cleaned_data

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
            "actor_name__in": chosen["actor"] and self._actors_like(chosen["actor"].lower()),
            "subject": chosen["subject"],
            "session_id": chosen["session"],
            "at__gte": chosen["since"] and datetime.combine(chosen["since"], time.min, UTC),
            "at__lte": chosen["until"] and datetime.combine(chosen["until"], time.max, UTC),
        }
        return self.tenant.events.filter(**{key: value for key, value in lookups.items() if value})

    def _actors_like(self, text: str) -> list[str]:
        """Names are lower-case. Someone who has left is found by their whole address."""
        names = [
            *self.tenant.memberships.values_list("user__email", flat=True),
            *(f"service:{name}" for name in self.tenant.services.values_list("name", flat=True)),
            Actor.command(self.tenant).name,
            Actor.system(self.tenant).name,
        ]
        return [text] if text in names else [text, *(name for name in names if text in name)]
