"""Real worker processes, on this test's database and a real Redis."""

import re
import subprocess
import sys

import pytest
from celery import Celery
from redis import Redis as RedisClient

from approvals.models import Proposal
from learning.reviews.models import Review
from skillsplatform.models import PeriodicJob
from skillsplatform.tasks import SCHEDULE, review_run
from tests.approvals.reviews.reviewer import COMPLETED, create, create_and_go_on, make_due
from tests.backends import Redis
from tests.model_servers import KEY, hang, say
from tests.processes import wait_until
from tests.servers import ROOT
from tests.world import ok


def rewording_model():
    """Proposes once in each conversation, and never the same thing twice."""
    names = (f"idea-{number}" for number in range(100))
    return lambda request: say("Done.") if request.results else create(next(names))


def all_finished():
    return not Review.objects.filter(finished_at=None).exists()


def assert_each_ended_once(world):
    reviews = Review.objects.all()
    assert {review.status for review in reviews} == {"proposed"}
    assert [review.session.proposals.count() for review in reviews] == [1] * len(reviews)
    assert len(world.events("review.finished")) == Proposal.objects.count() == len(reviews)


@pytest.mark.database
def test_a_killed_workers_reviews_are_finished_by_the_next(
    world, reviewer, redis, shared, settings
):
    server = reviewer.server
    server.script(create_and_go_on("before-the-kill"), hang())
    proposed = reviewer.queue()
    first = shared.worker(**redis.environment)
    first.wait_for(lambda: len(server.requests) == 3)
    waiting = reviewer.queue()
    first.wait_for(lambda: len(server.requests) == 4)
    first.kill()

    server.script(rewording_model())
    make_due()
    second = shared.worker(**redis.environment)
    second.wait_for(all_finished)

    assert_each_ended_once(world)
    attempts = dict(Review.objects.values_list("id", "attempts"))
    assert attempts == {proposed.id: 1, waiting.id: 2}
    jobs = [task for task, job in SCHEDULE.items() if job.seconds >= 60]
    second.wait_for(lambda: PeriodicJob.objects.count() == len(jobs))
    assert second.stop() == 0
    assert "Traceback" not in first.output + second.output
    assert KEY not in first.output + second.output


def test_a_worker_outlasts_its_redis_being_a_replica(world, reviewer, redis, shared):
    reviewer.server.script(rewording_model())
    reviewer.queue()
    worker = shared.worker(**redis.environment)
    worker.wait_for(all_finished)

    with Redis() as new_primary, RedisClient.from_url(redis.url) as old:
        old.replicaof("127.0.0.1", new_primary.port)
        reviewer.queue()
        worker.wait_for("Reviews wait until the broker is back")
        worker.wait_for("Connection to broker lost")
        old.replicaof("NO", "ONE")
    Review.objects.update(woken_at=None)
    worker.wait_for(all_finished)
    assert_each_ended_once(world)


@pytest.mark.database
def test_a_repeated_message_and_a_redis_outage_each_give_one_review(world, reviewer, redis, shared):
    reviewer.server.script(rewording_model())
    review = reviewer.queue()
    with Celery(broker=redis.url, set_as_current=False, fixups=[]) as sender:
        for _ in range(2):
            sender.send_task(review_run.name, [str(review.id)], queue="skillsplatform")
    worker = shared.worker(**redis.environment)
    worker.wait_for(all_finished)
    assert len(reviewer.server.requests) == 2

    with redis.stopped():
        reviewer.queue()
        worker.wait_for("Reviews wait until the broker is back")
    Review.objects.update(woken_at=None)  # Spares the wait before the message is sent again.
    worker.wait_for(all_finished)
    assert_each_ended_once(world)


def test_a_report_is_answered_while_redis_hangs(world, redis, shared):
    path = f"/api/v1{world.runtime.open().path}/runs/run-1"
    server = shared.serve(**redis.environment)
    with redis.frozen():
        reply = server.request("PUT", path, COMPLETED, token=world.runtime.secret)
    assert ok(reply)["review"] == "queued"


def test_the_manuals_example_is_reviewed_by_serve_alone(reviewer, shared):
    manual = (ROOT / "docs/tasks/improve-skills.md").read_text()
    [example] = [block for block in re.findall(r"```sh\n(.*?)```", manual, re.S) if "curl" in block]
    reviewer.server.script(create("refund-split-payment"), say("Done."))
    server = shared.serve()
    command = f'skillsplatform() {{ "{sys.executable}" manage.py "$@"; }}\n'
    script = command + example.replace("http://127.0.0.1:8000", server.url)

    output = subprocess.check_output(["sh", "-ec", script], env=shared.environment, cwd=ROOT)

    assert b'"review":"queued"' in output
    wait_until(all_finished)
    assert Proposal.objects.get().tenant.slug == "trial"
    assert '["tool error","refund","amount exceeds charge"]' in reviewer.prompt


def test_a_web_process_loads_neither_celery_nor_a_model_client(embedded, model_server):
    program = (
        "import sys, skillsplatform.wsgi, skillsplatform.urls; "
        "print(sys.modules.keys() & {'celery', 'kombu', 'pydantic_ai', 'openai', 'anthropic'})"
    )
    environment = embedded.environment | model_server.review_settings()
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, cwd=ROOT)
    assert output == b"set()\n"


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"SKILLS_AUTHORING": "false"}, "SKILLS_AUTHORING=true"),
        ({"SKILLS_REVIEW_MODEL": ""}, "Set SKILLS_REVIEW_MODEL"),
        ({"SKILLS_REVIEW_MODEL": "llama3:8b"}, "openai:NAME"),
        ({"SKILLS_REVIEW_BASE_URL": "localhost:11434"}, "SKILLS_REVIEW_BASE_URL must"),
        ({"SKILLS_REVIEW_BASE_URL": "", "SKILLS_REVIEW_API_KEY": ""}, "Set SKILLS_REVIEW_API_KEY"),
        ({"SKILLS_REVIEW_API_KEY": f"“{KEY}”"}, "Copy it again"),
    ],
)
def test_reviews_that_could_not_run_stop_start_up(embedded, model_server, wrong, named):
    result = embedded.run("worker", status=1, **model_server.review_settings() | wrong)
    assert named in result.stderr
    assert KEY not in result.stderr
