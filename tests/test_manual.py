"""The links of the manual and the other pages of prose."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.migrated import ROOT

PAGES = sorted([*ROOT.glob("*.md"), ROOT / "client/README.md", *ROOT.glob("docs/**/*.md")])


def render(page):
    return MarkdownIt().enable("table").render(page.read_text())


def links_in(page):
    """Yield the file and the anchor of each relative link and image."""
    for path, anchor in re.findall(r'(?:href|src)="([^":#]*)(?:#([^"]*))?"', render(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_in(page):
    """Return the headings' anchors, as GitHub makes them."""
    headings = re.findall(r"<h\d>(.*)</h\d>", render(page))
    return {re.sub(r"<[^>]*>|[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]

    assert broken == []


def test_the_index_leads_to_every_page():
    listed = {target for target, _ in links_in(ROOT / "docs/README.md")}

    assert {ROOT / "docs/tutorial.md", *ROOT.glob("docs/*/*.md")} <= listed
