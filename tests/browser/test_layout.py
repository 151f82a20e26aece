"""Pages as a browser lays them out on a laptop and on a phone."""

from urllib.parse import urlsplit

from django.urls import resolve

from accounts.members import vouched_account
from skillsplatform.demo.fill import ADMIN, TENANT, fill
from tests.browser.conftest import assert_accessible
from tests.console.conftest import signed_in
from tests.world import ok

# Hashes, addresses and source may break anywhere. A word that is this short never needs to.
SPLIT_WORDS = """() => {
  const split = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest("pre, .diff-lines, .mono, .visually-hidden")) continue;
    for (const word of text.data.matchAll(/(?<!\\S)[A-Za-z.,@]{3,21}(?!\\S)/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) split.push(word[0]);
    }
  }
  return split;
}"""
DOWNLOADS = {
    "audit_export",
    "cases_download",
    "evidence_pairs",
    "facts_export",
    "revision_download",
}


def one_of_each_page(page):
    """Follows links, and leaves the browser on each kind of page in turn."""
    waiting, seen = [f"/t/{TENANT}/inbox"], set(DOWNLOADS)
    while waiting:
        address = waiting.pop(0)
        if (name := resolve(urlsplit(address).path).url_name) not in seen:
            seen.add(name)
            page.goto(address)
            yield name
            waiting += page.locator('a[href^="/t/"]').evaluate_all("all => all.map(a => a.href)")


def test_each_page_is_accessible_and_fits_without_splitting_words(page, live_server, settings):
    settings.SKILLS_AUTHORING = True
    fill("a long enough password")
    cookie = settings.SESSION_COOKIE_NAME
    value = signed_in(vouched_account(ADMIN)).cookies[cookie].value
    page.context.add_cookies([{"name": cookie, "value": value, "url": live_server.url}])

    faults, visited = [], []
    for name in one_of_each_page(page):
        visited.append(name)
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            faults += [(name, width, word) for word in page.evaluate(SPLIT_WORDS)]
            if page.evaluate("document.documentElement.scrollWidth") > width:
                faults.append((name, width, "scrolls sideways"))
        assert_accessible(page)

    assert {"inbox", "proposal", "agent_edit", "evidence", "service_token_new"} <= set(visited)
    assert not faults, str(faults)


def test_the_longest_names_do_not_widen_a_page(world, sign_in):
    agent, skill = "a" * 64, "s" * 64
    world.add_agent_skill(skill)
    world.enable(skill, agent=agent)
    ok(world.runtime.open(agent).create("n" * 64), 202)
    page = sign_in()
    for address in ("inbox", "skills", f"skills/{skill}", f"agents/{agent}", "sessions"):
        page.goto(f"/t/acme/{address}")
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") == width, address
