from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView

from skillsplatform.api import approvals, cases, runs, scores, sessions, skills, syncs, workstations

urlpatterns = [
    path("sessions", sessions.SessionsView.as_view()),
    path("sessions/<uuid:id>/load", sessions.LoadView.as_view()),
    path("sessions/<uuid:id>", sessions.SessionView.as_view()),
    path("sessions/<uuid:id>/unload", sessions.UnloadView.as_view()),
    path("sessions/<uuid:id>/packages/<slug:name>", sessions.PackageView.as_view()),
    path("sessions/<uuid:id>/manage", approvals.ManageView.as_view()),
    path("sessions/<uuid:id>/runs/<path:run_id>/scores/<str:name>", scores.ScoreView.as_view()),
    path("sessions/<uuid:id>/runs/<path:run_id>", runs.RunView.as_view()),
    path("scores/<str:name>", scores.OwnIdsScoreView.as_view()),
    path("sessions/<uuid:id>/uses", syncs.UsesView.as_view()),
    path("sync", syncs.SyncView.as_view()),
    path("sync/packages/<slug:name>/<int:number>", syncs.ServedPackageView.as_view()),
    path("sync/held", syncs.HeldView.as_view()),
    path("sync/sessions", syncs.SyncedSessionsView.as_view()),
    path("logins", workstations.LoginsView.as_view()),
    path("logins/token", workstations.LoginTokenView.as_view()),
    path("workstations", workstations.WorkstationsView.as_view()),
    path("workstation", workstations.WorkstationView.as_view()),
    path("approvals", approvals.ApprovalsView.as_view()),
    path("approvals/<uuid:id>", approvals.ApprovalView.as_view()),
    path("approvals/<uuid:id>/diff", approvals.DiffView.as_view()),
    path("approvals/<uuid:id>/decision", approvals.DecisionView.as_view()),
    path("skills/<str:name>/proposals", approvals.ChangeView.as_view()),
    path("skills/<str:name>/cases", cases.CasesView.as_view()),
    path("cases/<uuid:case_id>", cases.CaseView.as_view()),
    path("skills", skills.SkillsView.as_view()),
    path("", include("skillsplatform.api.trial_urls")),
    path("", include("skillsplatform.api.admin.urls")),
    path("openapi.json", SpectacularJSONAPIView.as_view(authentication_classes=[]), name="openapi"),
]
