from django.urls import path

from skillsplatform.console.canaries import approving, views

urlpatterns = [
    path("canaries/<uuid:canary_id>", views.canary, name="canary"),
    path("canaries/<uuid:canary_id>/promote", views.promote, name="canary_promote"),
    path("canaries/<uuid:canary_id>/stop", views.stop, name="canary_stop"),
    path("proposals/<uuid:proposal_id>/canary", approving.approve, name="proposal_canary"),
]
