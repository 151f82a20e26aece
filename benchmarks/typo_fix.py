"""An admin's fix of one word, in Chromium, from the list of skills until it is published.

python -m benchmarks.typo_fix
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.backends import chromium
from tests.servers import Deployment

ROUNDS, KEY_MS = 7, 200
EMAIL, PASSWORD = "admin@acme.example", "a long enough password"
STEPS = "".join(f"{n}. Check part {n} of the order, and note what you find.\n" for n in range(100))
WORDS = ("recieve", "receive")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Deployment(folder) as deployment:
        fill(deployment)
        server = deployment.serve(workers=1)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=chromium(),
                args=["--disable-background-networking", "--disable-component-update"],
            )
            page = browser.new_page(base_url=f"http://127.0.0.1:{server.port}")
            page.goto("/t/acme/skills")
            page.locator("[name=login]").fill(EMAIL)
            page.locator("[name=password]").fill(PASSWORD)
            page.get_by_role("button", name="Sign in").click()
            page.wait_for_url("**/skills")
            first, *rest = [fix(page, WORDS[n % 2], WORDS[1 - n % 2]) for n in range(ROUNDS + 1)]
    print(f"On a server that has just started: {first:.1f} s")
    print(f"After that: {statistics.median(rest):.1f} s ({min(rest):.1f} to {max(rest):.1f})")


def fix(page: Page, wrong: str, right: str) -> float:
    page.goto("/t/acme/skills")
    began = time.monotonic()
    page.get_by_role("link", name="refunds").click()
    page.get_by_role("link", name="Edit").click()
    page.wait_for_load_state()
    area = page.get_by_role("textbox", name="Text of")
    at = area.input_value().index(wrong)
    area.focus()
    area.evaluate("(area, range) => area.setSelectionRange(...range)", [at, at + len(wrong)])
    page.keyboard.type(right, delay=KEY_MS)
    page.get_by_role("button", name="Review changes").click()
    page.get_by_role("button", name="Publish").click()
    page.get_by_text("Published.").wait_for()
    return time.monotonic() - began


def fill(deployment: Deployment) -> None:
    skill = Path(deployment.folder, "refunds")
    skill.mkdir()
    front_matter = "---\nname: refunds\ndescription: Refund an order.\n---\n"
    (skill / "SKILL.md").write_text(f"{front_matter}When you {WORDS[0]} a request:\n\n{STEPS}")
    deployment.run("tenant", "create", "acme")
    deployment.run("skill", "import", "--tenant=acme", skill)
    deployment.run("agent", "set", "--tenant=acme", "support", "--skill=refunds")
    admin = (EMAIL, "--tenant=acme", "--role=admin", "--password-stdin")
    deployment.run("user", "create", *admin, input=PASSWORD)


if __name__ == "__main__":
    main()
