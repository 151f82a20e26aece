from django.urls import path

from skillsplatform.console.inbox import lists, review

urlpatterns = [
    path("inbox", lists.inbox, name="inbox"),
    path("inbox/history", lists.history, name="inbox_history"),
    path("proposals/<uuid:proposal_id>", review.proposal, name="proposal"),
    path("proposals/<uuid:proposal_id>/decision", review.decision, name="proposal_decision"),
]
