"""Steps that the tests of the admin's pages share."""

import html
import re
from dataclasses import asdict

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from skills.agents.catalog import Budgets
from tests.skills.package.samples import zip_of

MARKUP = "<img src=x onerror=alert(1)>"


def text_of(response, status=200):
    """What a person would read in the page's main part."""
    assert response.status_code == status, response.content
    main = response.content.decode().split("<main", 1)[-1]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", main)).split())


def upload(client, files, filename="skills.zip", **options):
    """The reply to an upload of `files`: bytes, or paths and contents to zip."""
    file = SimpleUploadedFile(filename, files if isinstance(files, bytes) else zip_of(files))
    return client.post("/t/acme/import", {"file": file, **options})


def editor_form(*skills, based_on, do="save", **changes):
    labels = {"model_policy": "default", "policy_profile": "default"}
    fields = {"skills": skills, "based_on": based_on, "do": do}
    return asdict(Budgets()) | labels | fields | changes


def queries_for(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)
