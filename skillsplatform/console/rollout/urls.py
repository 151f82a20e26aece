from django.urls import path

from skillsplatform.console.rollout import trying, views

urlpatterns = [
    path("rollout", views.rollout, name="rollout"),
    path("rollout/add", views.add_evidence, name="evidence_add"),
    path("rollout/agents/<slug:name>", trying.run_cases, name="evidence_run"),
    path("rollout/agents/<slug:name>/declare", trying.declare_model, name="evidence_declare"),
    path("rollout/<int:number>", views.evidence, name="evidence"),
    path("rollout/<int:number>/pairs", views.pairs, name="evidence_pairs"),
    path("rollout/<int:number>/activate", views.activate, name="evidence_activate"),
    path("rollout/<int:number>/deactivate", views.deactivate, name="evidence_deactivate"),
]
