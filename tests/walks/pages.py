"""Reading pages as a browser would, and following their links."""

from collections import Counter, deque
from functools import lru_cache
from html.parser import HTMLParser
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from django.urls import resolve

from tests.walks.routes import console_routes

# Links to one route with the same query names lead to the same template.
VISITS_PER_KIND = 4


def elements_in(response):
    """Each element's tag and attributes, in order."""
    is_html = response.get("Content-Type", "").startswith("text/html")
    return _parsed(response.text) if is_html else []


@lru_cache(maxsize=1)
def _parsed(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def crawl(client, values):
    """Every route that takes GET, and whatever those link to in the tenant."""
    routes = [route for route in console_routes("GET") if "provider_id" not in route.parameters]
    waiting = deque(address for route in routes for address in route.addresses(values))
    seen, visits = set(waiting), Counter()
    while waiting:
        address = waiting.popleft()
        response = client.get(address)
        yield address, response
        for _, attributes in elements_in(response):
            link = urldefrag(urljoin(address, attributes.get("href") or "")).url
            if link.startswith("/t/") and link not in seen:
                seen.add(link)
                parts = urlsplit(link)
                kind = (resolve(parts.path).route, frozenset(parse_qs(parts.query)))
                visits[kind] += 1
                if visits[kind] <= VISITS_PER_KIND:
                    waiting.append(link)
