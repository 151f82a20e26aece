"""Starting, reading and cancelling trials, and the calls of an external runner.

A trial session's id starts with `trial-`, which leads a runtime's usual calls to these views.
Where a call needs `trial.run`, `trial.start` will do for the trials that its token started.
"""

from base64 import b64encode
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers

from accounts.permissions import Action
from approvals.proposals.queue import find_proposal
from outcomes.trials.answers import MAX_ANSWER
from outcomes.trials.external import (
    MAX_FILES,
    MAX_FILES_TEXT,
    claim_work,
    hand_in,
    renew_work,
    trial_session,
)
from outcomes.trials.lifecycle import cancel_trial, trial_for, try_proposal
from outcomes.trials.live import agent_to_try, open_to, plan_skills, start_all, try_skill
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import Options
from outcomes.trials.results import Selection, trials_of
from outcomes.trials.selection import plan_selection
from outcomes.trials.verdicts import Verdict
from skills.package import PackageFile
from skills.sessions.opening import OpenSession
from skillsplatform.api.base import Shape, View, listing, route
from skillsplatform.api.fields import OPTIONAL, Choice, Count, Flag, Identifier, Text, strings
from skillsplatform.api.runs import ReportParser, RunSerializer
from skillsplatform.api.sessions import (
    LoadSerializer,
    SessionSerializer,
    ToLoadSerializer,
    UnloadSerializer,
    as_download,
)

MAX_REMARK = 10_000


class OptionsSerializer(Shape):
    runner = Choice(Runner.values, **OPTIONAL)
    preload = Flag(**OPTIONAL)
    samples = Count(**OPTIONAL)
    token_cap = Count(**OPTIONAL)


class ToTrySerializer(OptionsSerializer):
    kind = Choice(
        ["proposal", "selection"],
        **OPTIONAL,
        help_text="With `selection`: whether it takes other skills' prompts or loses its own.",
    )
    agent = Identifier(**OPTIONAL, help_text="Default: its own, or one that uses its skill.")


class ToTrySkillSerializer(OptionsSerializer):
    agent = Identifier()


class ToTryAgentSerializer(OptionsSerializer):
    kind = Choice(
        ["skills", "selection"], help_text="Each skill against none, or which skill is picked."
    )
    dry_run = Flag(**OPTIONAL, help_text="Only estimate, and start nothing.")


def options_in(data: dict[str, Any]) -> Options:
    given = {name: data[name] for name in ("preload", "samples", "token_cap") if name in data}
    return Options(runner=Runner(data.get("runner", Runner.BUILTIN)), **given)


class PicksSerializer(Shape):
    skill = serializers.CharField()
    prompts = serializers.IntegerField(help_text="That should load it. Each sample counts.")
    own = serializers.IntegerField(help_text="Those that did.")
    taken_by = serializers.DictField(child=serializers.IntegerField())
    none = serializers.IntegerField(help_text="Those that loaded nothing.")
    near_misses = serializers.IntegerField(help_text="The prompts that should not load it.")
    near_misses_taken = serializers.IntegerField()


class SelectionSerializer(Shape):
    answers = serializers.IntegerField()
    loads = serializers.IntegerField(help_text="The answers that loaded any skill.")
    skills = PicksSerializer(many=True)


class TrialSerializer(Shape):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(Trial.Status.values)
    kind = serializers.ChoiceField(Trial.Kind.values)
    name = serializers.CharField(allow_blank=True, help_text="The skill's, if it tries one.")
    approval = serializers.UUIDField(source="proposal_id", allow_null=True)
    agent = serializers.CharField(source="version.agent.name")
    agent_version = serializers.IntegerField(source="version.number")
    runner = serializers.ChoiceField(Runner.values)
    model = serializers.CharField(allow_blank=True)
    preload = serializers.BooleanField()
    samples = serializers.IntegerField()
    cases = serializers.IntegerField(source="case_count")
    answers_done = serializers.IntegerField()
    answers_wanted = serializers.IntegerField()
    estimated_tokens = serializers.IntegerField()
    token_cap = serializers.IntegerField()
    tokens = serializers.IntegerField(help_text="Spent so far.")
    wins = serializers.IntegerField(help_text="The counts are 0 until it has finished.")
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()
    missing = serializers.IntegerField()
    tests = serializers.IntegerField(help_text="In every sample that counts towards the verdict.")
    baseline_met = serializers.IntegerField()
    candidate_met = serializers.IntegerField()
    verdict = serializers.ChoiceField(Verdict.values, allow_null=True)
    best_of = serializers.IntegerField(help_text="How many searches have met its held-out cases.")
    unread = serializers.BooleanField(
        source="is_unread", help_text="It is known never to have read the text that it tried."
    )
    token_change = serializers.IntegerField(
        allow_null=True, help_text="How many more tokens an answer took, on average."
    )
    selection = SelectionSerializer(
        allow_null=True, help_text="Who took whose prompts, once a selection trial has finished."
    )
    reason = serializers.CharField(allow_blank=True, help_text="Why it was cancelled.")
    created_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)

    def to_representation(self, instance: Trial) -> dict[str, Any]:
        reply = super().to_representation(instance)
        if instance.is_selection and instance.verdict:
            reply["selection"] = SelectionSerializer(Selection(instance)).data
        return reply


