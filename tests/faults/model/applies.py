"""A repository that applies the people's skills, while they are also changed in other ways."""

import io
import json
from itertools import product

from django.test.client import MULTIPART_CONTENT

from tests.faults.model.histories import rule
from tests.faults.model.library import Library
from tests.faults.model.records import PEOPLES
from tests.skills.package.samples import zip_of
from tests.world import ok, skill_md

PULLS = [{name: pulled} for name in PEOPLES for pulled in (False, True)]
PULLS += [dict(zip(PEOPLES, each, strict=True)) for each in product((False, True), repeat=2)]


class Applies(Library):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.placed = {}

    def has_drifted(self, name):
        return name in self.placed and self.live(name) > self.placed[name]

    def would_be_lost(self, name):
        live = self.revision(name, self.live(name))
        return self.has_drifted(name) if name in self.placed else bool(live and live.edited)

    @rule(
        pulled=PULLS,
        force=[False, False, True],
    )
    def apply(self, pulled, force):
        """Each named skill has its live text if it was pulled, and otherwise a new one."""
        new = {name: self.new_text() for name in pulled if not (pulled[name] and self.live(name))}
        texts = {n: new.get(n) or self.revision(n, self.live(n)).body for n in pulled}
        applied = self.send(texts, force)
        assert applied == (force or not any(map(self.would_be_lost, new)))
        self.outcomes.add("applied" if applied else "drift")
        for name in texts if applied else ():
            if name in new:
                self.write(name, new[name])
            self.placed[name] = max(self.live(name), self.placed.get(name, 0))
        drifted = [each["path"] for each in ok(self.admin.get("/drift"))["results"]]
        assert drifted == list(filter(self.has_drifted, PEOPLES))

    def send(self, texts, force):
        tree = {"remote": "local:", "skills": texts, "sent": list(texts)}
        files = {f"{at}/{n}/SKILL.md": skill_md(n, texts[n]) for at, n in enumerate(texts)}
        archive = io.BytesIO(zip_of(files))
        archive.name = "skills.zip"
        form = {"tree": json.dumps(tree), "file": archive, "force": force}
        return ok(self.admin.post("/apply", form, content_type=MULTIPART_CONTENT))["applied"]
