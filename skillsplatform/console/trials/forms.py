"""How a trial is to be run."""

from typing import Any

from django import forms
from django.conf import settings

from accounts.models import Tenant
from outcomes.trials.endpoints import runners_endpoint
from outcomes.trials.models import Runner
from outcomes.trials.planning import MAX_SAMPLES, Options


class OptionsForm(forms.Form):
    agent = forms.ChoiceField(help_text="Both sides have its other skills and its budgets.")
    runner = forms.ChoiceField(widget=forms.RadioSelect)
    preload = forms.BooleanField(
        required=False,
        label="Preload the skill",
        help_text="Tests its text apart from its description. Only for the built-in runner.",
    )
    samples = forms.IntegerField(
        min_value=1, max_value=MAX_SAMPLES, help_text="Of each case. It still counts once."
    )
    token_cap = forms.IntegerField(min_value=1, label="Cap on tokens", help_text="It stops here.")

    def __init__(self, tenant: Tenant, data: Any, agent: object = None) -> None:
        """With no `data` it holds the defaults, so that there is always something to estimate."""
        names = list(tenant.agents.order_by("name").values_list("name", flat=True))
        runners = [(Runner.EXTERNAL.value, "Your own agent, through a runner that you start")]
        if endpoint := runners_endpoint():
            runners.insert(0, (Runner.BUILTIN.value, f"Built in: {endpoint.model}"))
        self.has_builtin = endpoint is not None
        defaults = {
            "agent": str(agent or next(iter(names), "")),
            "runner": runners[0][0],
            "samples": 1,
            "token_cap": settings.SKILLS_TRIAL_TOKENS,
        }
        super().__init__(data or defaults)
        self.fields["agent"].choices = [(name, name) for name in names]  # type: ignore[attr-defined]
        self.fields["runner"].choices = runners  # type: ignore[attr-defined]

    @property
    def options(self) -> Options:
        chosen = {name: self.cleaned_data[name] for name in ("preload", "samples", "token_cap")}
        return Options(runner=Runner(self.cleaned_data["runner"]), **chosen)
