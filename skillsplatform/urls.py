from django.urls import URLResolver, include, path, re_path
from django.urls.resolvers import RoutePattern

from skillsplatform.api.mcp.view import McpView
from skillsplatform.api.problems import no_such_route

handler500 = "skillsplatform.serving.middleware.server_error"

urlpatterns = [
    path("api/v1/", include("skillsplatform.api.urls")),
    path("mcp", McpView.as_view()),
    path("mcp/", McpView.as_view()),
    re_path("^/*api/", no_such_route),
    # Unlike `include`, this imports on first use: a worker that serves only the API saves 12 MB.
    URLResolver(RoutePattern(""), "skillsplatform.console.urls"),
]
