"""The costliest requests within each limit, and one past it, against a server with one worker.

python -m benchmarks.limits [GROUP ...]

It exits 1 if a refusal takes over a second of the worker's processor time, or the worker passes
500 MB. Some go eight at once, when it also exits 1 if a probe, an open or a quarantine takes over
two seconds, and kills a worker that passes 500 MB or five minutes. It needs Linux.
"""

import argparse
import logging
import os
import sys
import tempfile

import django
from django.test.utils import setup_test_environment

from benchmarks.limits.probe import Probe
from tests.processes import free_port
from tests.servers import Deployment


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="such as bodies, library or crowds")
    names = parser.parse_args().groups
    # Transcripts are read only where reviews are on. None is queued, so no model is asked.
    settings = {
        "SKILLS_AUTHORING": "true",
        "SKILLS_BACKGROUND_REVIEW": "true",
        "SKILLS_REVIEW_MODEL": "openai:unused",
        "SKILLS_REVIEW_BASE_URL": f"http://127.0.0.1:{free_port()}/v1",
        "SKILLS_REVIEW_API_KEY": "unused",
        "DJANGO_SETTINGS_MODULE": "skillsplatform.settings",
    }
    with tempfile.TemporaryDirectory() as folder, Deployment(folder, **settings) as deployment:
        server = deployment.serve(workers=1)
        os.environ.clear()
        os.environ.update(deployment.environment)
        django.setup()
        setup_test_environment()
        logging.disable(logging.INFO)
        from benchmarks.limits import crowds, features, inputs, large_trials
        from tests.world import World

        groups = inputs.GROUPS | features.GROUPS | large_trials.GROUPS | crowds.GROUPS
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
