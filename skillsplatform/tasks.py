"""Periodic housekeeping of the project's own."""

from celery import shared_task
from django.core.management import call_command


@shared_task
def clear_sign_ins() -> None:
    call_command("clearsessions")
