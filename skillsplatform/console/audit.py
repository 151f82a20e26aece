"""The audit log's page, its filters and its CSV export."""

import json
import re
from datetime import UTC, datetime, time
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import render

from accounts.actors import Actor
from accounts.audit import ACTIONS
from accounts.models import AuditEvent, Tenant, Workstation
from accounts.permissions import Action
from accounts.tenants import Switch
from core.paging import page_of
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.exports import csv_download

COLUMNS = ["time", "action", "subject", "actor", "via", "session", "request", "details"]
_ID = re.compile("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")


def names_of(tenant: Tenant, proposals: Q) -> dict[str, str]:
    """Return what people call the things that events know by id, with only these `proposals`.

    An event holds no such name, since erasure may take it and a webhook's path may be a secret.
    Only the removal of a channel or a webhook records its name or host.
    """
    removals = tenant.events.filter(action__in=["channel.removed", "webhook.removed"])
    named: list[tuple[object, str]] = [
        *((each.subject, each.data.get("name", each.subject)) for each in removals),
        *((switch.key, switch.label) for switch in Switch),
        *tenant.proposals.filter(proposals).values_list("id", "name"),
        *tenant.channels.values_list("id", "name"),
        *((each.id, urlsplit(each.url).netloc) for each in tenant.webhooks.all()),
        *Workstation.objects.filter(service__tenant=tenant).values_list("pk", "name"),
    ]
    return {str(key): name for key, name in named}


class Filters(forms.Form):
    action = forms.CharField(required=False, widget=forms.Select)
    actor = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Any part"}))
    subject = forms.CharField(required=False, widget=forms.TextInput({"placeholder": "Any part"}))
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
            "session_id": chosen["session"],
            "at__gte": chosen["since"] and datetime.combine(chosen["since"], time.min, UTC),
            "at__lte": chosen["until"] and datetime.combine(chosen["until"], time.max, UTC),
        }
        events = self.tenant.events.filter(**{key: each for key, each in lookups.items() if each})
        if text := chosen["subject"]:
            named = names_of(self.tenant, Q(name__icontains=text))
            ids = [key for key, name in named.items() if text.lower() in name.lower()]
            # A short text is part of many an id, by chance.
            part = Q(subject__icontains=text) & ~Q(subject__regex=_ID.pattern)
            events = events.filter(part | Q(subject__in=[text, *ids]))
        return events

    def _actors_like(self, text: str) -> list[str]:
        """Return the present and former actors whose names hold the lower-case text."""
        names = [
            *self.tenant.memberships.values_list("user__email", flat=True),
            *self.tenant.events.filter(action="member.removed").values_list("subject", flat=True),
            *(f"service:{name}" for name in self.tenant.services.values_list("name", flat=True)),
            Actor.command(self.tenant).name,
            Actor.system(self.tenant).name,
        ]
        return [text] if text in names else [text, *(name for name in names if text in name)]


@requires(Action.READ_AUDIT_LOG)
def audit(request: TenantRequest) -> HttpResponse:
    filters = Filters(request)
    page = page_of(request, filters.events(), key=filters.order)
    names = names_of(request.tenant, Q(id__in=[e.subject for e in page if _ID.match(e.subject)]))
    rows = [(event, names.get(event.subject, event.subject)) for event in page]
    return render(request, "audit/log.html", {"filters": filters, "page": page, "rows": rows})


@requires(Action.READ_AUDIT_LOG)
def export(request: TenantRequest) -> StreamingHttpResponse:
    filters = Filters(request)
    events = filters.events().order_by(filters.order).iterator()
    return csv_download(f"{request.tenant}-audit.csv", filters, COLUMNS, map(_cells, events))


def _cells(event: AuditEvent) -> list[object]:
    return [
        event.at.isoformat(),
        event.action,
        event.subject,
        event.actor_name,
        event.via,
        event.session_id,
        event.request_id,
        json.dumps(event.data, ensure_ascii=False, sort_keys=True),
    ]
