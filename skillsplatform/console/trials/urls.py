from django.urls import path

from skillsplatform.console.trials import views

urlpatterns = [
    path("proposals/<uuid:proposal_id>/try", views.start, name="proposal_try"),
    path("trials/<uuid:trial_id>", views.trial, name="trial"),
    path("trials/<uuid:trial_id>/progress", views.progress, name="trial_progress"),
    path("trials/<uuid:trial_id>/cancel", views.cancel, name="trial_cancel"),
]
