"""A trial session: the one place where unapproved text is served.

It is no row among sessions, so it cannot propose, start a review or count in any outcome, and
open and load pay nothing for it. What it holds is kept on its answer, which the caller saves.
"""

from core.refusals import Refusal
from outcomes.trials.models import Answer
from outcomes.trials.sides import offered_in
from skills.models import Revision
from skills.package import pack
from skills.sessions.catalogs import PinnedEntry
from skills.sessions.contents import Loaded, path_in, present, tokens_of
from skills.sessions.loading import Invoker, Ledger, charge, readable_entry, require_offered
from skills.sessions.opening import OpenSession


class TrialSession:
    def __init__(self, answer: Answer) -> None:
        assert answer.session_id is not None
        self.id = answer.session_id
        self.answer = answer
        self.side = offered_in(answer.trial_id, answer.side)

    def read(self) -> OpenSession:
        held = [self.load(name, path, "person") for name, path, _ in self.answer.holds]
        return OpenSession(self.id, self.side.catalog, held)

    def load(self, name: str, path: str | None = None, invoked_by: Invoker = "model") -> Loaded:
        ledger = self._ledger(name)
        require_offered(ledger, name, path, invoked_by)
        entry = readable_entry(ledger, name)
        file = path_in(entry, path)
        tokens = charge(ledger, name, file, tokens_of(entry, file))
        text = self.side.text(name, file)
        if (name, file) not in ledger.in_context:
            self.answer.holds.append([name, file, tokens])
        self.answer.seen[name] = True
        if self.answer.first_load == "":
            self.answer.first_load = name
        if name in self.side.tried:
            self.answer.loaded = True
        return present(entry, path=file, tokens=tokens, available_tools=None, content=text)

    def preload(self) -> list[Loaded]:
        """Load the tried skills, as if a person had asked for them."""
        try:
            return [self.load(name, invoked_by="person") for name in self.side.tried]
        except Refusal as refusal:
            raise Refusal(refusal.code, f"It could not be preloaded. {refusal.detail}") from None

    def unload(self, name: str, path: str | None = None) -> None:
        file = path_in(readable_entry(self._ledger(name), name), path)
        self.answer.holds = [
            held for held in self.answer.holds if held[0] != name or (path and held[1] != file)
        ]

    def download(self, name: str) -> tuple[PinnedEntry, bytes]:
        entry = readable_entry(self._ledger(name), name)
        if name in self.side.tried and not self.answer.loaded:
            self.answer.loaded = None
        # With the files on its disk, an agent can read any skill unseen.
        self.answer.first_load = self.answer.first_load or None
        self.answer.seen.setdefault(name, None)
        return entry, pack(self.side.files(name))

    def _ledger(self, name: str) -> Ledger:
        offer = self.side.offers.get(name)
        stored = offer.revision_id if offer else None
        quarantined = Revision.objects.filter(status=Revision.Status.QUARANTINED)
        return Ledger(
            session_id=self.id,
            catalog=self.side.catalog,
            available_tools=None,
            quarantined=stored is not None and quarantined.filter(pk=stored).exists(),
            last_sequence=0,
            in_context={(skill, path): tokens for skill, path, tokens in self.answer.holds},
            downloaded=set(),
        )
