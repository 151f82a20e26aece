from django.urls import include, path, re_path

from skillsplatform.api.mcp.view import McpView
from skillsplatform.api.problems import no_such_route

handler500 = "skillsplatform.serving.outage.server_error"

urlpatterns = [
    path("api/v1/", include("skillsplatform.api.urls")),
    path("mcp", McpView.as_view()),
    re_path("^api/", no_such_route),
    path("", include("skillsplatform.console.urls")),
]
