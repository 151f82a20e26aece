"""The product's settings, with the floor's routes beside its own."""

from skillsplatform.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.speed.floor"
