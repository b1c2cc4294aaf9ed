"""Who is at one of a study's links, by what the link says."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from categorylab.recruiters import exits, setups
from categorylab.recruiters.ids import NoVisitorError
from categorylab.recruiters.interface import Query, Recruiter, Visitor
from categorylab.recruiters.plain import Plain
from categorylab.recruiters.registry import RECRUITERS
from categorylab.refusals import RefusedError
from categorylab.store import identities
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study


@dataclass(frozen=True)
class Arrival:
    recruiter: Recruiter
    kind: str
    visitor: Visitor | None = None
    # The identity of a session that this link may resume, with its token.
    own: Row | None = None


class Door:
    def __init__(self, connection: Connection, study: Study, query: Query, *, pilot: bool) -> None:
        self.study, self.query, self.pilot = study, query, pilot
        self.path = study.pilot_path if pilot else study.path
        self.setup = setups.of_study(connection, study.id)
        self.recruiter = self.setup.rehearsal(self._via()) if pilot else self.setup.recruiter

    def _via(self) -> str:
        via = self.parameter("via") or Plain.name
        if via not in RECRUITERS:
            raise RefusedError("malformed", f"via: choose from {', '.join(RECRUITERS)}")
        return via

    def parameter(self, name: str) -> str | None:
        return next(iter(self.query.get(name, ())), None)

    def arrival(self, connection: Connection) -> Arrival:
        """Raises `NoVisitorError` where the link should say who is there and does not."""
        # Links from a platform that the study has left still lead back to their sessions.
        for earlier in () if self.pilot else self.setup.used.values():
            if earlier is not self.recruiter:
                with suppress(NoVisitorError):
                    if (arrival := self._arrival_from(connection, earlier)).own:
                        return arrival
        arrival = self._arrival_from(connection, self.recruiter)
        if arrival.visitor and arrival.kind == "live":
            self.recruiter.check(connection, self.study.id, arrival.visitor)
        return arrival

    def _arrival_from(self, connection: Connection, recruiter: Recruiter) -> Arrival:
        visitor = recruiter.visitor(self.query)
        kind = "preview" if self.pilot or (visitor and visitor.testing) else "live"
        if visitor is None:
            return Arrival(recruiter, kind)
        hashed = identities.person_hash(connection, recruiter.name, visitor.person)
        wanted = (self.study.id, kind, visitor.person, visitor.visit)
        for row in identities.of_person(connection, hashed):
            if (row.study_id, row.kind, row.person, row.visit) == wanted:
                return Arrival(recruiter, kind, visitor, row)
        return Arrival(recruiter, kind, visitor)

    def words(self, *texts: str | None) -> str:
        said = (exits.words(text, self.recruiter, self.study.definition) for text in texts)
        return " ".join(filter(None, said))

    @contextmanager
    def advising(self) -> Iterator[None]:
        """Adds to a refusal what to do about it on the platform."""
        try:
            yield
        except RefusedError as refusal:
            advised = f"{refusal.reason} {self.words(self.recruiter.turned_away)}"
            raise RefusedError(refusal.name, advised.rstrip()) from None
