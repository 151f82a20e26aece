"""Made-up past sessions. Each batch copies one that was really opened, so its pins are true."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

from django.utils import timezone
from uuid6 import UUID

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

    def add(
        self,
        agent: str,
        days_ago: Iterable[int],
        skills: Mapping[str, tuple[float, float]],
        *,
        daily: int = 32,
    ) -> None:
        """For each skill: the share of sessions that load it, and of those that then complete."""
        real = Session.objects.get(pk=self.demo.open(agent).id)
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

    def save(self) -> None:
        Session.objects.bulk_create(self.sessions)
        Load.objects.bulk_create(self.loads)
        Run.objects.bulk_create(self.runs)

    def _session(self, real: Session, days_ago: float) -> Session:
        opened = timezone.now() - timedelta(days=days_ago)
        session = Session(
            # Ids are ordered by time, and lists rely on that.
            id=UUID(
                int=int(opened.timestamp() * 1000) << 80 | self.chance.getrandbits(80), version=7
            ),
            tenant_id=real.tenant_id,
            service_id=real.service_id,
            agent_id=real.agent_id,
            catalog_id=real.catalog_id,
            external_id=f"example-{len(self.sessions) + 1}",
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
