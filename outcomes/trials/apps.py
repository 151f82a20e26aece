from django.apps import AppConfig


class TrialsConfig(AppConfig):
    name = "outcomes.trials"
