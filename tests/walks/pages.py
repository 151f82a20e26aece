"""Reading pages as a browser would, and following their links."""

from collections import Counter, deque
from html.parser import HTMLParser
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from django.urls import resolve

from tests.walks.routes import console_routes

# Links to one route with the same query names lead to the same template.
VISITS_PER_KIND = 4


class Elements(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.found = []
        if response.get("Content-Type", "").startswith("text/html"):
            self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))

    def __iter__(self):
        return iter(self.found)


def crawl(client, values):
    """Every route that takes GET, and whatever those link to in the tenant."""
    routes = [route for route in console_routes("GET") if "provider_id" not in route.parameters]
    waiting = deque(address for route in routes for address in route.addresses(values))
    seen, visits = set(waiting), Counter()
    while waiting:
        address = waiting.popleft()
        response = client.get(address)
        yield address, response
        for _, attributes in Elements(response):
            link = urldefrag(urljoin(address, attributes.get("href") or "")).url
            if link.startswith("/t/") and link not in seen:
                seen.add(link)
                parts = urlsplit(link)
                kind = (resolve(parts.path).route, frozenset(parse_qs(parts.query)))
                visits[kind] += 1
                if visits[kind] <= VISITS_PER_KIND:
                    waiting.append(link)
