"""The official SDK's client, pointed at the platform."""

from contextlib import asynccontextmanager, contextmanager

import httpx2
import mcp
import pytest
from anyio.from_thread import start_blocking_portal
from mcp.client.streamable_http import streamable_http_client
from mcp.extensions.skills.client import SkillsClientExtension

from tests.processes import PATIENCE

MODES = {"2026-07-28": "auto", "2025-11-25": "legacy"}


@asynccontextmanager
async def connected(url, token, protocol):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http,
        mcp.Client(
            streamable_http_client(url, http_client=http),
            mode=MODES[protocol],
            extensions=[SkillsClientExtension()],
        ) as client,
    ):
        assert client.protocol_version == protocol
        yield client


class Host:
    """One connection behind blocking calls, so that a test can use the ORM between them."""

    def __init__(self, portal, client):
        self.wait = portal.call
        self.client = client
        self.extension = client.extension(SkillsClientExtension)

    @classmethod
    @contextmanager
    def connect(cls, url, token, protocol):
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(connected(url, token, protocol)) as client,
        ):
            yield cls(portal, client)

    def tools(self):
        return {tool.name: tool for tool in self.wait(self.client.list_tools).tools}

    def call(self, tool, /, **arguments):
        return self.wait(self.client.call_tool, tool, arguments)

    def open(self, **arguments):
        return session_id_in(self.call("session_open", **arguments))

    def load(self, session_id, name, **arguments):
        return self.call("skill_load", session_id=session_id, name=name, **arguments)

    def skills(self):
        return {skill.name: skill for skill in self.wait(self.extension.list_skills).skills}

    def read(self, skill, path="SKILL.md"):
        """The SDK holds the bytes to the digest in the skill's entry."""
        return self.wait(self.extension.read_file, skill, path).content

    def refusals_of(self, uri):
        """The codes with which each way to reach the skill at `uri` is refused."""
        return {
            self.error(self.client.read_resource, uri).data["code"],
            self.error(self.extension.get_skill, uri).data["code"],
            self.error(self.extension.read_directory, uri.removesuffix("/SKILL.md")).data["code"],
        }

    def error(self, call, *arguments):
        with pytest.raises(mcp.MCPError) as raised:
            self.wait(call, *arguments)
        return raised.value


def text_of(result):
    assert not result.is_error, result
    [content] = result.content
    return content.text


def session_id_in(result):
    """Read from the text, as a model would."""
    session_id = text_of(result).split("\n")[0].removeprefix("session_id: ")
    assert result.meta["skillsplatform/session_id"] == session_id
    return session_id


def tool_error(result, code):
    assert result.is_error, result
    assert result.meta["skillsplatform/code"] == code, result
    return result.content[0].text
