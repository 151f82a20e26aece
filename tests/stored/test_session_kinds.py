"""The kinds that release 0.1.0 left to be inferred are written down by a migration."""

from importlib import import_module

from django.apps import apps

from skills.rawfiles import list_skills
from skills.sessions.models import Session


def test_only_a_hosts_whole_external_id_makes_a_session_a_hosts(world):
    world.add_skill("refunds")
    world.enable("refunds")
    list_skills(actor=world.service("host", "session.write", agent="support").actor)
    host = Session.objects.get()
    lookalike, child = world.runtime.open(external_id="skills-over-mcp/mine"), world.runtime.open()
    Session.objects.filter(pk=child.id).update(parent=lookalike.id)
    Session.objects.update(kind="conversation")

    import_module("skills.sessions.migrations.0003_kinds").name_kinds(apps, None)

    kinds = {str(session.id): session.kind for session in Session.objects.all()}
    assert kinds == {str(host.id): "host", lookalike.id: "conversation", child.id: "review"}
