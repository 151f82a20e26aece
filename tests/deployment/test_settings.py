import re
import subprocess
import sys

import pytest

from skillsplatform.settings.environment import env
from tests.servers import ROOT, SECRET_KEY

SHARED = {
    "DATABASE_URL": "postgres://127.0.0.1/skills",
    "REDIS_URL": "redis://127.0.0.1/0",
    "SKILLS_S3_BUCKET": "skills",
    "SKILLS_DATA_DIR": "",
}


def read(deployment, expression, **environment):
    """Only the settings are imported, so nothing is connected to."""
    command = [sys.executable, "-c", f"from skillsplatform.settings import *; print({expression})"]
    environment = deployment.environment | environment
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://skills:hunter2@127.0.0.1/skills"),
        ("DATABASE_URL", "postgres://skills:hunter2#@127.0.0.1/skills"),
        ("DATABASE_URL", "postgres://skills:hunter2@127.0.0.1:port/skills"),
        ("DATABASE_URL", "postgres://skills:hunter2@127.0.0.1"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("SKILLS_S3_BUCKET", "s3://skills"),
        ("SKILLS_PUBLIC_URL", "skills.example.com"),
        ("SKILLS_PUBLIC_URL", "https://example.com/skills"),
        ("SKILLS_PUBLIC_URL", "https://admin:hunter2@example.com"),
        ("SKILLS_PUBLIC_URL", "http://[::1"),
        ("SKILLS_RATE_LIMIT", "100/min"),
        ("SKILLS_LOG_LEVEL", "loud"),
        ("SKILLS_AUTHORING", "ture"),
        ("SKILLS_DATA_DIR", "/dev/null/data"),
        ("SKILLS_DATA_DIR", "~skills-data"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(embedded, name, value):
    message = embedded.run("serve", "--port=0", status=1, **{name: value}).stderr

    assert message.startswith(name)
    assert message.count("\n") == 1
    assert "hunter2" not in message


def test_with_no_local_state_the_secret_key_must_be_given_and_is_taken_as_it_stands(embedded):
    assert "Set SKILLS_SECRET_KEY" in read(embedded, "SECRET_KEY", **SHARED).stderr
    assert read(embedded, "SECRET_KEY", **SHARED, SKILLS_SECRET_KEY="$HOME").stdout == "$HOME\n"


def test_behind_https_the_deployment_check_is_clean_and_cookies_are_secure(embedded):
    public = "https://skills.example.com"
    embedded.environment |= {"SKILLS_PUBLIC_URL": f"{public}/", "SKILLS_SECRET_KEY": SECRET_KEY}
    checked = embedded.run("check", "--deploy", "--fail-level=WARNING")
    assert "no issues" in checked.stdout
    server = embedded.serve()
    host = {"Host": "skills.example.com"}

    page = server.get(server.get("/", headers=host).headers["Location"], headers=host)

    assert "Secure" in page.headers["Set-Cookie"]
    assert page.headers["Strict-Transport-Security"].startswith("max-age=31536000")
    plain = server.get("/a?b", headers=host | {"X-Forwarded-Proto": "http"})
    assert (plain.status_code, plain.headers["Location"]) == (301, f"{public}/a?b")
    assert server.get("/", headers={"Host": "other.example.com"}).status_code == 400


def test_every_setting_is_documented():
    documented = set(re.findall(r"`([A-Z][A-Z0-9_]+)`", (ROOT / "docs/settings.md").read_text()))

    assert env.names_read - documented == set()
