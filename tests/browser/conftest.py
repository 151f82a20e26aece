"""Chromium against a live server. Any console error or policy violation fails the test."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.core.cache import cache
from playwright.sync_api import sync_playwright

from accounts.models import Role
from tests.backends import chromium
from tests.console.conftest import signed_in

CUT_OFF = ("ERR_INTERNET_DISCONNECTED", "htmx:afterRequest", "htmx:sendError", "htmx:sendAbort")


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, so it lasts for one module only."""
    program = chromium()
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django takes that loop for async code, though the tests never run inside it.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        flags = [
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
        ]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def open_page(browser, live_server, transactional_db):
    """Opens a page in a browser context of its own, with Playwright's context options."""
    contexts, errors = [], []

    def note(message):
        # A refusal's status is logged as an error too, and a test may well ask for one.
        refusal = "status of 4" in message.text and "/static/" not in message.location["url"]
        refusal = refusal or "Response Status Error Code 403" in message.text  # From htmx.
        # So is a failed request, and a test may cut the network. htmx then logs its own.
        cut = any(sign in message.text for sign in CUT_OFF)
        if message.type == "error" and not (refusal or cut):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        contexts.append(browser.new_context(base_url=live_server.url, **options))
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    cache.clear()
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def sign_in(page, world, live_server):
    """Gives a page the session of one of the world's members."""

    def sign_in(role=Role.ADMIN, page=page):
        name = settings.SESSION_COOKIE_NAME
        value = signed_in(world.members[role].user).cookies[name].value
        page.context.add_cookies([{"name": name, "value": value, "url": live_server.url}])
        return page

    return sign_in


def slow_down(page, latency_ms=400):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", unlimited | {"latency": latency_ms})


def settle(page):
    """Wait until the page's buttons take presses. A click waits by itself, and a key does not."""
    while page.evaluate("document.getAnimations().some(a => a.animationName === 'settling')"):
        page.wait_for_timeout(100)


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    serious = [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]
    assert serious == [], page.url
