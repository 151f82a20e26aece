"""Settings, one module a concern. All that a deployment may change comes from the environment."""
# ruff: noqa: F403

from .background import *
from .core import *
from .data import *
from .integrations import *
from .signin import *
from .web import *
