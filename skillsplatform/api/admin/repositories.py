"""Applying a repository's folder, and what it would have to pull. `skillsctl` calls these."""

from typing import Any, get_args

import orjson
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.parsers import MultiPartParser

from accounts.permissions import SOMETHING, require
from actions.apply.planning import permission_for, plan_apply
from actions.apply.skill_steps import StepAction
from actions.apply.writing import carry_out
from approvals.repositories import agents_file, trees
from approvals.repositories.drift import as_written, drift_of, drifted, last_edit
from approvals.repositories.models import MAX_PATH, ManagedAgent
from approvals.repositories.trees import read_remote
from skills.agents.models import AgentVersion
from skills.package import MAX_UPLOAD_BYTES, find_uploaded_skills
from skills.revisions import refusing_invalid_packages
from skillsplatform.api.admin.library import WholeRevisionSerializer, new_facts_field
from skillsplatform.api.base import ListQuerySerializer, Shape, View, listing, route
from skillsplatform.api.fields import Items, Text, read_json, strings

_COMMIT = r"^[0-9a-f]{40,64}$"
_MOST_GLOBS = 200


def _paths(help_text: str) -> Items:
    path = Text(allow_blank=True, max_length=MAX_PATH)
    return Items(child=path, max_length=trees.MAX_SKILLS, required=False, help_text=help_text)


class _ByPath(serializers.DictField):
    def __init__(self, *, most: int, longest: int, **kwargs: Any) -> None:
        self.most = most
        super().__init__(child=Text(allow_blank=True, max_length=longest), **kwargs)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict):
            if len(data) > self.most:
                raise serializers.ValidationError(f"One apply takes at most {self.most:,}.")
            if any(len(path) > MAX_PATH or "\0" in path for path in data):
                raise serializers.ValidationError(f"A path is at most {MAX_PATH:,} characters.")
        return super().to_internal_value(data)


class SelectionSerializer(Shape):
    """A glob matches a skill's name or its folder. A third party's selection is remembered."""

    only = Items(child=Text(max_length=MAX_PATH), max_length=_MOST_GLOBS, required=False)
    exclude = Items(
        child=Text(allow_blank=True, max_length=MAX_PATH), max_length=_MOST_GLOBS, required=False
    )
    renames = _ByPath(most=_MOST_GLOBS, longest=MAX_PATH, required=False, help_text="Old to new.")

    def validate(self, attrs: dict[str, Any]) -> trees.Selection:
        return trees.Selection(**attrs)


class TreeSerializer(Shape):
    """Every path starts at the top of the repository."""

    remote = Text(max_length=2000, help_text="With none, `local:` and the first commit.")
    folder = Text(allow_blank=True, max_length=MAX_PATH, required=False)
    commit = serializers.RegexField(_COMMIT, required=False)
    committed_at = serializers.DateTimeField(required=False)
    ancestors = Items(
        child=serializers.RegexField(_COMMIT), max_length=trees.MAX_ANCESTORS, required=False
    )
    skills = _ByPath(most=trees.MAX_SKILLS, longest=64, help_text="Folder to content hash.")
    uncommitted = _paths("The folders that are not as the commit has them.")
    sent = _paths("The folders in `file`, where the first lies in 0/, the next in 1/, and so on.")
    loose = _ByPath(
        most=trees.MAX_LOOSE,
        longest=8192,
        required=False,
        help_text="The start of each file that is named like a skill, and lies in none.",
    )
    names = _ByPath(
        most=trees.MAX_SKILLS, longest=64, required=False, help_text="Those unlike their folders'."
    )
    others = Items(
        child=Text(max_length=MAX_PATH),
        max_length=trees.MAX_LOOSE,
        required=False,
        help_text="What it has besides skills, to be named as not taken.",
    )
    third_party = serializers.BooleanField(required=False, help_text="Marks the repository.")
    selection = SelectionSerializer(required=False)

    def get_value(self, dictionary: Any) -> Any:
        """In a form, an object is one part that holds JSON."""
        if "tree" not in dictionary:
            return empty
        try:
            text = dictionary["tree"]
            return read_json(text.encode(errors="surrogatepass") if isinstance(text, str) else b"")
        except orjson.JSONDecodeError:
            raise serializers.ValidationError({"tree": "Must be a field of JSON."}) from None


