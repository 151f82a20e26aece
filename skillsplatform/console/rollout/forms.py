"""Forms of the rollout pages."""

from django import forms

from approvals.rollout.pairs import MAX_BYTES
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
