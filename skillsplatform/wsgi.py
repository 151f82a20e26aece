import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
application = get_wsgi_application()
# Import the views now, so that a process that listens is also quick to answer.
import_module(settings.ROOT_URLCONF)
