"""The fields that set a canary up, wherever it is started."""

from django import forms

from skills.agents.canaries import MAX_PERCENT, USUAL_PERCENT, Split
from skills.agents.models import Canary
from skills.references import Reference


class SplitForm(forms.Form):
    canary_percent = forms.IntegerField(
        label="Percent of new sessions", min_value=1, max_value=MAX_PERCENT, initial=USUAL_PERCENT
    )
    canary_measure = forms.ChoiceField(
        label="Compared by",
        choices=Canary.Measure.choices,
        help_text="Success is a run's score, or else whether it completed. It cannot change later.",
    )

    def of(self, candidate: str) -> Split:
        percent, measure = self.cleaned_data["canary_percent"], self.cleaned_data["canary_measure"]
        return Split(Reference.parse(candidate), percent, measure)
