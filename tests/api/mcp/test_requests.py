"""What `/mcp` takes and refuses, below the level of a client."""

import json

import mcp
import pytest
from django.test import Client

from accounts.models import Token
from actions.revoke import revoke_token
from skillsplatform.api.mcp.view import MAX_BODY_BYTES
from tests.api.mcp.clients import MODES, Host
from tests.api.mcp.conftest import in_both_protocols
from tests.world import ok

LIST = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})


@pytest.fixture
def send(bound):
    def send(body=LIST, *, method="POST", query="", **headers):
        usual = {"Authorization": f"Bearer {bound.secret}", "Accept": "*/*"}
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        client = Client(enforce_csrf_checks=True, headers=usual | headers)
        return client.generic(method, f"/mcp{query}", body, "application/json")

    return send


def message(response, status):
    return ok(response, status)["error"]["message"]


@in_both_protocols
def test_a_wrong_or_revoked_token_is_refused_with_the_reason(live_server, host, world, protocol):
    with (
        pytest.RaisesGroup(
            pytest.RaisesExc(mcp.MCPError, match="not known"), flatten_subgroups=True
        ),
        Host.connect(f"{live_server.url}/mcp", "skp_wrong", protocol),
    ):
        pass

    host.open()
    revoke_token(actor=world.admin, token=Token.objects.get(service__name="editor"))
    assert "was revoked" in host.error(host.client.call_tool, "session_open").message
    assert "was revoked" in host.error(host.extension.list_skills).message


def test_the_address_may_end_in_a_slash(send):
    assert ok(send(query="/"))["result"] == ok(send())["result"]


def test_a_missing_token_advertises_no_oauth(send, client):
    response = send(Authorization="")
    assert "Authorization: Bearer" in message(response, 401)
    assert response["WWW-Authenticate"] == "Bearer"
    assert client.get("/.well-known/oauth-protected-resource/mcp").status_code == 404


@pytest.mark.parametrize("method", ["GET", "DELETE", "OPTIONS"])
def test_only_post_is_served(send, method):
    response = send("", method=method, Accept="text/event-stream")
    assert (response.status_code, response["Allow"]) == (405, "POST")


def test_a_request_to_listen_gets_no_stream(send):
    meta = {"protocolVersion": "2026-07-28", "clientCapabilities": {}}
    params = {
        "notifications": {"toolsListChanged": True},
        "_meta": {f"io.modelcontextprotocol/{name}": value for name, value in meta.items()},
    }
    body = {"jsonrpc": "2.0", "id": 1, "method": "subscriptions/listen", "params": params}
    response = send(json.dumps(body), MCP_Protocol_Version="2026-07-28", Mcp_Method=body["method"])
    assert message(response, 404) == "Method not found"


def test_host_and_origin_follow_the_deployments_address(send, settings):
    settings.ALLOWED_HOSTS = ["skills.example.com"]
    settings.CSRF_TRUSTED_ORIGINS = ["https://skills.example.com"]
    assert ok(send(Host="skills.example.com", Origin="https://skills.example.com"))["result"]
    assert send(Host="other.example.com").status_code == 400
    assert send(Host="skills.example.com", Origin="https://other.example.com").status_code == 403


def test_the_address_cannot_widen_a_token(send):
    assert ok(send(query="?agent=support"))["result"]
    assert "only the agent support" in message(send(query="?agent=billing"), 403)
    for agent in ("", "%00", "Support%20Bot"):
        assert "The agent in the address" in message(send(query=f"?agent={agent}"), 400)


def test_the_rate_limit_is_shared_with_the_api(send, bound, settings, monkeypatch):
    monkeypatch.setattr("skillsplatform.api.ratelimit.time", lambda: 15)
    settings.SKILLS_RATE_LIMIT = 2
    bound.open()
    assert ok(send())["result"]
    response = send()
    assert "2 requests for this minute" in message(response, 429)
    assert response["Retry-After"] == "45"


def test_the_body_is_bounded(send):
    assert ok(send(LIST.ljust(MAX_BODY_BYTES)))["result"]
    assert "limit of 1 MiB" in message(send(LIST.ljust(MAX_BODY_BYTES + 1)), 413)
    assert "Content-Length" in message(send(""), 400)


@pytest.mark.parametrize("protocol", MODES)
def test_a_broken_message_is_a_protocol_error(send, protocol):
    surrogate = {"name": "session_open", "arguments": {"agent": "\ud800"}}
    call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": surrogate})
    for body in (b"\xff\xfe", "{", "[]", "7", "[" * 100_000, f"[{LIST}]", call):
        assert message(send(body, MCP_Protocol_Version=protocol), 400)
