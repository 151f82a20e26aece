import gc
import os
from importlib import import_module

import django
from django.conf import settings

from skillsplatform.serving.bodies import WholeBodyHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skillsplatform.settings")
django.setup(set_prefix=False)
application = WholeBodyHandler()

# Import the views now, so that a process that listens is also quick to answer.
import_module(settings.ROOT_URLCONF)
# All this lives as long as the process. Scanning it in each full collection stalls requests.
gc.freeze()
