"""Trying a folder, and reading what came of its cases. `skillsctl test` calls these."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from accounts.permissions import Action
from core.refusals import Refusal
from outcomes.trials.branches import known_content, try_folder
from outcomes.trials.lifecycle import trial_for
from outcomes.trials.live import agent_to_try
from outcomes.trials.models import Answer, Runner, Trial
from outcomes.trials.results import Compared, compare
from outcomes.trials.verdicts import Outcome
from skills.models import Revision
from skills.package import MAX_UPLOAD_BYTES, find_uploaded_skills
from skills.revisions import invalid_package, refusing_invalid_packages
from skills.sessions.masking import cut
from skillsplatform.api.base import Shape, View, route
from skillsplatform.api.fields import strings
from skillsplatform.api.trials import TrialSerializer

MAX_ABSENT = 10_000
MAX_CASES_TOLD = 50
MAX_QUOTED = 2000


class KnownContentSerializer(Shape):
    run = serializers.DictField(
        child=serializers.CharField(), help_text="The content hashes of what it runs, by name."
    )
    others = strings(help_text="Those of the live skills that it does not run.")


class FolderSerializer(Shape):
    file = serializers.FileField(help_text="An archive of one skill.")
    runner = serializers.ChoiceField(
        Runner.values, default=Runner.BUILTIN, help_text="If `external`, only this token runs it."
    )
    absent = serializers.CharField(
        default="",
        allow_blank=True,
        help_text="The agent's skills that the branch lacks, between spaces. It may rename one.",
    )


class TriedFolderSerializer(Shape):
    name = serializers.CharField()
    trial = TrialSerializer(allow_null=True)
    skipped = serializers.CharField(allow_blank=True, help_text="Why there is no trial.")
    text_changed = serializers.BooleanField(help_text="It differs in more than its cases.")
    removed_cases = strings(help_text="The live cases that it lacks or rewrites. They still count.")
    warnings = strings()


class FoldersView(View):
    parser_classes = [MultiPartParser]

    @route("read_known_content", KnownContentSerializer)
    def get(self, agent: str) -> object:
        """Which folders need not be sent. Needs `trial.start`."""
        return known_content(self.actor, agent_to_try(self.actor, agent))

    @route("try_folder", TriedFolderSerializer, takes=FolderSerializer, status=202)
    def post(self, agent: str) -> object:
        """Try a skill against what the agent runs, and propose nothing. Needs `trial.start`."""
        agent_to_try(self.actor, agent)  # So that a refused upload is never read.
        form = self.upload(MAX_UPLOAD_BYTES)
        with refusing_invalid_packages():
            findings = find_uploaded_skills(form["file"], form["file"].name)
        if len(findings) != 1:
            raise Refusal("invalid_request", f"Send one skill at a time, not {len(findings):,}.")
        [found] = findings
        if found.error:
            raise invalid_package(found.error)
        assert found.package is not None
        runner = Runner(form["runner"])
        absent = form["absent"].split()[:MAX_ABSENT]
        return try_folder(
            actor=self.actor, agent=agent, package=found.package, runner=runner, absent=absent
        )


class CaseResultSerializer(Shape):
    id = serializers.CharField()
    outcome = serializers.ChoiceField(Outcome.values)
    apart = serializers.BooleanField(help_text="It gives no verdict.")
    tests = serializers.IntegerField()
    baseline_met = serializers.IntegerField()
    candidate_met = serializers.IntegerField()
    prompt = serializers.CharField(
        default="", help_text="No text is given of a run's case, or once a skill is quarantined."
    )
    lost = strings(default=list, help_text="The tests that only the baseline met.")
    reason = serializers.CharField(default="", help_text="Why it is missing.")
    baseline_answer = serializers.CharField(default="")
    candidate_answer = serializers.CharField(default="")


class CaseResultsSerializer(Shape):
    cases = CaseResultSerializer(many=True)


class CaseResultsView(View):
    @route("read_trial_cases", CaseResultsSerializer)
    def get(self, id: UUID) -> object:
        """Up to 50 each of a finished trial's losses, missing cases and cases shown apart.

        Needs `approval.read`, or `trial.start` in the token that started it.
        """
        trial = trial_for(self.actor, id, Action.READ_PROPOSALS)
        cases = compare(trial) if trial.status == Trial.Status.FINISHED else []
        groups = [
            *(
                [case for case in cases if case.outcome == outcome and not case.row.apart]
                for outcome in (Outcome.LOSS, Outcome.MISSING)
            ),
            [case for case in cases if case.row.apart],
        ]
        # An answer may quote any skill that its side had.
        quotable = not trial.offers.filter(revision__status=Revision.Status.QUARANTINED).exists()
        told = (case for group in groups for case in group[:MAX_CASES_TOLD])
        return {"cases": [_result(case, quotable=quotable) for case in told]}


def _result(compared: Compared, *, quotable: bool) -> dict[str, Any]:
    case, graded = compared.row.case, compared.graded
    result = {
        "id": case.id,
        "outcome": compared.outcome,
        "apart": compared.row.apart,
        "tests": len(case.tests) * len(graded),
        "baseline_met": sum(sum(old.met) for old, _ in graded),
        "candidate_met": sum(sum(new.met) for _, new in graded),
    }
    if compared.row.run_id or not quotable:  # Erasure could not reach a log or a pull request.
        return result
    worst = min(graded, key=lambda pair: sum(pair[1].met) - sum(pair[0].met), default=None)
    old, new = worst or compared.samples[0]
    tests = zip(case.tests, old.met, new.met, strict=True) if worst else ()
    return result | {
        "prompt": cut(case.prompt, MAX_QUOTED),
        "lost": [cut(str(test), MAX_QUOTED) for test, was, now in tests if was and not now],
        "reason": new.reason or old.reason,
        "baseline_answer": _quoted(old),
        "candidate_answer": _quoted(new),
    }


def _quoted(answer: Answer) -> str:
    """Return the ends of an answer's text. Read as `answer.text`, all of it would be kept."""
    text = Answer.objects.filter(pk=answer.pk).values_list("text", flat=True).first()
    return cut(text or "", MAX_QUOTED)
