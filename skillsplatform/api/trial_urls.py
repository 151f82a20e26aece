from django.urls import path

from skillsplatform.api import trial_work as work
from skillsplatform.api import trials

urlpatterns = [
    path("approvals/<uuid:id>/trials", trials.ApprovalTrialsView.as_view()),
    path("trials/<uuid:id>", trials.TrialView.as_view()),
    path("trials/<uuid:id>/cancel", trials.CancelView.as_view()),
    path("trials/work", work.ClaimView.as_view()),
    path("trials/work/<uuid:id>/renew", work.RenewView.as_view()),
    path("trials/work/<uuid:id>/answer", work.AnswerView.as_view()),
    path("sessions/trial-<uuid:id>", work.TrialSessionView.as_view()),
    path("sessions/trial-<uuid:id>/load", work.TrialLoadView.as_view()),
    path("sessions/trial-<uuid:id>/unload", work.TrialUnloadView.as_view()),
    path("sessions/trial-<uuid:id>/packages/<slug:name>", work.TrialPackageView.as_view()),
    path("sessions/trial-<uuid:id>/runs/<path:run_id>", work.TrialRunView.as_view()),
]
