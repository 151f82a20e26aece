import os
import signal

import pytest

from tests.processes import listens, living_processes, wait_until


def background_worker(server):
    commands = server.descendants()
    living = living_processes()
    keepers = [pid for pid, command in commands.items() if "keeper.py" in command]
    return next((pid for pid in commands if living.get(pid, [0])[0] in keepers), None)


def test_a_first_start_says_how_to_make_an_admin_and_its_port_cannot_be_shared(deployment):
    server = deployment.serve()

    assert f"Serving on {server.url}" in server.output
    assert "user create you@example.com --tenant main --role admin" in server.output
    assert server.post("/api/v1/sessions", {}).status_code == 401
    second = deployment.run("serve", "--port", server.port, status=1)
    assert f"Port {server.port} is in use" in second.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_server(embedded, how):
    server = embedded.serve(workers=2)
    server.wait_for(lambda: background_worker(server))
    family = server.descendants()

    assert server.stop(how) == (0 if how == signal.SIGTERM else -how)

    wait_until(lambda: not family.keys() & living_processes().keys(), "the children to end", 30)
    assert not listens(server.port)


def test_a_background_worker_that_dies_is_replaced(embedded):
    server = embedded.serve()
    first = server.wait_for(lambda: background_worker(server))

    os.kill(first, signal.SIGKILL)

    server.wait_for(lambda: background_worker(server) not in {None, first})
