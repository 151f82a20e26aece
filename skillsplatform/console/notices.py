"""The pages of notice channels and webhooks."""

from datetime import timedelta
from typing import cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import OuterRef, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.debug import sensitive_post_parameters

from accounts.audit import ACTIONS
from accounts.models import Team
from accounts.permissions import Action
from core.paging import page_of
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.integrations.models import Delivery
from skillsplatform.integrations.notices import channels
from skillsplatform.integrations.webhooks import managing

SOON = timedelta(minutes=1)


class ChannelForm(forms.Form):
    name = forms.CharField(help_text="For this page only, such as #agent-approvals.")
    # A password field is never filled back in, so the address is in no reply.
    address = forms.CharField(
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Stored encrypted, and never shown again.",
    )
    team = forms.ModelChoiceField(
        Team.objects.none(),
        to_field_name="name",
        required=False,
        empty_label="Everyone's",
        label="Whose things",
    )

    def __init__(self, request: TenantRequest) -> None:
        super().__init__(posted(request))
        teams = request.tenant.teams.order_by("name")
        if teams.exists():
            cast("forms.ModelChoiceField[Team]", self.fields["team"]).queryset = teams
        else:
            del self.fields["team"]


@requires(Action.MANAGE_NOTICES, methods=["GET", "POST"])
@sensitive_post_parameters("address")
def notices(request: TenantRequest) -> HttpResponse:
    form = ChannelForm(request)
    if form.is_valid():
        with refusals_on(form):
            channel = channels.add_channel(actor=request.actor, **form.cleaned_data)
            return done(request, f"Added {channel}. Send a test to check it.", "notices")
    rows = request.tenant.channels.select_related("team").order_by("name")
    return render(request, "notices/channels.html", {"form": form, "channels": rows})


@requires(Action.MANAGE_NOTICES, methods=["POST"])
def test_channel(request: TenantRequest, channel_id: UUID) -> HttpResponse:
    channel = channels.send_test(actor=request.actor, channel_id=channel_id)
    if channel.error:
        messages.error(request, f"The test to {channel} failed. {channel.error}")
        return redirect("notices", request.tenant)
    return done(request, f"Sent a test to {channel}.", "notices")


@requires(Action.MANAGE_NOTICES, methods=["POST"])
def remove_channel(request: TenantRequest, channel_id: UUID) -> HttpResponse:
    channels.remove_channel(actor=request.actor, channel_id=channel_id)
    return done(request, "Removed the channel and its address.", "notices")


@requires(Action.MANAGE_NOTICES, methods=["POST"])
def resume_channel(request: TenantRequest, channel_id: UUID) -> HttpResponse:
    channels.resume_channel(actor=request.actor, channel_id=channel_id)
    return done(request, "Resumed the channel.", "notices")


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
    form = WebhookForm(posted(request))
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
def test_webhook(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    managing.send_test(actor=request.actor, webhook_id=webhook_id)
    return done(request, "A test is on its way. Its outcome appears below.", "webhook", webhook_id)


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def redeliver(request: TenantRequest, webhook_id: UUID, delivery_id: UUID) -> HttpResponse:
    sent = managing.redeliver(actor=request.actor, webhook_id=webhook_id, delivery_id=delivery_id)
    return done(request, f"{sent.event.action} is on its way again.", "webhook", webhook_id)


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def remove_webhook(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    managing.remove_webhook(actor=request.actor, webhook_id=webhook_id)
    return done(request, "Removed the webhook and its deliveries.", "webhooks")


@requires(Action.MANAGE_WEBHOOKS, methods=["POST"])
def resume_webhook(request: TenantRequest, webhook_id: UUID) -> HttpResponse:
    managing.resume_webhook(actor=request.actor, webhook_id=webhook_id)
    return done(request, "Resumed. The events that waited are on their way.", "webhook", webhook_id)
