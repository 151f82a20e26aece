from allauth.account import views as account
from django.urls import include, path

from skillsplatform.console.people import home

AREAS = [
    "inbox",
    "notices",
    "library",
    "agents",
    "sessions",
    "reviews",
    "rollout",
    "outcomes",
    "connect",
    "people",
    "audit",
]

urlpatterns = [
    path("", home.home, name="home"),
    path("account/sign-in", account.login, name="account_login"),
    path("account/sign-out", account.logout, name="account_logout"),
    path("t/<slug:tenant>", home.tenant_home, name="tenant_home"),
    *(path("t/<slug:tenant>/", include(f"skillsplatform.console.{area}.urls")) for area in AREAS),
]
