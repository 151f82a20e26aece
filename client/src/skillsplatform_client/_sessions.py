"""The flows of a client and its sessions, and the trust that a session's context has earned."""

import logging
import math
import os
import re
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar
from uuid import uuid4

from ._api import Api, DiskWork, Flow, Pause, http_options, route
from ._errors import Refused
from ._packages import install, unpack
from ._shapes import (
    LOAD_TOOL,
    MANAGE_TOOL,
    Approval,
    Catalog,
    Entry,
    Load,
    McpPrompt,
    Score,
    Tool,
    read,
    read_approval,
)

USER = "user"
UNTRUSTED = "external_untrusted"
# A skill that another session loaded, which this session's server therefore cannot judge.
EARLIER_SKILL = "earlier_skill"

_UNTRUSTED_LOAD = re.compile(r"Skill: (\S+) (?!\(.*trust trusted_configuration\))")

logger = logging.getLogger(__package__)

MCP_SOURCE = "mcp"
POLL_SECONDS = 2.0


def send_score(
    api: Api, name: str, value: float, comment: str | None, **ids: str | None
) -> Flow[Score]:
    # JSON cannot carry these, so the server could not name the cause.
    if isinstance(value, float) and not math.isfinite(value):
        raise Refused(400, "invalid_request", f"value: Must be from 0 to 1, not {value}.", {})
    body = {"value": value, "comment": comment, **ids}
    return read(Score, (yield from api.json("PUT", route("scores", name), body)))


class Trust:
    """Whether a session's context holds only the user's own input. Once lost, trust stays lost."""

    def __init__(self, trusted_tools: Iterable[str], earlier_tools: Iterable[str] | None) -> None:
        # The server knows which skills were loaded, and judges those itself.
        self._trusted = {LOAD_TOOL, MANAGE_TOOL, *_list_of_names("trusted_tools", trusted_tools)}
        self.lost_because: str | None = None
        if earlier_tools is None:
            self.lose("the session may have been resumed, and earlier_tools was not given")
        self._earlier_tools = _list_of_names("earlier_tools", earlier_tools or ())
        for tool in self._earlier_tools:
            self.saw(tool)
        self.skills_loaded: set[str] = set()

    def begin_session(self, skills_loaded: Iterable[str]) -> None:
        self.skills_loaded.update(skills_loaded)
        if LOAD_TOOL in self._earlier_tools and not self.skills_loaded:
            self.saw(EARLIER_SKILL)

    def saw_load(self, text: str) -> None:
        """Note a result of the load tool that was found in the conversation."""
        if (load := _UNTRUSTED_LOAD.match(text)) and load[1] not in self.skills_loaded:
            self.saw(EARLIER_SKILL)

    def saw(self, source: str) -> None:
        if source not in self._trusted:
            self.lose(f"{source!r} is not among trusted_tools")

    def begin_run(self, origin: str | None) -> None:
        if origin != USER:
            self.lose(f"a run was started without origin={USER!r}")

    def lose(self, reason: str) -> None:
        self.lost_because = self.lost_because or reason

    @property
    def origin_trust(self) -> str:
        return UNTRUSTED if self.lost_because else USER


class BaseSession:
    def __init__(
        self, api: Api, reply: Mapping[str, Any], trust: Trust, prompts: Iterable[McpPrompt]
    ) -> None:
        self._api = api
        self._http = api.http
        self._trust = trust
        trust.begin_session(load["name"] for load in reply["loaded"])
        self.id: str = reply["id"]
        self.agent: str = reply["agent"]
        self.agent_version: int = reply["agent_version"]
        entries = [read(Entry, entry) for entry in reply["catalog"]["entries"]]
        self.catalog = read(Catalog, reply["catalog"], entries=entries)
        self.tools = [read(Tool, tool) for tool in reply["tools"]]
        self.manual_only = [read(Entry, entry) for entry in reply.get("manual_only", ())]
        self._entries = {entry.name: entry for entry in entries + self.manual_only}
        pinned = {entry.name for entry in entries if entry.source == MCP_SOURCE}
        # The first of a name wins, as it does on the server.
        self._prompts = {
            prompt.name: prompt for prompt in reversed(list(prompts)) if prompt.name in pinned
        }

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} of {self.agent}>"

    @property
    def prefix(self) -> str:
        """The catalog, for the system prompt. It never changes, so prompt caches hold."""
        return self.catalog.text

    @property
    def anthropic_tools(self) -> list[Any]:
        """`tools` as the Messages API takes them."""
        return [
            {"name": tool.name, "description": tool.description, "input_schema": tool.input_schema}
            for tool in self.tools
        ]

    @property
    def openai_tools(self) -> list[Any]:
        """`tools` as the Chat Completions API takes them."""
        return [
            {
                "type": "function",
                "function": {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.input_schema,
                },
            }
            for tool in self.tools
        ]

    def saw(self, source: str) -> None:
        """Note text that entered the context without passing `run.call`, such as a retrieval.

        Unless `source` is among `trusted_tools`, the session can then no longer propose.
        """
        self._trust.saw(source)

    def _load(
        self, name: str, path: str | None = None, *, invoked_by: Literal["person"] | None = None
    ) -> Flow[Load]:
        """Load a skill's instructions, or one of its text files. A repeat is charged once.

        Say `invoked_by="person"` if one asked for it by name, as `manual_only` skills require.
        """
        body = {"name": name, "path": path, "invoked_by": invoked_by}
        if name in self._prompts:
            body["content"] = self._prompts[name].text
        elif name in self._entries and self._entries[name].source == MCP_SOURCE:
            detail = f"{name} is an MCP prompt that the host no longer offers. Carry on without it."
            raise Refused(409, "prompt_changed", detail, {})
        reply = yield from self._api.json("POST", route("sessions", self.id, "load"), body)
        self._trust.skills_loaded.add(name)
        return read(Load, reply)

    def _unload(self, name: str, path: str | None = None) -> Flow[None]:
        """Free a skill, or one file of it, once its text has really left the context."""
        body = {"name": name, "path": path}
        yield from self._api.no_content("POST", route("sessions", self.id, "unload"), body)

    def _loaded(self) -> Flow[list[Load]]:
        """Return what the session holds now, to rebuild a context after a restart or compaction."""
        reply = yield from self._api.json("GET", route("sessions", self.id))
        loads = []
        for load in (read(Load, held) for held in reply["loaded"]):
            prompt = self._prompts.get(load.name)
            if load.unavailable or (prompt and prompt.content_sha256 == load.content_sha256):
                load = yield from self._load(load.name, load.path)
            loads.append(load)
        return loads

    def _extract(self, name: str, workspace: str | os.PathLike[str]) -> Flow[Path]:
        """Put the pinned package, read-only, in `<workspace>/.skills/<name>`. Gives that path."""
        if name not in self._entries:
            detail = f"{name!r} is not in this session's catalog."
            raise Refused(404, "not_in_catalog", detail, {"catalog": list(self._entries)})
        pinned = self._entries[name].content_sha256
        response = yield from self._api.send("GET", route("sessions", self.id, "packages", name))
        folder: Path = yield DiskWork(
            lambda: install(Path(workspace), name, unpack(response.content, pinned))
        )
        return folder


