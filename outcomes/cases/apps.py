from django.apps import AppConfig


class CasesConfig(AppConfig):
    name = "outcomes.cases"