class ApprovalTrialsView(View):
    @route("start_trial", TrialSerializer, takes=ToTrySerializer, status=202)
    def post(self, id: UUID) -> object:
        """Try a proposal on its skill's cases. Needs `approval.resolve`."""
        agent, options = self.data.get("agent"), options_in(self.data)
        selection = self.data.get("kind") == "selection"
        return try_proposal(
            actor=self.actor, proposal_id=id, agent=agent, options=options, selection=selection
        )

    @listing("list_trials", TrialSerializer, needs=Action.READ_PROPOSALS)
    def get(self, id: UUID) -> object:
        """A proposal's trials, newest first. Needs `approval.read`."""
        proposal = find_proposal(self.actor, id)
        trials = trials_of(proposal) | trials_of(proposal, Trial.Kind.SELECTION)
        return trials.select_related("version__agent")


class SkillTrialsView(View):
    @route(
        "try_skill",
        TrialSerializer,
        takes=ToTrySkillSerializer,
        status=202,
        needs=Action.START_TRIALS,
    )
    def post(self, name: str) -> object:
        """Try what an agent runs of a skill against no skill. Needs `trial.start`."""
        agent, options = self.data["agent"], options_in(self.data)
        return try_skill(actor=self.actor, name=name, agent=agent, options=options)


class AgentTrialsSerializer(Shape):
    trials = TrialSerializer(many=True)
    without_cases = strings(help_text="The skills that are not tried, since no case counts.")
    estimated_tokens = serializers.IntegerField()


class AgentTrialsView(View):
    @route(
        "try_agent",
        AgentTrialsSerializer,
        takes=ToTryAgentSerializer,
        status=202,
        needs=Action.START_TRIALS,
    )
    def post(self, agent: str) -> object:
        """Try all of an agent's skills. Needs `trial.start`."""
        found = agent_to_try(self.actor, agent)
        # Each kind gives its own plans, and the rest is the same for all.
        planner = plan_skills if self.data["kind"] == "skills" else plan_selection
        plans, without_cases = planner(found, options_in(self.data))
        wanted, plans = {plan.name for plan in plans}, open_to(self.actor, plans)
        without_cases += sorted(wanted - {plan.name for plan in plans})
        estimate = sum(plan.estimated_tokens for plan in plans)
        trials = (
            [] if self.data.get("dry_run") else start_all(actor=self.actor, of=found, plans=plans)
        )
        return {"trials": trials, "without_cases": without_cases, "estimated_tokens": estimate}


class TrialView(View):
    @route("read_trial", TrialSerializer)
    def get(self, id: UUID) -> object:
        """One trial. Needs `approval.read`, or `trial.start` in the token that started it."""
        return trial_for(self.actor, id, Action.READ_PROPOSALS)


class CancelView(View):
    @route("cancel_trial", TrialSerializer)
    def post(self, id: UUID) -> object:
        """Cancel a trial. Needs `approval.resolve`, or `trial.start` if this token started it."""
        return cancel_trial(actor=self.actor, trial_id=id)


class TrialSessionSerializer(SessionSerializer):
    id = serializers.CharField(help_text="`trial-` and the work's id.")  # type: ignore[assignment]

    def to_representation(self, instance: OpenSession) -> dict[str, Any]:
        return super().to_representation(instance) | {"id": f"trial-{instance.id}"}


class CaseFileSerializer(Shape):
    path = serializers.CharField()
    base64 = serializers.SerializerMethodField()

    def get_base64(self, file: PackageFile) -> str:
        return b64encode(file.content).decode()


