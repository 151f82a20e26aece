"""What is particular to each host, a module each."""

from skillsctl.hosts.programs.base import Host
from skillsctl.hosts.programs.claude_code import ClaudeCode
from skillsctl.hosts.programs.codex import Codex
from skillsctl.hosts.programs.gemini import Gemini
from skillsctl.hosts.programs.opencode import Opencode

HOSTS: dict[str, Host] = {host.name: host for host in (ClaudeCode(), Codex(), Gemini(), Opencode())}
