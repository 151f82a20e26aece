import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from skillsplatform.settings.environment import names_read
from tests.servers import ROOT, SECRET_KEY

SHARED = {
    "DATABASE_URL": "postgres://127.0.0.1/skills",
    "REDIS_URL": "redis://127.0.0.1/0",
    "SKILLS_S3_BUCKET": "skills",
    "SKILLS_DATA_DIR": "",
}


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
def test_a_wrong_setting_is_named_in_one_line(read_settings, name, value):
    with pytest.raises(ImproperlyConfigured, match=rf"^{name}.*\Z") as raised:
        read_settings(**{name: value})

    assert "hunter2" not in str(raised.value)


def test_that_line_is_all_that_a_command_prints(embedded):
    wrong = {"DATABASE_URL": "mysql://skills:hunter2@127.0.0.1/skills"}

    message = embedded.run("serve", "--port=0", status=1, **wrong).stderr

    assert re.fullmatch(r"DATABASE_URL.*\n", message)
    assert "hunter2" not in message


def test_with_no_local_state_the_secret_key_must_be_given_and_is_taken_as_it_stands(read_settings):
    with pytest.raises(ImproperlyConfigured, match="Set SKILLS_SECRET_KEY"):
        read_settings(**SHARED)

    assert read_settings(**SHARED, SKILLS_SECRET_KEY="$HOME").SECRET_KEY == "$HOME"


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
    manual = (ROOT / "docs/reference/settings.md").read_text()
    documented = set(re.findall(r"`([A-Z][A-Z0-9_]+)`", manual))

    assert names_read - documented == set()
