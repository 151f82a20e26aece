"""`/mcp`: an API view, so that it has the API's token check and limits."""

from dataclasses import replace

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from accounts.actors import Actor
from accounts.models import Via
from core.refusals import Refusal, require_name
from skillsplatform.api.base import View
from skillsplatform.api.fields import require_size
from skillsplatform.api.problems import as_refusal, problem

MAX_BODY_BYTES = 1024 * 1024
INVALID_REQUEST = -32600


class McpView(View):
    # A GET asks for a stream of events, which would hold a thread. 405 says that there is none.
    http_method_names = ["post"]
    schema = None

    def post(self, request: Request) -> HttpResponse:
        require_size(request, MAX_BODY_BYTES)
        if not request.body:
            raise Refusal("invalid_request", "Send one JSON-RPC message, with a Content-Length.")
        actor = _for_agent(replace(self.actor, via=Via.MCP), request.query_params.get("agent"))

        from skillsplatform.api.mcp.server import answer

        return answer(actor, request.headers, request.body)

    def handle_exception(self, exc: Exception) -> HttpResponse:  # type: ignore[override]
        """The API's status and headers, with the kind of body that MCP clients show to people."""
        refusal = as_refusal(exc)
        error = {"code": INVALID_REQUEST, "message": refusal.detail, "data": {"code": refusal.code}}
        response = problem(refusal)
        response.content = orjson.dumps({"jsonrpc": "2.0", "id": None, "error": error})
        response["Content-Type"] = "application/json"
        return response


def _for_agent(actor: Actor, agent: str | None) -> Actor:
    """The address can narrow a token to one agent. It can never widen one."""
    if agent is None:
        return actor
    require_name("The agent in the address", agent)
    if actor.bound_agent not in {"", agent}:
        raise Refusal("scope_missing", f"This token serves only the agent {actor.bound_agent}.")
    return replace(actor, bound_agent=agent)
