from django.urls import path

from skillsplatform.api.admin import (
    agents,
    audit,
    canaries,
    library,
    outcomes,
    people,
    rollout,
    suggestions,
    switches,
    webhooks,
)

_REVISION = "skills/<slug:name>/revisions/<int:number>"
_WEBHOOK = "webhooks/<uuid:webhook_id>"

urlpatterns = [
    path("skills/<slug:name>", library.SkillView.as_view()),
    path("skills/<slug:name>/revisions", library.RevisionsView.as_view()),
    path(_REVISION, library.RevisionView.as_view()),
    path(f"{_REVISION}/files/<path:path>", library.FileView.as_view()),
    path(f"{_REVISION}/archive", library.ArchiveView.as_view()),
    path(f"{_REVISION}/quarantine", library.QuarantineView.as_view()),
    path(f"{_REVISION}/release", library.ReleaseView.as_view()),
    path("skills/<slug:name>/outcomes", outcomes.SkillOutcomesView.as_view()),
    path("skills/<slug:name>/suggestions", suggestions.SuggestionsView.as_view()),
    path("outcomes", outcomes.OutcomesView.as_view()),
    path("agents", agents.AgentsView.as_view()),
    path("agents/<str:agent>", agents.AgentView.as_view()),
    path("agents/<str:agent>/versions", agents.VersionsView.as_view()),
    path("canaries", canaries.CanariesView.as_view()),
    path("canaries/<uuid:canary_id>", canaries.CanaryView.as_view()),
    path("canaries/<uuid:canary_id>/promote", canaries.PromoteView.as_view()),
    path("canaries/<uuid:canary_id>/stop", canaries.StopView.as_view()),
    path("evidence", rollout.EvidenceView.as_view()),
    path("activations", rollout.ActivationsView.as_view()),
    path("activations/end", rollout.DeactivateView.as_view()),
    path("switches", switches.SwitchesView.as_view()),
    path("members", people.MembersView.as_view()),
    path("members/<int:member_id>", people.MemberView.as_view()),
    path("invitations", people.InvitationsView.as_view()),
    path("invitations/<uuid:invitation_id>", people.InvitationView.as_view()),
    path("tokens", people.TokensView.as_view()),
    path("tokens/<uuid:token_id>", people.TokenView.as_view()),
    path("audit", audit.AuditView.as_view()),
    path("webhooks", webhooks.WebhooksView.as_view()),
    path(_WEBHOOK, webhooks.WebhookView.as_view()),
    path(f"{_WEBHOOK}/test", webhooks.TestView.as_view()),
    path(f"{_WEBHOOK}/deliveries", webhooks.DeliveriesView.as_view()),
    path(f"{_WEBHOOK}/deliveries/<uuid:delivery_id>/redeliver", webhooks.RedeliverView.as_view()),
]
