"""Starting, reading and cancelling improvements, and sending one's text to the inbox."""

from uuid import UUID

from rest_framework import serializers

from accounts.permissions import Action
from learning.improvements import lifecycle
from learning.improvements.models import Aim, Candidate, Improvement
from outcomes.trials.models import Runner
from skillsplatform.api.base import Shape, View, route
from skillsplatform.api.fields import OPTIONAL, Choice, Count, Identifier, strings
from skillsplatform.api.trials import TrialSerializer


class ToImproveSerializer(Shape):
    agent = Identifier()
    aim = Choice(Aim.values, **OPTIONAL)
    runner = Choice(Runner.values, **OPTIONAL)
    answers = Count(**OPTIONAL, help_text="With the held-out trial's.")
    token_cap = Count(**OPTIONAL)


class EditSerializer(Shape):
    number = serializers.IntegerField()
    method = serializers.ChoiceField(Candidate.Method.values)
    score = serializers.FloatField(allow_null=True, help_text="On validation, from 0 to 1.")
    kept = serializers.BooleanField(allow_null=True)
    reason = serializers.CharField(allow_blank=True)


class ImprovementSerializer(Shape):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(Improvement.Status.values)
    name = serializers.CharField()
    agent = serializers.CharField(source="version.agent.name")
    aim = serializers.ChoiceField(Aim.values)
    runner = serializers.ChoiceField(Runner.values)
    answers = serializers.IntegerField(help_text="The limit.")
    answers_done = serializers.IntegerField()
    estimated_tokens = serializers.IntegerField()
    token_cap = serializers.IntegerField()
    tokens = serializers.IntegerField(help_text="Spent so far, editing included.")
    candidates = serializers.IntegerField(source="edits.count")
    edits = EditSerializer(many=True)
    held_out = strings(help_text="The ids of the cases that the search never sees.")
    trial = TrialSerializer(allow_null=True, help_text="On the held-out cases.")
    approval = serializers.UUIDField(source="proposal_id", allow_null=True)
    can_be_sent = serializers.BooleanField()
    reason = serializers.CharField(allow_blank=True, help_text="How it ended.")
    created_at = serializers.DateTimeField()


class SkillImprovementsView(View):
    @route(
        "improve_skill",
        ImprovementSerializer,
        takes=ToImproveSerializer,
        status=202,
        needs=Action.IMPROVE,
    )
    def post(self, name: str) -> object:
        """Search for a better text of a skill. Needs `approval.resolve`."""
        return lifecycle.start(actor=self.actor, name=name, choices=lifecycle.Choices(**self.data))


class ImprovementView(View):
    @route("read_improvement", ImprovementSerializer, needs=Action.READ_PROPOSALS)
    def get(self, id: UUID) -> object:
        """One improvement. Needs `approval.read`."""
        return lifecycle.find(self.actor.tenant, id)


class CancelView(View):
    @route("cancel_improvement", ImprovementSerializer)
    def post(self, id: UUID) -> object:
        """Cancel an improvement. Needs `approval.resolve`."""
        return lifecycle.cancel(actor=self.actor, improvement_id=id)


class SendView(View):
    @route("send_improvement", ImprovementSerializer)
    def post(self, id: UUID) -> object:
        """Suggest a text that led without a clear verdict. Needs `approval.resolve`."""
        return lifecycle.send(actor=self.actor, improvement_id=id)
