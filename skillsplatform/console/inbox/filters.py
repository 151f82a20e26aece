"""The inbox's filters, which live in the address."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django import forms
from django.db.models import Q, QuerySet

from accounts.errors import Refusal
from approvals.inspection.flags.gather import flagged
from approvals.models import Operation, Proposal
from outcomes.trials.requirement import with_verdicts
from outcomes.trials.verdicts import Verdict
from skills.search import having_words
from skillsplatform.console.access import TenantRequest

UNTRIED = "none"


def _choice(label: str, everything: str, choices: Iterable[tuple[str, object]]) -> forms.Field:
    widget = forms.Select({"aria-label": label})
    return forms.ChoiceField(choices=[("", everything), *choices], required=False, widget=widget)


class Filters(forms.Form):
    q = forms.CharField(
        required=False,
        max_length=200,
        widget=forms.SearchInput({"aria-label": "Search", "placeholder": "Name or summary"}),
    )
    status = _choice("Outcome", "Any outcome", Proposal.Status.choices[1:])
    agent = forms.CharField(required=False)
    kind = _choice("Kind", "Any kind", Proposal.Kind.choices)
    operation = _choice("Operation", "Any operation", Operation.choices)
    origin = _choice("Origin", "Any origin", Proposal.Origin.choices)
    verdict = _choice("Trial", "Any trial", [*Verdict.choices, (UNTRIED, "No verdict")])
    flagged = forms.BooleanField(required=False)

    def __init__(self, request: TenantRequest) -> None:
        super().__init__(request.GET)
        names = request.tenant.agents.order_by("name").values_list("name", "name")
        self.fields["agent"] = _choice("Agent", "Any agent", names)
        if not self.is_valid():
            name, errors = next(iter(self.errors.items()))
            raise Refusal("invalid_request", f"The filter {name} is wrong. {errors[0]}")

    @property
    def query(self) -> str:
        """Carried from the list to a proposal and on, so that deciding stays within the filters."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        return f"?{urlencode(chosen)}" if chosen else ""

    def apply(self, proposals: QuerySet[Proposal]) -> QuerySet[Proposal]:
        chosen = self.cleaned_data
        proposals = proposals.filter(having_words(chosen["q"], "name", "summary"))
        lookups = {name: name for name in ("kind", "operation", "origin", "status")}
        for name, lookup in {**lookups, "agent": "agent__name"}.items():
            if chosen[name]:
                proposals = proposals.filter(**{lookup: chosen[name]})
        proposals = with_verdicts(proposals)
        if verdict := chosen["verdict"]:
            proposals = proposals.filter(Q(verdict=None if verdict == UNTRIED else verdict))
        return flagged(proposals) if chosen["flagged"] else proposals
