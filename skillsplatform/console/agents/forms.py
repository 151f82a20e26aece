"""The editor's form. It carries the whole unsaved version, so the server keeps no draft."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from django import forms

from skills.agents.budgets import LARGEST, Budgets
from skills.agents.specs import Spec
from skills.agents.versions import MAX_LABEL, require_few_enough
from skills.references import Reference

BUDGETS = [field.name for field in fields(Budgets)]


def _budget(name: str, label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=LARGEST[name])


class AgentForm(forms.Form):
    name = forms.CharField(
        required=False,
        help_text="Runtimes open sessions by this name, and it cannot change. "
        "Use a-z, 0-9, - and _.",
    )
    based_on = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    q = forms.CharField(
        label="Add a skill",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Search the library", "autocomplete": "off"}),
    )
    catalog_entries = _budget("catalog_entries", "Catalog entries")
    catalog_tokens = _budget("catalog_tokens", "Catalog tokens")
    prefix_tokens = _budget("prefix_tokens", "Whole prefix tokens")
    load_skills = _budget("load_skills", "Loaded skills")
    load_tokens = _budget("load_tokens", "Loaded tokens")
    model_policy = forms.CharField(max_length=MAX_LABEL)
    policy_profile = forms.CharField(max_length=MAX_LABEL)

    def budgets(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in BUDGETS}

    def labels(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("model_policy", "policy_profile")}

    def spec(self, skills: Iterable[Reference]) -> Spec:
        return Spec(tuple(skills), budgets=Budgets(**self.budgets()), **self.labels())


def rearranged(skills: list[Reference], verb: str, reference: Reference) -> list[Reference]:
    """The list after one press of a button."""
    others = [each for each in skills if each.name != reference.name]
    if verb == "add":
        others.append(reference)
        require_few_enough(others)
        return others
    if verb == "remove":
        return others
    at = next((at for at, each in enumerate(skills) if each.name == reference.name), None)
    if at is None:
        return skills
    to = {"top": 0, "up": max(at - 1, 0), "down": at + 1}.get(verb, at)
    return [*others[:to], skills[at], *others[to:]]
