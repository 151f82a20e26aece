from django.urls import path

from skillsplatform.console.connect import views

urlpatterns = [
    path("connect", views.connect, name="connect"),
    path("agents/<slug:name>/untrusted-over-mcp", views.switch_untrusted, name="agent_untrusted"),
]
