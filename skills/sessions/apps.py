from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "skills.sessions"
    label = "agent_sessions"  # Django's own sign-in sessions hold the label "sessions".
