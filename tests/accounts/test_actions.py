"""The list of audit actions, from which the log's filter and webhooks choose, is whole."""

import pytest

from accounts import audit
from accounts.audit import ACTIONS
from approvals.models import Proposal
from skills.agents.models import Canary


def test_an_action_that_is_not_listed_cannot_be_recorded(world):
    with pytest.raises(AssertionError, match="accounts/audit"):
        audit.record(world.admin, "skill.renamed", "refunds")


def test_each_status_that_names_an_action_is_listed():
    named = {f"proposal.{status}" for status in Proposal.Status}
    named |= {f"canary.{status}" for status in Canary.Status}
    assert named - set(ACTIONS) == {"proposal.pending", "canary.running"}
