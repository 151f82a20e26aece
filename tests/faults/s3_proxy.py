"""A loopback proxy in front of the S3 server, which misbehaves on demand."""

import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class S3Proxy(ThreadingHTTPServer):
    def __init__(self, s3):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.s3_port = s3.port
        self.fault = None
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @contextmanager
    def with_fault(self, fault):
        """`fault(request)` gives the reply, or None to hang up. It may call `request.send()`."""
        self.fault = fault
        try:
            yield
        finally:
            self.fault = None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def send(self):
        upstream = HTTPConnection("127.0.0.1", self.server.s3_port, timeout=30)
        headers = {name: value for name, value in self.headers.items() if name != "Expect"}
        upstream.request(self.command, self.path, self.body, headers)
        reply = upstream.getresponse()
        return reply.status, reply.getheaders(), reply.read()

    def relay(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = (self.server.fault or _Handler.send)(self)
        self.close_connection = True
        if reply is not None:
            status, headers, body = reply
            self.send_response_only(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_HEAD = do_PUT = relay

    def log_message(self, *arguments):
        pass
