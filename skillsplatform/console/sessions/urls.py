from django.urls import path

from skillsplatform.console.sessions import views

urlpatterns = [
    path("sessions", views.sessions, name="sessions"),
    path("sessions/<uuid:session_id>", views.session, name="session"),
]
