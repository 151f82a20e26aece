"""A loopback proxy in front of the live server, which spoils the replies that it is told to."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2

LOSE = "the server acts, and its reply is lost"
HANG = "no reply comes"


class Relay(ThreadingHTTPServer):
    """Each request takes the next of `faults`: LOSE, HANG, or (status, headers, body)."""

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream = httpx2.Client(base_url=upstream)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = []
        self.bodies = []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *details):
        self.closing.set()
        self.shutdown()
        self.server_close()
        self.upstream.close()


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.bodies.append(body)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if fault == HANG:
            self.server.closing.wait()
        elif isinstance(fault, tuple):
            self.answer(*fault)
        else:
            headers = {name: self.headers[name] for name in ("Authorization", "Content-Type")}
            reply = self.server.upstream.request(
                self.command, self.path, content=body, headers=headers
            )
            if fault != LOSE:
                self.answer(reply.status_code, {}, reply.content)

    do_GET = do_POST = do_PUT = do_DELETE = relay

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass
