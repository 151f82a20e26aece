"""Starting, reading and cancelling trials."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from approvals.proposals.queue import find_proposal
from outcomes.trials.ending import cancel_trial, find_trial
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import Options
from outcomes.trials.requirement import trials_of
from outcomes.trials.starting import try_proposal
from outcomes.trials.verdicts import Verdict
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Choice, Count, Flag, Identifier
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed


class ToTrySerializer(Shape):
    agent = Identifier(
        required=False, allow_null=True, help_text="Default: its own, or one that uses its skill."
    )
    runner = Choice(Runner.values, required=False, allow_null=True)
    preload = Flag(required=False, allow_null=True)
    samples = Count(required=False, allow_null=True)
    token_cap = Count(required=False, allow_null=True)


class TrialSerializer(Shape):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(Trial.Status.values)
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
    wins = serializers.IntegerField(help_text="The four counts are 0 until it has finished.")
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()
    missing = serializers.IntegerField()
    verdict = serializers.ChoiceField(Verdict.values, allow_null=True)
    unread = serializers.BooleanField(
        source="is_unread", help_text="It is known never to have read the text that it tried."
    )
    token_change = serializers.IntegerField(
        allow_null=True, help_text="How many more tokens an answer took, on average."
    )
    reason = serializers.CharField(allow_blank=True, help_text="Why it was cancelled.")
    created_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)


class ApprovalTrialsView(View):
    @extend_schema("start_trial", request=ToTrySerializer, responses={202: TrialSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Try a proposal on its skill's cases. Needs `approval.resolve`."""
        body = self.body(ToTrySerializer)
        agent, runner = body.pop("agent", None), Runner(body.pop("runner", Runner.BUILTIN))
        trial = try_proposal(
            actor=self.actor, proposal_id=id, agent=agent, options=Options(runner=runner, **body)
        )
        return Response(represent(TrialSerializer, trial), status=202)

    @extend_schema(
        "list_trials", parameters=[ListQuerySerializer], responses=list_of(TrialSerializer)
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A proposal's trials, newest first. Needs `approval.read`."""
        require(self.actor, Action.READ_PROPOSALS)
        trials = trials_of(find_proposal(self.actor, id)).select_related("version__agent")
        return listed(request, TrialSerializer, trials)


class TrialView(View):
    @extend_schema("read_trial", responses=TrialSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """One trial. Needs `approval.read`."""
        require(self.actor, Action.READ_PROPOSALS)
        return Response(represent(TrialSerializer, find_trial(self.actor.tenant, id)))


class CancelView(View):
    @extend_schema("cancel_trial", request=None, responses=TrialSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Cancel a trial, if it still runs. Needs `approval.resolve`."""
        return Response(represent(TrialSerializer, cancel_trial(actor=self.actor, trial_id=id)))
