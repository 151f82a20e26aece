"""A case as a form: a row for each test, and a few to spare."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.http import QueryDict

from skills.package import limits
from skills.package.evals import CHECKS, Case, CaseError, Test, read_case
from skills.package.evals.patterns import fault_of

SPARE_ROWS = 3


class TestForm(forms.Form):
    kind = forms.ChoiceField(
        label="The answer", choices=[*CHECKS.items(), ("assertion", "Is judged by a model on")]
    )
    value = forms.CharField(
        label="Text",
        required=False,
        strip=False,
        max_length=limits.MAX_TEST_LENGTH,
        widget=forms.Textarea({"rows": 1}),
    )
    policy = forms.BooleanField(required=False)

    def clean_value(self) -> str:
        value: str = self.cleaned_data["value"]
        if self.cleaned_data.get("kind") == "regex" and (fault := fault_of(value)):
            raise forms.ValidationError(f"This {fault}.")
        return value if value.strip() else ""


Tests = forms.formset_factory(
    TestForm,
    extra=SPARE_ROWS,
    max_num=limits.MAX_CASE_TESTS,
    absolute_max=limits.MAX_CASE_TESTS,
    validate_max=True,
)


class CaseForm(forms.Form):
    """Once it is valid, `case` is what was typed, with the files of the case that it began as."""

    name = forms.CharField(
        label="Skill",
        max_length=limits.MAX_NAME_LENGTH,
        help_text="Changes to the skill of this name are tried on the case. It need not exist yet.",
        widget=forms.TextInput({"list": "names", "autocomplete": "off"}),
    )
    prompt = forms.CharField(
        max_length=limits.MAX_CASE_TEXT_LENGTH, widget=forms.Textarea({"rows": 5})
    )
    expected_output = forms.CharField(
        label="A good answer",
        required=False,
        max_length=limits.MAX_CASE_TEXT_LENGTH,
        help_text="If there are no tests, a model judges each answer against this.",
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: QueryDict | None, name: str, start: Case) -> None:
        texts = {"prompt": start.prompt, "expected_output": start.expected_output}
        super().__init__(data, initial={"name": name, **texts})
        self.case = start
        rows = [asdict(test) for test in (*start.checks, *start.assertions)]
        # A spare row that equals its initial one is dropped, and the stored case may have grown.
        self.tests = Tests(data, initial=None if data else rows, prefix="test")

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not self.tests.is_valid():
            raise forms.ValidationError(
                [*self.tests.non_form_errors()] or ["A test needs mending."]
            )
        tests = [Test(**row) for row in self.tests.cleaned_data if row.get("value")]
        if not self.errors:
            self.case = self._checked(typed["prompt"], typed["expected_output"], tests)
        return typed

    def _checked(self, prompt: str, expected_output: str, tests: Sequence[Test]) -> Case:
        if not (tests or expected_output):
            raise forms.ValidationError("Give a test, or say what a good answer is.")
        case = replace(
            self.case,
            prompt=prompt,
            expected_output=expected_output,
            checks=tuple(test for test in tests if not test.judged),
            assertions=tuple(test for test in tests if test.judged),
        )
        try:
            return read_case(case.as_json())
        except CaseError as error:
            raise forms.ValidationError(str(error)) from None


class FileForm(forms.Form):
    file = forms.FileField(
        label="evals.json",
        help_text=f"Up to {limits.MAX_CASES} cases and {limits.MAX_CASES_BYTES // limits.MIB} MiB.",
    )
