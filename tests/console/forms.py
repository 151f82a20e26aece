"""Sending a page's form as a browser without JavaScript would."""

from urllib.parse import urljoin

from tests.walks.pages import elements_in


class Form:
    """The last POST form of the page at `address`, or the last whose class or action has `mark`."""

    def __init__(self, client, address, mark=""):
        self.client, self.address = client, address
        self.page = client.get(address)
        fields = {}
        for tag, attributes in elements_in(self.page):
            if tag == "form":
                fields = {}
                action = attributes.get("action", "")
                if (
                    attributes.get("method") == "post"
                    and mark in f"{attributes.get('class')} {action}"
                ):
                    self.action, self.fields = urljoin(address, action), fields
            elif attributes.get("type") == "hidden":
                fields[attributes["name"]] = attributes.get("value", "")

    def send(self, follow=True, **typed):
        headers = {"Referer": f"http://testserver{self.address}"}
        return self.client.post(self.action, self.fields | typed, headers=headers, follow=follow)
