from django.urls import path

from skillsplatform.console.inbox import deciding, lists, review

urlpatterns = [
    path("inbox", lists.inbox, name="inbox"),
    path("inbox/history", lists.history, name="inbox_history"),
    path("proposals/<uuid:proposal_id>", review.proposal, name="proposal"),
    path("proposals/<uuid:proposal_id>/decision", deciding.decision, name="proposal_decision"),
    path("proposals/<uuid:proposal_id>/withdraw", deciding.withdraw, name="proposal_withdraw"),
]
