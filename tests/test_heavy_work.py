"""Heavy work takes turns, and holds up nothing that is urgent."""

import asyncio
import math
import threading
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from types import SimpleNamespace

from django.db import connection, transaction
from django.http import HttpResponse

from actions.apply import writing
from actions.apply.planning import plan_apply
from core import memory
from outcomes.cases.models import DraftRequest
from skills.agents.canary_rules import Split
from skills.agents.models import EnabledSkill
from skills.agents.versions import lock_agent, set_agent
from skills.references import Reference
from skills.sessions.models import Catalog, Pin
from skillsplatform import tasks
from skillsplatform.serving.bridge import LANES, LIGHT_BODY_BYTES, Bridge
from tests.processes import PATIENCE
from tests.skills.test_drafts import tree
from tests.world import race


def test_heavy_requests_take_turns_while_probes_opens_loads_and_quarantines_pass():
    release, working, most = threading.Event(), [], []

    def django(environ, start_response):
        if environ["PATH_INFO"] == "/large-package":
            memory.expect(2 * memory.LIGHT_BYTES)
        if environ["PATH_INFO"].startswith("/large"):
            working.append(environ)
            most.append(len(working))
            release.wait(PATIENCE)
            working.pop()
        start_response("200 OK", [])
        return HttpResponse()

    async def call(path, body=b""):
        async def receive():
            return {"type": "http.request", "body": body, "more_body": False}

        scope = {"method": "POST", "raw_path": path.encode(), "query_string": b"", "headers": []}
        await bridge(scope | {"server": ("here", 80), "client": None}, receive, asyncio.Queue().put)

    async def scenario():
        calls = [call("/large-body", bytes(LIGHT_BODY_BYTES + 1)) for _ in range(8)]
        heavy = asyncio.gather(*calls, *(call("/large-package") for _ in range(LANES["other"])))
        await asyncio.sleep(0)  # They take every thread that they can.
        for path in ("/healthz", "/readyz", "/t/a/skills/b/revisions/1/quarantine"):
            await call(path)
        for path in ("", "/1/load", "/1/unload"):
            await call(f"/api/v1/sessions{path}")
        await call("/api/v1/sync")
        assert len(most) <= 1
        release.set()
        await heavy

    bridge = Bridge(django)
    asyncio.run(scenario())
    assert most == [1] * (8 + LANES["other"])


def test_a_long_job_gives_up_the_turn_between_its_steps():
    def another_gets_the_turn():
        def other():
            with memory.scope():
                memory.expect(math.inf)

        thread = threading.Thread(target=other, daemon=True)
        thread.start()
        thread.join(PATIENCE)
        return not thread.is_alive()

    with memory.scope():
        with memory.scope():
            memory.expect(math.inf)
        assert another_gets_the_turn()
        memory.expect(math.inf)
        with ThreadPoolExecutor() as pool:
            assert pool.submit(memory._is_anothers_turn).result()


def test_an_agent_is_saved_while_an_apply_has_changed_its_skill(transactional_db, world):
    if connection.vendor == "postgresql":  # SQLite has one writer at a time.
        steps = threading.Barrier(2, timeout=PATIENCE)
    else:
        steps = SimpleNamespace(wait=lambda: None)
    world.add_skill("skill-0", "Do it, once.")
    world.add_skill("skill-0", "Do it, twice.")
    plan = plan_apply(actor=world.admin, tree=tree(1), force=True)

    def apply():
        with transaction.atomic():
            assert writing.carry_out(actor=world.admin, plan=plan)
            steps.wait()
            lock_agent(world.tenant, "support")

    def save():
        with transaction.atomic():
            canary = Split(Reference("skill-0", 2), 50)
            set_agent(actor=world.admin, name="support", skills=["skill-0@1"], canary=canary)
            steps.wait()

    race(apply, save)
    assert world.revision("skill-0").number == 3
    assert world.tenant.agents.get().version.canary.candidate.number == 2


def test_an_agents_list_is_stored_once_for_a_version_and_once_when_that_is_used(world):
    def stored():
        return [model.objects.count() for model in (EnabledSkill, Catalog, Pin)]

    for name in "ab":
        world.add_skill(name)
    world.enable("a", "b")
    world.enable("b", "a")
    assert stored() == [4, 0, 0]
    for _ in range(2):
        world.runtime.open()
        assert stored() == [4, 1, 2]


def test_slow_models_get_a_few_threads_of_their_own_and_none_of_the_reviews(world, monkeypatch):
    release, begun = threading.Event(), SimpleQueue()

    def slow(key):
        begun.put(threading.current_thread())
        release.wait(PATIENCE)

    monkeypatch.setattr("learning.case_drafting.work_on", slow)
    for number in range(tasks.MOST_ASIDE + 1):
        DraftRequest.objects.create(tenant=world.tenant, name=f"s{number}")
    tasks.draft_cases()
    tasks.draft_cases()
    threads = [begun.get(timeout=PATIENCE) for _ in range(tasks.MOST_ASIDE)]
    release.set()
    for thread in threads:
        thread.join()
    assert begun.empty()
