from django.apps import AppConfig


class UploadsConfig(AppConfig):
    name = "approvals.library.uploads"
