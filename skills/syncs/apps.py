from django.apps import AppConfig


class SyncsConfig(AppConfig):
    name = "skills.syncs"
