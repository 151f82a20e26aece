"""Settings, one module a concern. All that a deployment may change comes from the environment."""
# ruff: noqa: F403

from .api import *
from .authoring import *
from .background import *
from .core import *
from .data import *
from .mail import *
from .notices import *
from .operations import *
from .signin import *
from .trials import *
from .web import *
