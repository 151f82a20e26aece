"""Webhooks, and what was last sent to each."""

from datetime import timedelta
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import OuterRef, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts.actions import ACTIONS
from accounts.permissions import Action
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.webhooks import managing
from skillsplatform.paging import page_of

SOON = timedelta(minutes=1)


class WebhookForm(forms.Form):
    url = forms.CharField(label="Address", widget=forms.URLInput({"placeholder": "https://"}))
    events = forms.MultipleChoiceField(
        choices=[(name, name) for name in sorted(managing.PATTERNS + ACTIONS)],
        widget=forms.CheckboxSelectMultiple({"class": "many"}),
        required=False,
        help_text="A name that ends in * also covers kinds of event that are added later.",
    )


@requires(Action.MANAGE_WEBHOOKS, methods=["GET", "POST"])
def webhooks(request: TenantRequest) -> HttpResponse:
    form = WebhookForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form, "url"):
            added, secret = managing.add_webhook(actor=request.actor, **form.cleaned_data)
            return render(
                request, "notices/webhook_added.html", {"webhook": added, "secret": secret}
            )
    tried = Delivery.objects.filter(webhook=OuterRef("pk"), tried_at__isnull=False).order_by("-id")
    rows = managing.webhooks_of(request.actor).annotate(error=Subquery(tried.values("error")[:1]))
    return render(request, "notices/webhooks.html", {"form": form, "webhooks": rows.order_by("id")})


@requires(Action.MANAGE_WEBHOOKS)
def webhook(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    shown = managing.find_webhook(request.actor, webhook_id)
    page = page_of(request, shown.deliveries.select_related("event"))
    now = timezone.now()
    due = [row.due_at for row in page if row.status == Delivery.Status.WAITING]
    context = {
        "webhook": shown,
        "page": page,
        "now": now,
        "imminent": any(moment < now + SOON for moment in due),
        "overdue": any(moment < now - SOON for moment in due),
    }
    return render(request, "notices/webhook.html", context)


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def test(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    managing.send_test(actor=request.actor, webhook_id=webhook_id)
    messages.success(request, "A test is on its way. Its outcome appears below.")
    return redirect("webhook", request.tenant, webhook_id)


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def redeliver(request: TenantRequest, webhook_id: UUID, delivery_id: UUID) -> HttpResponse:
    sent = managing.redeliver(actor=request.actor, webhook_id=webhook_id, delivery_id=delivery_id)
    messages.success(request, f"{sent.event.action} is on its way again.")
    return redirect("webhook", request.tenant, webhook_id)


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def remove(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    managing.remove_webhook(actor=request.actor, webhook_id=webhook_id)
    messages.success(request, "Removed the webhook and its deliveries.")
    return redirect("webhooks", request.tenant)
