import gc
import logging
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from skillsplatform.serving.connections import check_once_per_request, watch_database

# What is made from here on lives as long as the process, so no collection need scan it.
gc.disable()
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
application = get_wsgi_application()
check_once_per_request()
watch_database()
# No log line shows these, and each would be looked up for every request.
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False

# Import the API's views now, so that a process that listens is also quick to answer.
import_module(settings.ROOT_URLCONF)
gc.freeze()
gc.enable()
