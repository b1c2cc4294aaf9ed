"""Records what a participant has earned."""

import time

from categorylab.payments import restores
from categorylab.store import dues, identities, pay_states
from categorylab.store.database import Connection
from categorylab.store.tables.payments import PROLIFIC
from categorylab.studies.definition import Definition
from categorylab.studies.pay import COUNTED_COLUMN
from categorylab.validation import Json


def record(connection: Connection, definition: Definition, session: Json) -> None:
    """When a session has its last trial or stops being active, and before it is erased.

    The first record stands. Whoever did every trial has earned their pay, however they then left.
    """
    study_id, participant, pay = session["study_id"], session["participant"], definition.pay
    if session["kind"] != "live" or dues.exists(connection, study_id, participant):
        return
    completed = session["task_done"] or session["status"] == "finished"
    counted = 0
    if completed and pay.bonus_amount:
        table = definition.task.data_files()["trials.csv"].table
        counted = dues.total_of(connection, table, COUNTED_COLUMN[pay.bonus_for], session["id"])
    identity = identities.of_session(connection, session["id"])
    earned = reward = pay.amount if completed else 0
    described = pay_states.of_study(connection, study_id).described
    if completed and described and identity and identity.platform == PROLIFIC:
        # It is what they were offered, and cannot be raised. Any more goes into the bonus.
        reward = described["reward"]
    dues.add(
        connection,
        study_id=study_id,
        participant=participant,
        platform=identity.platform if identity else None,
        person_hash=identity.person_hash if identity else None,
        completed=completed,
        currency=pay.currency,
        reward=reward,
        bonus=pay.bonus(counted) + max(0, earned - reward),
        recorded_at=time.time(),
    )
    restores.doubt_if_begun_before(connection, session)
