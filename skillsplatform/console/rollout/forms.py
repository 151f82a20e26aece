"""Forms of the rollout pages."""

from django import forms

from approvals.rollout.pairs import MAX_BYTES
from outcomes.trials.models import Runner
from skills.agents.versions import MAX_LABEL


class EvidenceForm(forms.Form):
    model_policy = forms.CharField(
        help_text="Exactly as on the agent's page.",
        max_length=MAX_LABEL,
        widget=forms.TextInput({"list": "model-policies"}),
    )
    policy_profile = forms.CharField(
        help_text="Exactly as on the agent's page.",
        max_length=MAX_LABEL,
        widget=forms.TextInput({"list": "policy-profiles"}),
    )
    file = forms.FileField(
        label="File of pairs",
        help_text=f"CSV or JSON Lines in UTF-8, up to {MAX_BYTES // 2**20} MiB.",
    )


class TrialForm(forms.Form):
    runner = forms.TypedChoiceField(
        choices=Runner.choices,
        coerce=Runner,
        widget=forms.RadioSelect,
        help_text="Your own agent takes its work through skillsctl trial run, or the client.",
    )
    token_cap = forms.IntegerField(label="Cap on tokens", min_value=1, required=False)
