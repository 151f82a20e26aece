import re
import time

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.core.cache import cache

from tests.world import PASSWORD


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


def sign_in(client, email, password=PASSWORD, **options):
    return client.post("/account/sign-in", {"login": email, "password": password}, **options)


def code(secret, steps_ahead=0):
    return format_hotp_value(hotp_value(secret, int(time.time()) // 30 + steps_ahead))


def who(client):
    """The id of the account that the client is signed in to."""
    return client.session.get("_auth_user_id")


def invite(admin, email, role="operator", tenant="acme"):
    page = admin.post(f"/t/{tenant}/members/invite", {"email": email, "role": role})
    return re.search(r"/account/join/[\w-]+", page.text)[0]


def join(client, link, password=PASSWORD):
    return client.post(link, {"password": password, "again": password})
