"""The skill editor, as a browser without JavaScript would send it."""

import html
import re

from tests.walks.pages import elements_in

_TEXTAREA = re.compile(r'<textarea[^>]* name="text"[^>]*>\n(.*?)</textarea>', re.DOTALL)


class Editor:
    def __init__(self, client, address):
        self.client, self.address = client, address
        self.show(client.get(address))

    def show(self, page):
        self.page, self.fields = page, {}
        for tag, each in elements_in(page):
            unticked = each.get("type") in {"checkbox", "file"} and "checked" not in each
            if tag == "input" and not unticked:
                self.fields[each["name"]] = each.get("value", "")
        if area := _TEXTAREA.search(page.text):
            self.fields["text"] = re.sub(r"\r\n?", "\n", html.unescape(area[1]))

    @property
    def text(self):
        return self.fields["text"]

    @property
    def words(self):
        """What the page says, apart from its text area."""
        bare = re.sub(r"<[^>]*>", "", _TEXTAREA.sub("", self.page.text))
        return " ".join(html.unescape(bare).split())

    def replace(self, old, new):
        assert old in self.text
        self.fields["text"] = self.text.replace(old, new)
        return self

    def press(self, do="", headers=None, **typed):
        """A field given as None is unticked."""
        sent = {k: v for k, v in (self.fields | typed).items() if v is not None} | {"do": do}
        if "text" in sent:
            sent["text"] = sent["text"].replace("\n", "\r\n")
        origin = "http://testserver"
        headers = {"Origin": origin, "Referer": origin + self.address} | (headers or {})
        self.show(self.client.post(self.address, sent, headers=headers, follow=True))
        return self

    def send(self, do="publish", **typed):
        return self.press("changes").press(do, **typed)
