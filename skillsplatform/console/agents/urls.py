from django.urls import path

from skillsplatform.console.agents import editor, enabling, views

urlpatterns = [
    path("agents", views.agents, name="agents"),
    # Not under agents/, where "new" could be an agent's name.
    path("new-agent", editor.edit, name="agent_new"),
    path("agents/<slug:name>", views.agent, name="agent"),
    path("agents/<slug:name>/edit", editor.edit, name="agent_edit"),
    path("agents/<slug:name>/versions", views.versions, name="agent_versions"),
    path("skills/<slug:name>/enable", enabling.enable, name="skill_enable"),
]
