"""The Celery app. Only workers import it: a web process writes a row, and a worker finds it."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")

app = Celery("skillsplatform")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()
