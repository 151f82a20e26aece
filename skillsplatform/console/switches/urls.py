from django.urls import path

from skillsplatform.console.switches import views

urlpatterns = [
    path("settings", views.switches, name="switches"),
    path("skills/<slug:name>/suggestions", views.skill_suggestions, name="skill_suggestions"),
]
