"""What the backups' tests run inside a deployment, so that each step takes one process."""

import io
import json

from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

from approvals.flags.facts import examine_due
from skills.models import Text


def index_the_texts():
    """As a worker would. A search then finds nothing that the index has lost."""
    examine_due()
    assert not Text.objects.filter(indexed=False).exists()


def print_rows():
    own_to_each, dump = ["auth", "contenttypes", "skillsplatform"], io.StringIO()
    call_command("dumpdata", exclude=own_to_each, stdout=dump)
    rows = json.loads(dump.getvalue())
    print(json.dumps({f"{row['model']} {row['pk']}": row["fields"] for row in rows}))


def use(manager, runtime):
    """Search by the index and by a fact, and write rows whose ids must follow the restored ones."""
    setup_test_environment()
    admin, agent = (Client(headers={"Authorization": f"Bearer {t}"}) for t in (manager, runtime))
    for query, name in [("q=refunds+take+30", "delays"), ("fact=script", "shipping")]:
        found = admin.get(f"/api/v1/skills?{query}").json()["results"]
        assert [each["name"] for each in found] == [name]
    call_command("tenant", "create", "another", stdout=io.StringIO())
    opened = agent.post("/api/v1/sessions", {"agent": "including"}, "application/json")
    assert [entry["name"] for entry in opened.json()["catalog"]["entries"]] == ["greetings"]
