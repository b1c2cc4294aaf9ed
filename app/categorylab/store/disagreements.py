"""Everyone on whom we and Prolific disagree."""

from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store import ledger
from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables.payments import PROLIFIC, SUBMITTED, dues, standings, submissions
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions

_status = submissions.c.status
# Of a finisher.
KIND = sa.case(
    (sa.func.coalesce(dues.c.platform, "") != PROLIFIC, sa.null()),
    ((_status == "APPROVED") & ledger.REWARD_HAS_PAYOUT, "paid_both_ways"),
    (_status.is_(None), "not_listed"),
    (_status.in_(["ACTIVE", "RESERVED"]), "not_submitted"),
    (_status == "TIMED-OUT", "timed_out"),
    (_status == "RETURNED", "returned"),
    (_status.not_in(["AWAITING REVIEW", "APPROVED"]), "not_approved"),
    ((_status == "AWAITING REVIEW") & (submissions.c.code != "finished"), "no_code"),
    (ledger.UNEXPLAINED > 0, "other_bonus"),
)


def among_finishers(connection: Connection, study_id: int, listed_at: float) -> Sequence[Row]:
    """Rows of `kind`, `participant`, `person`, `status` and `code`."""
    kind = standings.c.disagreement
    # Whoever finished after the list was made cannot be in it as finished.
    in_time = (dues.c.recorded_at < listed_at) | kind.not_in(["not_listed", "not_submitted"])
    return connection.execute(
        sa.select(
            kind.label("kind"),
            dues.c.participant,
            ledger.PERSON.label("person"),
            *submissions.c["status", "code"],
        )
        .select_from(standings.join(dues).outerjoin(submissions, ledger.SAME_PERSON))
        .where(standings.c.study_id == study_id, kind.is_not(None), in_time)
    ).all()


def among_the_rest(connection: Connection, study_id: int) -> Sequence[Row]:
    """As `among_finishers`, for those who submitted on Prolific and did not finish here."""
    session = (
        sa.select(sessions.c.participant)
        .join(identities)
        .where(
            belonging_to(study_id, "live"), identities.c.person_hash == submissions.c.person_hash
        )
        .limit(1)
    )
    participant = sa.func.coalesce(
        session.scalar_subquery(),
        sa.select(dues.c.participant).where(ledger.SAME_PERSON).limit(1).scalar_subquery(),
    )
    person = session.with_only_columns(identities.c.person, maintain_column_froms=True)
    return connection.execute(
        sa.select(
            sa.case((participant.is_(None), "no_data"), else_="unfinished").label("kind"),
            participant.label("participant"),
            sa.func.coalesce(person.scalar_subquery(), submissions.c.person).label("person"),
            *submissions.c["status", "code"],
        )
        .where(submissions.c.study_id == study_id, _status.in_(SUBMITTED))
        .where(submissions.c.finished == sa.false())
    ).all()
