"""The web server as `serve` configures it, in this process and with less patience."""

import json
import socket
import threading
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPResponse

import pytest
import uvicorn
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import path

from skillsplatform.serving import bridge, server
from skillsplatform.serving.bridge import LANES, Bridge
from skillsplatform.serving.server import Address, configured
from tests.processes import PATIENCE, wait_until

DOWNLOAD_BYTES = 12 * 2**20
POST = b"POST /echo HTTP/1.1\r\nHost: localhost\r\n"
GET = b"GET /download HTTP/1.1\r\nHost: localhost\r\n\r\n"
UNFINISHED = [
    b"",
    POST,
    POST + b"Content-Length: 1000\r\n\r\n{",
    POST + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n",
    POST + b"Content-Length: 999999999\r\n\r\n{",
    POST + b"\r\n" + POST + b"Content-Length: 1000\r\n\r\n{",
]


def echo(request):
    time.sleep(float(request.GET.get("pause", 0)))
    return HttpResponse(request.body)


def facts(request, name):
    given = {"name": name, "query": request.GET["q"], "cookies": request.COOKIES}
    reply = JsonResponse(given | {"via": request.headers["X-Forwarded-For"]})
    reply.set_cookie("a", "1")
    reply.set_cookie("b", "2")
    return reply


urlpatterns = [
    path("echo", echo),
    path("facts/<name>", facts),
    path("download", lambda _: StreamingHttpResponse([bytes(DOWNLOAD_BYTES // 12)] * 12)),
]


class Site(ExitStack):
    def start(self):
        address = Address.claim("127.0.0.1", 0)
        self.where = address.reachable
        self.server = uvicorn.Server(configured(lambda: Bridge(WSGIHandler()), workers=1))
        thread = threading.Thread(target=self.server.run, args=[[address.listener]])
        thread.start()
        self.callback(thread.join)
        self.callback(setattr, self.server, "should_exit", True)
        assert self.ask("GET", "/healthz").status == 200

    def call(self, sent):
        caller = self.enter_context(socket.create_connection(self.where, PATIENCE))
        caller.sendall(sent)
        return caller

    def ask(self, *request):
        with closing(HTTPConnection(*self.where, timeout=PATIENCE)) as connection:
            connection.request(*request)
            reply = connection.getresponse()
            reply.body = reply.read()
            return reply

    @property
    def callers(self):
        return len(self.server.server_state.connections)


def reply_to(caller):
    reply = HTTPResponse(caller)
    reply.begin()
    return reply


@pytest.fixture
def site(db, settings):
    settings.ROOT_URLCONF = __name__
    settings.MIDDLEWARE = settings.MIDDLEWARE[:1]
    with Site() as site:
        yield site


def test_stalled_senders_and_readers_hold_up_nobody(site, monkeypatch):
    monkeypatch.setattr(server, "STALL_SECONDS", 10 * PATIENCE)
    site.start()
    for sent in UNFINISHED * 34:
        site.call(sent)
    downloads = [reply_to(site.call(GET)) for _ in range(2 * LANES["other"])]

    assert site.ask("GET", "/healthz").status == 200
    assert site.ask("POST", "/echo", b"mine").body == b"mine"
    assert site.callers >= 204 + len(downloads)
    assert [len(download.read()) for download in downloads] == [DOWNLOAD_BYTES] * len(downloads)


def test_those_who_stall_or_drip_are_dropped_and_leave_nothing_held(site, monkeypatch, caplog):
    monkeypatch.setattr(server, "STALL_SECONDS", 0.5)
    site.start()
    for sent in [*UNFINISHED, GET]:
        site.call(sent)
    dripping = [site.call(POST + b"X-Long: "), site.call(POST + b"Content-Length: 99999\r\n\r\n")]
    assert site.ask("GET", "/healthz").status == 200

    def all_dropped():
        for caller in dripping:
            with suppress(OSError):
                caller.sendall(b"x")
        return not site.callers and not site.server.server_state.tasks

    wait_until(all_dropped)
    assert bridge.Body._all_held == 0
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_steady_sender_a_slow_answer_and_an_idle_connection_are_not_stalls(site, monkeypatch):
    monkeypatch.setattr(server, "STALL_SECONDS", 1)
    site.start()
    idle = site.call(POST + b"\r\n")
    reply_to(idle).read()
    waiting = site.call(b"GET /echo?pause=1.5 HTTP/1.1\r\nHost: localhost\r\n\r\n")

    def steadily():
        for _ in range(15):
            time.sleep(0.1)
            yield bytes(1024)

    assert len(site.ask("POST", "/echo", steadily()).body) == 15 * 1024
    idle.sendall(POST + b"\r\n")
    assert reply_to(waiting).status == reply_to(idle).status == 200


@pytest.mark.parametrize("start", [POST, POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n"])
def test_endless_headers_are_refused(site, start):
    site.start()

    reply = reply_to(site.call(start + b"X-Long: " + b"x" * server.MAX_HEADER_BYTES))

    assert (reply.status, reply.read()) == (400, b"The headers are over 64 KiB.")


def test_large_bodies_wait_when_others_have_taken_the_room(site, monkeypatch):
    monkeypatch.setattr(bridge, "ROOM_BYTES", 2**20)
    site.start()
    first = site.call(POST + b"Content-Length: 2000000\r\n\r\n" + bytes(2**20))
    wait_until(lambda: bridge.Body._all_held == 2**20)

    refusal = site.ask("POST", "/echo", bytes(2**19))

    assert (refusal.status, refusal.headers["Retry-After"]) == (503, "2")
    assert site.ask("POST", "/echo", b"small").body == b"small"
    first.close()
    wait_until(lambda: site.ask("POST", "/echo", bytes(2**19)).body == bytes(2**19))


def test_an_offer_of_http2_is_declined_and_the_body_kept(site):
    site.start()
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}

    assert site.ask("POST", "/echo", b"\r\nUpgrade: me", offer).body == b"\r\nUpgrade: me"


def test_django_gets_the_request_as_it_was_sent(site):
    site.start()
    caller = site.call(
        b"GET /facts/%C3%BC%2541?q=%C3%A9 HTTP/1.1\r\nHost: localhost\r\nCookie: a=1\r\n"
        b"Cookie: b=2\r\nX-Forwarded-For: a\r\nX-Forwarded-For: b\r\nX_Forwarded_For: c\r\n\r\n"
    )

    reply = reply_to(caller)

    assert reply.headers.get_all("Set-Cookie") == ["a=1; Path=/", "b=2; Path=/"]
    assert json.load(reply) == {
        "name": "ü%41",
        "query": "é",
        "cookies": {"a": "1", "b": "2"},
        "via": "a,b",
    }
