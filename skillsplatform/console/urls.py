from django.urls import include, path

from skillsplatform.console.people import home
from skillsplatform.console.workstations import activating

AREAS = [
    "inbox",
    "trials",
    "notices",
    "library",
    "agents",
    "canaries",
    "sessions",
    "scores",
    "reviews",
    "rollout",
    "outcomes",
    "connect",
    "workstations",
    "people",
    "switches",
    "audit",
]

urlpatterns = [
    path("", home.home, name="home"),
    path("activate", activating.activate, name="activate"),
    path("account/", include("skillsplatform.console.people.account_urls")),
    path("t/<slug:tenant>", home.tenant_home, name="tenant_home"),
    path("t/<slug:tenant>/", home.tenant_home),
    *(path("t/<slug:tenant>/", include(f"skillsplatform.console.{area}.urls")) for area in AREAS),
]
