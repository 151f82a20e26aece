"""The real coding agents: how each runs headless, with nothing but a scripted model to talk to."""

import json
import shlex
import subprocess
from pathlib import Path

from tests.model_servers import KEY, call

_PINS = json.loads((Path(__file__).parent / "package.json").read_text())
VERSIONS = _PINS["dependencies"] | _PINS["devDependencies"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if isinstance(text, str) else json.dumps(text, indent=2))


class ClaudeCode:
    name, program, package = "claude-code", "claude", "@anthropic-ai/claude-code"
    skills = ".claude/skills"

    def prepare(self, home, model):
        """Writes the host's own settings, and gives its environment."""
        return {
            "ANTHROPIC_BASE_URL": model.base_url("anthropic"),
            "ANTHROPIC_API_KEY": KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_ERROR_REPORTING": "1",
        }

    def arguments(self, prompt, resume):
        allowed = ["--allowedTools", "Bash,Skill"]
        return ["-p", prompt, "--output-format", "json", *allowed, *["--continue"] * resume]

    def use(self, folder):
        return call("Skill", skill=folder.name)

    def shell(self, command):
        return call("Bash", command=command)

    def by_name(self, skill):
        return [f"/{skill} for order 7"]


class Codex:
    name, program, package = "codex", "codex", "@openai/codex"
    skills = ".agents/skills"

    def prepare(self, home, model):
        settings = f"""
            model = "scripted"
            model_provider = "scripted"
            check_for_update_on_startup = false
            web_search = "disabled"
            analytics.enabled = false
            feedback.enabled = false
            otel = {{ exporter = "none", metrics_exporter = "none" }}
            features = {{ plugins = false, apps = false }}
            [model_providers.scripted]
            name = "scripted"
            base_url = "{model.base_url("openai")}"
            env_key = "SCRIPTED_KEY"
            wire_api = "responses"
        """
        write(home / ".codex/config.toml", settings)
        return {"SCRIPTED_KEY": KEY}

    def arguments(self, prompt, resume):
        return ["exec", "--json", "--skip-git-repo-check", *["resume", "--last"] * resume, prompt]

    def use(self, folder):
        return self.shell(shlex.join(["cat", f"{folder}/SKILL.md"]))

    def shell(self, command):
        return call("exec_command", cmd=command, login=False)

    def by_name(self, skill):
        return [f"Use ${skill} for order 7."]

    def trust_hooks(self, host):
        """Record what /hooks does when a person trusts them all, with Codex's own hashes."""
        with host.start("app-server", stdin=subprocess.PIPE) as server:

            def ask(id, method, **params):
                request = {"id": id, "method": method, "params": params}
                print(json.dumps(request), file=server.stdin, flush=True)
                replies = map(json.loads, server.stdout)
                return next(reply for reply in replies if reply.get("id") == id)["result"]

            ask(1, "initialize", clientInfo={"name": "tests", "version": "1"})
            [listed] = ask(2, "hooks/list", cwds=[str(host.project)])["data"]
            trust = {hook["key"]: {"trusted_hash": hook["currentHash"]} for hook in listed["hooks"]}
            ask(3, "config/value/write", keyPath="hooks.state", value=trust, mergeStrategy="upsert")


class Gemini:
    name, program, package = "gemini", "gemini", "@google/gemini-cli"
    skills = ".agents/skills"

    def prepare(self, home, model):
        settings = {
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
            "telemetry": {"enabled": False},
            "security": {"auth": {"selectedType": "gemini-api-key"}},
        }
        write(home / ".gemini/settings.json", settings)
        return {
            "GEMINI_API_KEY": KEY,
            "GOOGLE_GEMINI_BASE_URL": model.base_url("gemini"),
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_TELEMETRY_ENABLED": "false",
        }

    def arguments(self, prompt, resume):
        options = ["-m", "gemini-2.5-flash", "--approval-mode", "yolo", "-o", "json"]
        return [*options, "-p", prompt, *["--resume", "latest"] * resume]

    def use(self, folder):
        return call("activate_skill", name=folder.name)

    def shell(self, command):
        return call("run_shell_command", command=command)

    def by_name(self, skill):
        """Headless, it has no command for a skill, so the model is asked."""
        return [f"Use {skill} for order 7.", self.use(Path(skill))]


class Opencode:
    name, program, package = "opencode", "opencode", "opencode-ai"
    skills = ".agents/skills"

    def prepare(self, home, model):
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": model.base_url("openai"), "apiKey": KEY},
            "models": {"scripted": {}},
        }
        settings = {
            "provider": {"scripted": provider},
            "enabled_providers": ["scripted"],
            "model": "scripted/scripted",
        }
        write(home / ".config/opencode/opencode.json", settings)
        switches = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "SHARE"]
        return {f"OPENCODE_DISABLE_{name}": "1" for name in switches} | {
            "npm_config_offline": "true"
        }

    def arguments(self, prompt, resume):
        return ["run", "--format", "json", *["--continue"] * resume, prompt]

    def use(self, folder):
        return call("skill", name=folder.name)

    def shell(self, command):
        return call("bash", command=command, description="Runs the skill's script")

    def by_name(self, skill):
        return [f"--command={skill}"]
