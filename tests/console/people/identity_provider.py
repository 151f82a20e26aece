"""An OpenID Connect provider on loopback, which signs in whoever `claims` describes."""

import hashlib
import json
import runpy
import threading
import time
from base64 import b64encode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import pytest

CLIENT_ID, SECRET = "console", "a client secret for loopback tests only"


def configure(settings, **environment):
    """Read the product's own settings module under these variables."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(f"SKILLS_OIDC_{name}", value)
        read = runpy.run_module("skillsplatform.settings.signin")
    settings.SOCIALACCOUNT_PROVIDERS = read["SOCIALACCOUNT_PROVIDERS"]
    settings.SKILLS_OIDC_GROUPS_CLAIM = read["SKILLS_OIDC_GROUPS_CLAIM"]


@contextmanager
def identity_provider(settings, **environment):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.claims = {"sub": "1", "email": "operator@acme.example", "email_verified": True}
        server.audience = CLIENT_ID
        server.down = False
        server.userinfo = None  # If set, the only claims that the user info has.
        server.endpoints = ["authorization", "token", "userinfo"]
        server.basic = None  # If set, the secret as it must stand in the header.
        server.token_reply = None
        credentials = {"ISSUER": server.url, "CLIENT_ID": CLIENT_ID, "CLIENT_SECRET": SECRET}
        configure(settings, **credentials | environment)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        if server.down:
            self.reply(503)
        elif address.path == "/authorization":
            server.challenge = query["code_challenge"]
            answer = urlencode({"code": "granted", "state": query["state"]})
            self.reply(302, Location=f"{query['redirect_uri']}?{answer}")
        elif address.path == "/userinfo":
            self.reply(200, server.userinfo or server.claims)
        else:
            endpoints = {f"{name}_endpoint": f"{server.url}/{name}" for name in server.endpoints}
            self.reply(200, {"issuer": server.url, "jwks_uri": f"{server.url}/keys", **endpoints})

    def do_POST(self):
        server = self.server
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        proof = urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        known = form.get("client_secret") == SECRET
        if server.basic:
            pair = b64encode(f"{CLIENT_ID}:{server.basic}".encode()).decode()
            known = self.headers["Authorization"] == f"Basic {pair}"
        if server.token_reply:
            return self.reply(*server.token_reply)
        if not known or proof.decode().rstrip("=") != server.challenge:
            return self.reply(401, {"error": "invalid_client"})
        claims = {"iss": server.url, "aud": server.audience, "exp": int(time.time()) + 60}
        id_token = jwt.encode(server.claims | claims, SECRET)
        return self.reply(200, {"access_token": "access", "id_token": id_token})

    def reply(self, status, body=None, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