class WorkSerializer(Shape):
    id = serializers.UUIDField()
    trial = serializers.UUIDField()
    prompt = serializers.CharField()
    files = CaseFileSerializer(many=True)
    session = TrialSessionSerializer()
    tried = strings(help_text="The skills in which the two sides differ.")
    done = serializers.IntegerField(help_text="Of the trial's answers.")
    total = serializers.IntegerField()


class ToClaimSerializer(Shape):
    agent = Identifier(**OPTIONAL, help_text="Take only this agent's work.")
    trial = serializers.UUIDField(**OPTIONAL, help_text="Or this trial's.")


class ClaimSerializer(Shape):
    work = WorkSerializer(allow_null=True, help_text="Null if none waits.")


class Printed(Text):
    """What a program wrote. It may hold NUL, which is replaced when it is stored."""

    def __init__(self, most: int, **kwargs: Any) -> None:
        super().__init__(max_length=most, **OPTIONAL, allow_blank=True, **kwargs)
        self.validators = [each for each in self.validators if hasattr(each, "limit_value")]


class WrittenFileSerializer(Shape):
    path = Text(max_length=1000)
    text = Printed(MAX_FILES_TEXT, help_text="Null if it is not text, or is too long.")
    size = Count(**OPTIONAL, help_text="In bytes.")


class AnswerSerializer(Shape):
    answer = Printed(MAX_ANSWER)
    files = serializers.ListField(
        child=WrittenFileSerializer(),
        max_length=MAX_FILES,
        **OPTIONAL,
        help_text="What the agent wrote or changed, for the judge.",
    )
    error = Printed(MAX_REMARK, help_text="In place of `answer`, if the agent failed.")
    warning = Printed(MAX_REMARK, help_text="A doubt for the approver to read.")
    tokens = Count(**OPTIONAL)
    model = Identifier(**OPTIONAL, help_text="What to call the agent.")


class TrialRunReceiptSerializer(Shape):
    review = serializers.ChoiceField(["skipped"])
    reason = serializers.ChoiceField(["trial"])
    detail = serializers.CharField()


class ClaimView(View):
    @route("claim_work", ClaimSerializer, takes=ToClaimSerializer)
    def post(self) -> object:
        """Take one case on one side, for 30 seconds unless renewed. Needs `trial.run`."""
        return {"work": claim_work(actor=self.actor, **self.data)}


class RenewView(View):
    @route("renew_work")
    def post(self, id: UUID) -> None:
        """Keep the work for 30 seconds more. On a 404, stop. Needs `trial.run`."""
        renew_work(actor=self.actor, session_id=id)


class AnswerView(View):
    parser_classes = [ReportParser]

    @route("hand_in_work", takes=AnswerSerializer)
    def put(self, id: UUID) -> None:
        """Hand in the answer, or the error. Safe to repeat. Needs `trial.run`."""
        hand_in(actor=self.actor, session_id=id, **self.data)


class TrialSessionView(View):
    @route("read_trial_session", TrialSessionSerializer)
    def get(self, id: UUID) -> object:
        """Read a trial's session, like any other. Needs `trial.run`."""
        with trial_session(actor=self.actor, session_id=id) as session:
            return session.read()


class TrialLoadView(View):
    @route("load_in_trial", LoadSerializer, takes=ToLoadSerializer)
    def post(self, id: UUID) -> object:
        """Load in a trial's session, which leaves `evals/` out. Needs `trial.run`."""
        self.data.pop("content", None)  # A trial has no MCP prompts.
        with trial_session(actor=self.actor, session_id=id) as session:
            return session.load(**self.data)


class TrialUnloadView(View):
    @route("unload_in_trial", takes=UnloadSerializer)
    def post(self, id: UUID) -> None:
        """Unload in a trial's session. Needs `trial.run`."""
        with trial_session(actor=self.actor, session_id=id) as session:
            session.unload(**self.data)


class TrialPackageView(View):
    @route("download_in_trial", "application/zstd")
    def get(self, id: UUID, name: str) -> HttpResponse:
        """A package in a trial's session, without `evals/`. Needs `trial.run`."""
        with trial_session(actor=self.actor, session_id=id) as session:
            return as_download(*session.download(name))


class TrialRunView(View):
    parser_classes = [ReportParser]

    @route("report_trial_run", TrialRunReceiptSerializer, takes=RunSerializer)
    def put(self, id: UUID, run_id: str) -> object:
        """Accept a trial's run and keep nothing, so that an agent can run unchanged.

        Needs `trial.run`.
        """
        renew_work(actor=self.actor, session_id=id)
        detail = "A run in a trial is neither recorded nor reviewed."
        return {"review": "skipped", "reason": "trial", "detail": detail}
