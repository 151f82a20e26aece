"""What may stand in DATABASE_URL and REDIS_URL."""

import runpy
import subprocess

import pytest

from skillsplatform.settings import data
from tests.backends import Redis, program
from tests.processes import free_port


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (
            "postgres://a%40b:p%2F+@ss@db/my%20skills?sslmode=require&connect_timeout=9",
            {"USER": "a@b", "PASSWORD": "p/+@ss", "HOST": "db", "PORT": "", "NAME": "my skills"}
            | {"sslmode": "require", "connect_timeout": 9, "target_session_attrs": None},
        ),
        (
            "postgresql://one:5433,two,[::1]:5434/skills",
            {"HOST": "one,two,::1", "PORT": "5433,,5434", "target_session_attrs": "read-write"},
        ),
        ("postgres://a,b/skills?target_session_attrs=any", {"target_session_attrs": "any"}),
        ("postgres://%2Frun%2FPostgres/skills", {"HOST": "/run/Postgres"}),
        ("postgres:///skills?host=/run/postgres", {"HOST": "", "host": "/run/postgres"}),
        ("sqlite:////srv/skills.db", {"NAME": "/srv/skills.db", "transaction_mode": "IMMEDIATE"}),
    ],
)
def test_each_part_of_a_database_address_is_read(monkeypatch, url, expected):
    monkeypatch.setenv("DATABASE_URL", url)

    database = runpy.run_path(data.__file__, run_name=data.__name__)["DATABASES"]["default"]

    assert {name: (database | database["OPTIONS"]).get(name) for name in expected} == expected


class TlsRedis(Redis):
    """Its certificate is its own authority. The plain port is for the test."""

    def start(self):
        self.tls_port = free_port()
        make = "req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=redis"
        command = [program("openssl"), *make.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        options = (
            f"--bind 127.0.0.1 --port {self.port} --requirepass a;b --tls-port {self.tls_port} "
            "--tls-cert-file certificate --tls-key-file key --tls-auth-clients no"
        )
        self.launch(program("redis-server"), *options.split())


def test_a_worker_gives_its_password_only_to_a_redis_that_it_trusts(embedded, settings):
    from celery import Celery
    from kombu.exceptions import OperationalError

    from skillsplatform.celery import _broker

    def connect(url):
        settings.REDIS_URL = url
        app = Celery(set_as_current=False)
        app.add_defaults(_broker)
        with app.connection_for_write() as broker:
            return broker.ensure_connection(max_retries=0).default_channel.client.client_info()

    with TlsRedis() as redis:
        url = f"rediss://:a;b@127.0.0.1:{redis.tls_port}/3?health_check_interval=10"
        trusting = f"{url}&ssl_ca_certs={redis.folder}/certificate"

        assert connect(trusting)["db"] == connect(f"{url}&ssl_cert_reqs=none")["db"] == 3
        for untrusted in (url, trusting.replace("127.0.0.1", "localhost")):
            with pytest.raises(OperationalError, match="certificate verify failed"):
                connect(untrusted)
        refusal = embedded.run("worker", status=1, REDIS_URL=url).stderr

    assert refusal.startswith("REDIS_URL: the server's certificate is not trusted (self")
