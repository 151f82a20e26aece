from django.urls import include, path, re_path

from skillsplatform.api.problems import no_such_route

urlpatterns = [
    path("api/v1/", include("skillsplatform.api.urls")),
    re_path("^api/", no_such_route),
    path("", include("skillsplatform.console.urls")),
]
