"""Tokens: an admin sees the tenant's, and anyone else their own."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.html import format_html

from accounts.models import Role, Scope, Team, Token
from accounts.permissions import Action, may, reach
from accounts.tokens import (
    MANAGER_SCOPES,
    PERSONAL_SCOPES,
    RUNTIME_SCOPES,
    TENANT_SCOPES,
    create_personal_token,
    create_service_token,
    find_token,
    is_working,
    scopes_beyond,
    tokens_of,
)
from actions.revoke import revoke_token
from core.paging import page_of
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences

MOST_BOXES = 20

Choice = tuple[str, object]
"""A value and its label, or a group's name and its choices."""


def _in_days(days: str) -> datetime:
    return timezone.now() + timedelta(days=int(days))


class TokenForm(forms.Form):
    scopes = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple, error_messages={"required": "Choose at least one."}
    )
    agents = forms.MultipleChoiceField(
        label="Only for these agents",
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Choose none to allow all. This limits trial.start, or a runtime to one agent.",
    )
    expires_at = forms.TypedChoiceField(
        label="Expires",
        choices=[(7, "In 7 days"), (30, "In 30 days"), (90, "In 90 days"), (365, "In a year")],
        coerce=_in_days,
        initial=90,
        required=False,
        empty_value=None,
    )

    def __init__(self, request: TenantRequest, scopes: Iterable[Choice], **options: Any) -> None:
        super().__init__(posted(request), **options)
        self.offer("expires_at", [("", "Never")])
        self.offer("scopes", scopes)
        agents = request.tenant.agents.filter(reach(request.actor, Action.START_TRIALS))
        names = agents.order_by("name").values_list("name", flat=True)
        if len(names) > MOST_BOXES:
            self.fields["agents"].widget = forms.SelectMultiple({"size": 10})
        self.offer("agents", [(name, name) for name in names])
        if not names:
            del self.fields["agents"]

    def offer(self, name: str, choices: Iterable[Choice]) -> None:
        field: Any = self.fields[name]
        field.choices = [*field.choices, *choices]


class ServiceTokenForm(TokenForm):
    service = forms.CharField(
        help_text="Its name, such as support-bot or ci. Tokens of one service share its "
        "sessions, so keep the name when you replace a token.",
        widget=forms.TextInput({"autofocus": True}),
    )

    team = forms.ModelChoiceField(
        Team.objects.none(),
        to_field_name="name",
        required=False,
        empty_label="No team",
        help_text="A new service is the team's for good. Its tokens reach only the team's things.",
    )

    field_order = ["service", "team", "scopes", "agents"]

    def __init__(self, request: TenantRequest) -> None:
        anyones = may(request.actor, Action.MANAGE_TOKENS)
        managing = [scope for scope in MANAGER_SCOPES if anyones or scope not in TENANT_SCOPES]
        sides = [
            ("For a runtime", _described(RUNTIME_SCOPES)),
            ("Or for a pipeline", _described(managing)),
            ("For either", _described([Scope.TRIAL_START])),
        ]
        initial = {"scopes": [Scope.SESSION_WRITE], "team": request.GET.get("team")}
        super().__init__(request, sides, initial=initial)
        team: Any = self.fields["team"]
        teams = request.tenant.teams.filter(reach(request.actor, Action.MANAGE_TOKENS, "id"))
        team.queryset = teams.order_by("name")
        if not anyones:
            team.required, team.empty_label = True, None
        elif not teams.exists():
            del self.fields["team"]


@requires(Action.USE_CONSOLE, owners.of_any)
def tokens(request: TenantRequest) -> HttpResponse:
    ended = request.GET.get("show") == "ended"
    shown = ~is_working() if ended else is_working()
    page = page_of(request, tokens_of(request.actor).filter(shown))
    return render(request, "people/tokens.html", {"page": page, "ended": ended})


@requires(Action.MANAGE_TOKENS, owners.of_any, methods=["GET", "POST"])
def new_service_token(request: TenantRequest) -> HttpResponse:
    form = ServiceTokenForm(request)
    if form.is_valid():
        with refusals_on(form):
            return _show_once(
                request, *create_service_token(actor=request.actor, **form.cleaned_data)
            )
    return render(request, "people/token_form.html", {"form": form, "kind": "service"})


@requires(Action.USE_CONSOLE, methods=["GET", "POST"])
def new_personal_token(request: TenantRequest) -> HttpResponse:
    actor = request.actor
    beyond = scopes_beyond(
        Role(request.membership.role), PERSONAL_SCOPES, in_team=bool(actor.teams)
    )
    allowed = [scope for scope in PERSONAL_SCOPES if scope not in beyond]
    form = TokenForm(request, _described(allowed))
    if form.is_valid():
        with refusals_on(form):
            made = create_personal_token(
                actor=actor, member=request.membership, **form.cleaned_data
            )
            return _show_once(request, *made)
    return render(request, "people/token_form.html", {"form": form, "kind": "personal"})


@requires(Action.USE_CONSOLE, methods=["GET", "POST"])
def revoke(request: TenantRequest, token_id: UUID) -> HttpResponse:
    token = find_token(request.actor, token_id)
    waiting = request.tenant.proposals.pending().filter(token=token)
    consequences = Consequences(
        request, "people/token_revoking.html", lambda: {"proposals": waiting.count()}
    )
    if request.method == "POST":
        cancelled = revoke_token(actor=request.actor, token=token, confirm=consequences.confirm)
        remark = f" Pending proposals cancelled: {cancelled}." if cancelled else ""
        back = ("team", token.owner.name) if token.owner else ("tokens",)
        return done(request, f"Revoked {token.hint}….{remark}", *back)
    return render(request, "people/token_revoke.html", consequences.context | {"token": token})


def _described(scopes: Iterable[str]) -> list[Choice]:
    return [(s, format_html("<code>{}</code> {}", s, Scope(s).label)) for s in scopes]


def _show_once(request: TenantRequest, token: Token, secret: str) -> HttpResponse:
    # No redirect follows, since the secret would have to be stored to survive one.
    return render(request, "people/token_made.html", {"token": token, "secret": secret})
