from django.apps import AppConfig


class RepositoriesConfig(AppConfig):
    name = "approvals.library.repositories"