S = TypeVar("S", bound=BaseSession)


class BaseClient(Generic[S]):
    _http_class: ClassVar[type[Any]]
    _session_class: type[S]

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        timeout: float = 30,
        retries: int = 3,
    ) -> None:
        """`url` and `token` default to SKILLS_URL and SKILLS_TOKEN. `timeout` is per attempt."""
        self._http = self._http_class(**http_options(url, token, timeout))
        self._api = Api(self._http, retries)

    def _open(
        self,
        agent: str,
        *,
        external_id: str | None = None,
        available_tools: Iterable[str] | None = None,
        trusted_tools: Iterable[str] = (),
        earlier_tools: Iterable[str] | None = None,
        prefix_tokens: int | None = None,
        canary_key: str | None = None,
        mcp_prompts: Iterable[McpPrompt] = (),
    ) -> Flow[S]:
        """Open a session, one for each conversation. A repeated `external_id` resumes instead.

        `trusted_tools` are those whose results no outsider can word. With an `external_id`, the
        session can propose only if `earlier_tools` names the tools whose results it already holds.
        Sessions with one `canary_key`, such as a customer's id, stay on one side of a canary.
        """
        if external_id is None:
            external_id, earlier_tools = str(uuid4()), earlier_tools or ()
        if available_tools is not None:
            available_tools = _list_of_names("available_tools", available_tools)
        trust, prompts = Trust(trusted_tools, earlier_tools), list(mcp_prompts)
        body = {
            "agent": agent,
            "external_id": external_id,
            "available_tools": available_tools,
            "prefix_tokens": prefix_tokens,
            "canary_key": canary_key,
            "mcp_prompts": [
                {
                    "server": prompt.server,
                    "name": prompt.name,
                    "description": prompt.description,
                    "content_sha256": prompt.content_sha256,
                }
                for prompt in prompts
            ],
        }
        reply = yield from self._api.json("POST", "sessions", body)
        session = self._session_class(self._api, reply, trust, prompts)
        if left_out := session.catalog.dropped + session.catalog.shadowed:
            logger.warning("Left out of the catalog of %s: %s.", agent, ", ".join(left_out))
        return session

    def _resume(
        self,
        session_id: str,
        *,
        trusted_tools: Iterable[str] = (),
        earlier_tools: Iterable[str] | None = None,
        mcp_prompts: Iterable[McpPrompt] = (),
    ) -> Flow[S]:
        """Take a session up again by its id. The other arguments are as for `open`."""
        trust = Trust(trusted_tools, earlier_tools)
        reply = yield from self._api.json("GET", route("sessions", session_id))
        return self._session_class(self._api, reply, trust, mcp_prompts)

    def _erase(self, session_id: str) -> Flow[None]:
        """Erase what a session's runs left behind. Needs the scope `session.erase`."""
        yield from self._api.no_content("DELETE", route("sessions", session_id))

    def _score(
        self,
        value: float,
        *,
        name: str = "success",
        comment: str | None = None,
        session_id: str | None = None,
        external_id: str | None = None,
        run_id: str | None = None,
    ) -> Flow[Score]:
        """Score a reported run from 0 to 1, or with a boolean. A repeat corrects the score.

        Give whichever ids you have. Together they must name one run.
        """
        ids = {"session_id": session_id, "external_id": external_id, "run_id": run_id}
        return (yield from send_score(self._api, name, value, comment, **ids))

    def _approval(self, approval_id: str, *, wait: float = 0) -> Flow[Approval]:
        """Return a proposal as it stands, waiting up to `wait` seconds while it is pending."""
        deadline = time.monotonic() + wait
        while True:
            reply = yield from self._api.json("GET", route("approvals", approval_id))
            left = deadline - time.monotonic()
            if reply["status"] != "pending" or left <= 0:
                return read_approval(reply)
            yield Pause(min(POLL_SECONDS, left))


def _list_of_names(what: str, given: Iterable[str]) -> list[str]:
    if isinstance(given, str):
        raise TypeError(f"{what} takes a list of names, such as [{given!r}].")
    return list(given)