class ApplySerializer(Shape):
    tree = TreeSerializer()
    agents = serializers.FileField(required=False, allow_empty_file=True, help_text="agents.toml.")
    file = serializers.FileField(required=False, help_text="An archive of what was `missing`.")
    plan = serializers.BooleanField(default=False, help_text="Report, and write nothing.")
    prune = serializers.BooleanField(default=False)
    force = serializers.BooleanField(default=False)


class StepSerializer(Shape):
    kind = serializers.ChoiceField(["skill", "agent"])
    name = serializers.CharField()
    action = serializers.ChoiceField(get_args(StepAction))
    path = serializers.CharField(allow_null=True)
    number = serializers.IntegerField(allow_null=True, help_text="Its revision or version.")
    agents = strings()
    notes = strings()
    warnings = strings()
    error = serializers.CharField(allow_null=True)
    waiting = serializers.CharField(allow_null=True, help_text="The action of a later apply.")
    approval = serializers.UUIDField(allow_null=True)
    new_facts = new_facts_field()


class AppliedSerializer(Shape):
    tenant = serializers.CharField()
    applied = serializers.BooleanField()
    missing = strings(help_text="Call again with these folders' files.")
    steps = StepSerializer(many=True)
    notes = strings(help_text="Of the whole tree.")


class DriftQuerySerializer(ListQuerySerializer):
    remote = Text(max_length=2000, required=False, help_text="Only this repository's.")


class DriftSerializer(Shape):
    repository = serializers.CharField()
    path = serializers.CharField()
    applied = WholeRevisionSerializer()
    live = WholeRevisionSerializer()


class AgentDriftSerializer(Shape):
    name = serializers.CharField()
    applied = serializers.DictField(help_text="The agent's table in agents.toml, as applied.")
    live = serializers.DictField(help_text="The same, as it is now.")


class ApplyView(View):
    parser_classes = [MultiPartParser]

    @route("apply", AppliedSerializer, takes=ApplySerializer)
    def post(self) -> object:
        """Apply a repository, all or nothing.

        Needs `skill.install`, and `agent.write` to change an agent.

        A plan needs only `library.read`.
        """
        # Checked here as well as in the service, so that a refused upload is never read.
        require(self.actor, permission_for(self.actor, SOMETHING, dry_run=True), SOMETHING)
        form = self.upload(MAX_UPLOAD_BYTES)
        plan = plan_apply(
            actor=self.actor,
            tree=_tree(form),
            prune=form["prune"],
            force=form["force"],
            dry_run=form["plan"],
        )
        applied = not form["plan"] and carry_out(actor=self.actor, plan=plan)
        reply = {"applied": applied, "missing": plan.missing, "steps": plan.steps}
        return reply | {"tenant": self.actor.tenant.slug, "notes": plan.notes}


class DriftView(View):
    @listing(
        "list_drift", DriftSerializer, key="name", query=DriftQuerySerializer, describe=drift_of
    )
    def get(self) -> object:
        """Skills that changed since their repository was applied. Needs `library.read`."""
        remote = self.query.get("remote")
        return self.readable(drifted(self.actor.tenant, remote and read_remote(remote).address))


def _agent_drift(managed: ManagedAgent) -> dict[str, object]:
    def table(version: AgentVersion) -> dict[str, object]:
        spec = as_written(version)
        return {"skills": list(map(str, spec.skills)), "include": spec.include} | spec.settings

    agent = managed.agent
    return {"name": agent.name, "applied": table(managed.version), "live": table(agent.version)}


class AgentDriftView(View):
    @listing(
        "list_agent_drift",
        AgentDriftSerializer,
        key="agent__name",
        query=DriftQuerySerializer,
        describe=_agent_drift,
    )
    def get(self) -> object:
        """Agents that changed since their repository was applied. Needs `library.read`."""
        agents = ManagedAgent.objects.filter(repository__tenant=self.actor.tenant)
        agents = self.readable(agents, "agent__owner")
        if remote := self.query.get("remote"):
            agents = agents.filter(repository__address=read_remote(remote).address)
        return agents.filter(version__number__lt=last_edit("agent"))


def _tree(form: dict[str, Any]) -> trees.Tree:
    told = form["tree"] | {"remote": read_remote(form["tree"]["remote"])}
    if "agents" in form:
        told["agents_toml"] = form["agents"].read(agents_file.MAX_BYTES + 1)
    if "file" in form:
        with refusing_invalid_packages():
            told["found"] = find_uploaded_skills(form["file"], form["file"].name)
    return trees.Tree(**told)
