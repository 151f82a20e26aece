"""The channels that a tenant's notices go to."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from accounts.permissions import Action
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.integrations.notices import channels


class ChannelForm(forms.Form):
    name = forms.CharField(help_text="For this page only, such as #agent-approvals.")
    # A password field is never filled back in, so the address is in no reply.
    address = forms.CharField(
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Stored encrypted, and never shown again.",
    )


@requires(Action.MANAGE_NOTICES, methods=["GET", "POST"])
@sensitive_post_parameters("address")
def notices(request: TenantRequest) -> HttpResponse:
    form = ChannelForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            channel = channels.add_channel(actor=request.actor, **form.cleaned_data)
            messages.success(request, f"Added {channel}. Send a test to check it.")
            return redirect("notices", request.tenant)
    context = {"form": form, "channels": request.tenant.channels.order_by("name")}
    return render(request, "notices/channels.html", context)


@requires(Action.MANAGE_NOTICES, methods=["POST"])
def test(request: TenantRequest, channel_id: UUID) -> HttpResponse:
    channel = channels.send_test(actor=request.actor, channel_id=channel_id)
    if channel.error:
        messages.error(request, f"The test to {channel} failed. {channel.error}")
    else:
        messages.success(request, f"Sent a test to {channel}.")
    return redirect("notices", request.tenant)


@requires(Action.MANAGE_NOTICES, methods=["POST"])
def remove(request: TenantRequest, channel_id: UUID) -> HttpResponse:
    channels.remove_channel(actor=request.actor, channel_id=channel_id)
    messages.success(request, "Removed the channel and its address.")
    return redirect("notices", request.tenant)
