from django.apps import AppConfig


class EvidenceConfig(AppConfig):
    name = "outcomes.evidence"
