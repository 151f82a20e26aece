"""A mail server and a webhook on loopback, which keep what they are sent."""

import email
import email.policy
import json
import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address
from socketserver import StreamRequestHandler, ThreadingTCPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class _Smtp(StreamRequestHandler):
    def handle(self):
        if self.server.refusing:
            self.wfile.write(b"421 busy\r\n")
            return
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                message = email.message_from_bytes(data, policy=email.policy.default)
                self.server.messages.append(message)
            self.wfile.write(b"250 ok\r\n")


@contextmanager
def running(server):
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def mail_server():
    server = ThreadingTCPServer(("127.0.0.1", 0), _Smtp)
    server.messages, server.refusing = [], False
    port = server.server_address[1]
    server.address = f"mailto://127.0.0.1:{port}?from=skills@example.com&to=inbox-7f3@example.com"
    return running(server)


class _Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append(json.loads(body))
        self.server.requests.append((body, dict(self.headers)))
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", "2")
        self.end_headers()
        self.wfile.write(b"ok")


def webhook_server(pem=None):
    """With `pem` it speaks TLS, and writes its key and certificate there for a client to trust."""
    server = HTTPServer(("127.0.0.1", 0), _Webhook)
    if pem:
        server.socket = _self_signed(pem).wrap_socket(server.socket, server_side=True)
    server.posts, server.requests, server.status, server.retry_after = [], [], 200, ""
    server.url = f"{'https' if pem else 'http'}://127.0.0.1:{server.server_port}/events"
    server.answering = threading.Event()
    server.answering.set()
    return running(server)


def _self_signed(pem):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, hour = x509.Name.from_rfc4514_string("CN=webhook"), timedelta(hours=1)
    loopback = x509.SubjectAlternativeName(
        [x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("hooks.test")]
    )
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - hour, now + hour)
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
    )
    text = serialization.Encoding.PEM
    secret = key.private_bytes(
        text, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    pem.write_bytes(certificate.public_bytes(text) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    return context
