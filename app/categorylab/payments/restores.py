"""A restored database has forgotten whatever was paid after its backup was taken.

Nothing can prove that a payment was not made. So all that was owed becomes unknown, until Prolific
shows it or a researcher decides.
"""

from collections.abc import Iterable

from categorylab.errors import InputError
from categorylab.payments import batches
from categorylab.store import activity, installation, ledger, pay_states, payouts, submissions
from categorylab.store.database import Connection, Row
from categorylab.validation import Json


def last(connection: Connection) -> str | None:
    return installation.get(connection, "restored_at")


def is_locked(connection: Connection, study_id: int) -> bool:
    if (restored := last(connection)) is None:
        return False
    state = pay_states.of_study(connection, study_id)
    return bool(state.created_at <= float(restored) and state.reconciled_restore != restored)


def require_unlocked(connection: Connection, study_id: int) -> None:
    if is_locked(connection, study_id):
        raise InputError(
            "The database was restored from a backup, so paying is locked until this study has "
            "been reconciled."
        )


def unlock(connection: Connection, study_id: int, who: str) -> None:
    restored = last(connection)
    if restored is None or not is_locked(connection, study_id):
        return
    listed_at = pay_states.of_study(connection, study_id).listed_at or 0
    if listed_at < float(restored) and submissions.visits(connection, study_id):
        raise InputError("First upload an export that Prolific made after the restore.")
    payouts.doubt_pending(connection, study_id, float(restored) + batches.SETTLING_SECONDS)
    _doubt(connection, study_id, restored, list(ledger.everyone(connection, study_id)))
    pay_states.put(connection, study_id, reconciled_restore=restored)
    activity.record(connection, who, study_id, "Reconciled payments after a restore")


def doubt_if_begun_before(connection: Connection, session: Json) -> None:
    """They may have finished once already, and been paid, in the time that was lost."""
    restored, study_id = last(connection), session["study_id"]
    if restored and session["started_at"] < float(restored):
        record = ledger.numbered(connection, study_id, session["participant"])
        _doubt(connection, study_id, restored, [record] if record else [])


def doubt_if_ended_before(connection: Connection, study_id: int, hashes: list[str]) -> None:
    """For people newly seen to have returned, whose pay may have gone as a bonus already."""
    if restored := last(connection):
        records = ledger.with_hashes(connection, study_id, hashes)
        earlier = [record for record in records if record.recorded_at < float(restored)]
        _doubt(connection, study_id, restored, earlier)


def _doubt(connection: Connection, study_id: int, restored: str, records: Iterable[Row]) -> None:
    lines = [line for line in map(batches.Line.left_of, records) if line.amount]
    if not lines:
        return
    nonce, settles_at = f"{study_id} {restored}", float(restored) + batches.SETTLING_SECONDS
    if batch := payouts.find_batch(connection, study_id, nonce=nonce):
        batch_id = batch.id
    else:
        batch_id = batches.begin(connection, study_id, "restore", "", nonce, settles_at)
    batches.take(connection, batch_id, "unknown", lines)
