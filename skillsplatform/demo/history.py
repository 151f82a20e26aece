"""Made-up past sessions. Each batch copies one that was really opened, so its pins are true."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from django.utils import timezone

from approvals.reviews.models import Review
from skills.agents.versions import find_agent
from skills.models import Revision
from skills.sessions.models import Load, Run, Session
from skillsplatform.demo.context import Demo


@dataclass
class History:
    """Rows are written in bulk: through the services, they would keep a newcomer waiting."""

    demo: Demo
    chance: Random
    sessions: list[Session] = field(default_factory=list)
    loads: list[Load] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)

    def add(
        self,
        agent: str,
        days_ago: Iterable[int],
        skills: Mapping[str, tuple[float, float]],
        *,
        daily: int = 32,
        canary_key: str | None = None,
    ) -> None:
        """For each skill: the share of sessions that load it, and of those that then complete."""
        real = Session.objects.get(pk=self.demo.open(agent, canary_key).id)
        pinned = Revision.objects.filter(pins__catalog=real.catalog_id)
        revisions = {revision.skill.name: revision for revision in pinned}
        choices = [*skills, None]
        weights = [loading for loading, _ in skills.values()]
        weights.append(1 - sum(weights))
        for ago in days_ago:
            for _ in range(round(daily * self.chance.uniform(0.7, 1.3))):
                session = self._session(real, ago - self.chance.uniform(0, 0.99))
                [name] = self.chance.choices(choices, weights)
                if name:
                    self._use(session, revisions[name], completing=skills[name][1])

    def add_reviews(self, agent: str, *, last: int) -> None:
        """Of the agent's last completed runs. Most reviews find nothing to change, as these do."""
        key = find_agent(self.demo.tenant, agent).id
        token = self.demo.tenant.tokens.get(service=self.demo.runtime.service_id)
        runs = [run for run in self.runs if run.status == Run.Status.COMPLETED]
        runs = sorted((r for r in runs if r.session.agent_id == key), key=lambda r: r.created_at)
        for run in runs[-last:]:
            seconds = self.chance.uniform(5, 25)
            self.reviews.append(
                Review(
                    id=self._id_at(run.created_at),
                    tenant=self.demo.tenant,
                    agent_id=key,
                    run=run,
                    token=token,
                    created_at=run.created_at,
                    finished_at=run.created_at + timedelta(seconds=seconds),
                    status=Review.Status.NO_CHANGE,
                    reason="Example data: no model ran, and the cost is made up.",
                    attempts=1,
                    requests=self.chance.randint(1, 3),
                    input_tokens=self.chance.randint(3000, 12000),
                    output_tokens=self.chance.randint(60, 600),
                    seconds=seconds,
                )
            )

    def save(self) -> None:
        Session.objects.bulk_create(self.sessions)
        Load.objects.bulk_create(self.loads)
        Run.objects.bulk_create(self.runs)
        Review.objects.bulk_create(self.reviews)

    def _id_at(self, moment: datetime) -> UUID:
        """Ids are ordered by time, and lists rely on that."""
        return UUID(int=int(moment.timestamp() * 1000) << 80 | self.chance.getrandbits(80))

    def _session(self, real: Session, days_ago: float) -> Session:
        opened = timezone.now() - timedelta(days=days_ago)
        session = Session(
            id=self._id_at(opened),
            tenant_id=real.tenant_id,
            service_id=real.service_id,
            agent_id=real.agent_id,
            catalog_id=real.catalog_id,
            external_id=f"example-{real.agent}-{len(self.sessions) + 1}",
            canary_id=real.canary_id,
            on_candidate=real.on_candidate,
            canary_key=real.canary_key and str(len(self.sessions)),
            created_at=opened,
        )
        self.sessions.append(session)
        return session

    def _use(self, session: Session, revision: Revision, *, completing: float) -> None:
        completed = self.chance.random() < completing
        self.loads.append(
            Load(
                session=session,
                sequence=1,
                name=revision.skill.name,
                revision=revision,
                trust=revision.trust,
                tokens=revision.body_tokens,
                created_at=session.created_at + timedelta(seconds=5),
            )
        )
        self.runs.append(
            Run(
                session=session,
                run_id="example",
                status=Run.Status.COMPLETED if completed else Run.Status.FAILED,
                tool_calls=self.chance.randint(1, 9),
                created_at=session.created_at + timedelta(minutes=2),
            )
        )
