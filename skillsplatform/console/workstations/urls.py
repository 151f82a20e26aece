from django.urls import path

from skillsplatform.console.workstations import views

urlpatterns = [
    path("workstations", views.workstations, name="workstations"),
    path("workstations/<uuid:workstation_id>", views.workstation, name="workstation"),
    path(
        "skills/<slug:name>/revisions/<int:number>/workstations",
        views.holders,
        name="revision_holders",
    ),
]
