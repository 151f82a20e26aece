"""The costliest requests within each limit, and one past it, against a server with one worker.

python -m benchmarks.limits [GROUP ...]

It exits 1 if a refusal takes over a second of the worker's processor time, or the worker passes
500 MB. Some go eight at once, when it also exits 1 if a probe, an open or a quarantine takes over
two seconds, and kills a worker that passes 500 MB or five minutes. The group `background`
holds a background worker to the same memory. It needs Linux.
"""

import argparse
import logging
import os
import sys
import tempfile

import django
from django.test.utils import setup_test_environment

from benchmarks.limits.probe import Probe
from benchmarks.limits.shapes import filled
from tests.model_servers import ModelServer, Request, Turn, call, say
from tests.servers import Deployment

SETTINGS = {"DJANGO_SETTINGS_MODULE": "skillsplatform.settings"}


class WordyModel(ModelServer):
    """It loads the skill that a prompt names, and then gives the longest answer that is kept."""

    def next_turn(self, request: Request) -> Turn:
        if "skill_load" in request.tools and not request.results:
            return call("skill_load", name=request.prompt.split()[0])
        return say(filled(100_000, "no "))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="such as bodies, library or crowds")
    names = parser.parse_args().groups
    with (
        tempfile.TemporaryDirectory() as folder,
        WordyModel() as model,
        Deployment(folder, **model.review_settings(), **SETTINGS) as deployment,
    ):
        server = deployment.serve(workers=1)
        os.environ.clear()
        os.environ.update(deployment.environment)
        django.setup()
        setup_test_environment()
        logging.disable(logging.INFO)
        from benchmarks.limits import background, crowds, features, inputs, large_trials
        from tests.world import World

        groups = inputs.GROUPS | features.GROUPS | large_trials.GROUPS | crowds.GROUPS
        groups |= background.GROUPS
        if not set(names) <= set(groups):
            parser.error(f"the groups are {', '.join(groups)}")
        probe = Probe(server, World())
        print(f"{'':<52}{'Wall':>7}{'CPU':>8}{'Before':>9}{'Peak':>8}")
        for name in names or groups:
            groups[name](probe)
    print(probe.summary())
    return int(any(each.fails for each in probe.measures))


if __name__ == "__main__":
    sys.exit(main())
