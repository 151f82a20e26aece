"""What one review may do, by its authoring version and by what it was queued for."""

from dataclasses import dataclass
from typing import Self

from django.conf import settings

from approvals.proposals.disclosure import holds_quarantined
from approvals.proposals.suggestions import open_to_suggestions
from approvals.reviews.admission import version_for
from approvals.reviews.models import Review
from approvals.reviews.toolset import TOOLS
from approvals.rollout.version import Feature
from skills.models import Skill
from skills.sessions.tools import Tool


@dataclass(frozen=True, slots=True)
class Remit:
    review: Review
    version: int
    suggestible: list[Skill]

    @classmethod
    def of(cls, review: Review) -> Self:
        version, earlier = version_for(review.tenant, review.agent), review.answers
        skills = []
        if Feature.SUGGESTIONS.is_in(version):
            skills = open_to_suggestions(review.tenant, review.parent_session)
        if earlier:
            skills = [skill for skill in skills if skill.name == earlier.name]
        return cls(review, version, skills)

    @property
    def most_proposals(self) -> int:
        return 1 if self.review.answers else settings.SKILLS_REVIEW_PROPOSALS

    @property
    def tools(self) -> list[Tool]:
        """A next try keeps its kind, so it gets only the tool that makes that kind."""
        earlier = self.review.answers
        offered = {
            "skill_suggest": bool(self.suggestible),
            "skill_manage": not (earlier and earlier.is_suggestion),
        }
        return [tool for tool in TOOLS[self.version] if offered.get(tool["name"], True)]

    @property
    def why_needless(self) -> str:
        """Why a next try would now be of no use, if it would."""
        earlier = self.review.answers
        if earlier and earlier.followers.exists():
            return "Another proposal has answered the request for changes."
        if earlier and holds_quarantined(earlier):
            return f"The earlier try quotes a revision of {earlier.name} that is now quarantined."
        if earlier and earlier.is_suggestion and not self.suggestible:
            return f"{earlier.name} no longer takes suggestions."
        return ""
