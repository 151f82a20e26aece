"""What can be held true of the Dockerfile and the compose file without a container engine."""

import json
import re
import subprocess
import sys

import yaml
from django.core.management import load_command_class

from skillsplatform.settings.environment import names_read
from tests.servers import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def instruction(pattern):
    return json.loads(re.search(rf"^{pattern} (\[.*)$", DOCKERFILE, re.MULTILINE)[1])


def parse(name, *arguments):
    parser = load_command_class("skillsplatform", name).create_parser("skillsplatform", name)
    return parser.parse_args(arguments)


def test_the_containers_use_real_commands_settings_and_ports():
    serve = parse(*instruction("CMD"))

    assert f"EXPOSE {serve.port}\n" in DOCKERFILE
    assert SERVICES["web"]["ports"] == [f"127.0.0.1:8000:{serve.port}"]
    assert parse(*SERVICES["worker"]["command"]).concurrency > 0
    assert SERVICES["web"]["environment"].keys() <= names_read


def test_the_images_health_check_follows_the_server(embedded):
    server = embedded.serve()
    _, flag, script = instruction("HEALTHCHECK .* CMD")
    check = [sys.executable, flag, script.replace("8000", str(server.port))]

    assert subprocess.run(check).returncode == 0
    server.stop()
    assert subprocess.run(check, capture_output=True).returncode == 1
