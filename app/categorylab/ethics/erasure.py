"""Erasing a participant, or a study's platform ids. Call `scrub` once the erasure is committed."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from categorylab.errors import InputError
from categorylab.payments.dues import record as record_due
from categorylab.reports.phrases import counted
from categorylab.store import (
    activity,
    credits,
    dues,
    erasures,
    identities,
    installation,
    ledger,
    predictions,
    results,
    sessions,
    studies,
    tickets,
)
from categorylab.store.database import Connection, Database, Row
from categorylab.studies import catalog
from categorylab.studies.catalog import Study, UnreadableStudyError
from categorylab.studies.tallies import Tallies
from categorylab.validation import Json

CLOSED = ("closed", "archived")
OUTDATED = "A participant was erased after this began, so its results were removed. Run it again."
# Stored with the erasure itself, so that no crash or restart can lose the need to scrub.
_SCRUB_DUE = "scrub_due"


def erase_session(connection: Connection, session: Row, asked_by: str) -> None:
    """`session` is as `sessions.by_token` gives it."""
    # It has no payment record yet if it comes from a backup, or ended before there were any.
    # Without its task, none can be worked out, and that must not stop every study's restore.
    with suppress(UnreadableStudyError):
        record_due(connection, catalog.stored_definition(session.definition), session._asdict())
    identity = identities.of_session(connection, session.id)
    record = {
        "session_hash": erasures.hashed(session.nonce),
        "link_hash": erasures.hashed(session.token),
        "study_id": session.study_id,
        "kind": session.kind,
        "participant": session.participant,
        "person_hash": identity.person_hash if identity else None,
        "asked_by": asked_by,
    }
    erasures.note(connection, "participant", [record])
    withdrew = int(asked_by == "participant")
    erasures.add_to_cell(
        connection, session.study_id, session.kind, session.cell, withdrew, 1 - withdrew
    )
    erasures.delete_session(connection, session.id)
    if identity:
        dues.forget_ids(connection, session.study_id, identity.person_hash)
        tickets.forget(connection, session.study_id, [identity.person_hash])
    # They are keyed by a hash of their inputs, which does not say whose they are.
    predictions.clear(connection, session.study_id)
    results.outdate(connection, session.study_id, session.kind, OUTDATED)
    installation.put(connection, _SCRUB_DUE, secrets.token_hex(8))


def require_closed(study: Study) -> None:
    if study.status not in CLOSED:
        raise InputError(f"'{study.name}' is not closed. Close it before erasing its platform ids.")


def pay_warning(connection: Connection, study: Study) -> str:
    """What to know before its platform ids are erased, if anything."""
    warnings = []
    if owed := ledger.outstanding(connection, study.id):
        warnings.append(f"Pay is outstanding for {counted(owed, 'participant')}.")
    credit = credits.count_by_status(connection, study.id)
    if owed := credit["waiting"] + credit["failed"]:
        warnings.append(f"Credit is outstanding for {counted(owed, 'participant')}.")
    if under_way := Tallies(connection, study).by_kind["live"]["active"]:
        warnings.append(f"The study still has {counted(under_way, 'participant')} under way.")
    return " ".join([*warnings, "Paying or crediting them may need their ids."]) if warnings else ""


def erase_platform_ids(connection: Connection, name: str, who: str) -> str:
    """Returns what was done, in words."""
    study = catalog.named(connection, name)
    require_closed(study)
    named = [each for each in erasures.every_session(connection, study_id=study.id) if each.named]
    _clear_ids(connection, study.id, named)
    done = f"Erased the platform ids of {counted(len(named), 'participant')}"
    activity.record(connection, who, study.id, done)
    return done


def _clear_ids(connection: Connection, study_id: int, named: Sequence[Row]) -> None:
    records = [{"session_hash": erasures.hashed(s.nonce), "study_id": study_id} for s in named]
    erasures.note(connection, "platform_id", records)
    erasures.clear_identities(connection, [session.id for session in named])
    dues.forget_ids(connection, study_id)
    credits.forget_codes(connection, study_id)
    tickets.forget(connection, study_id, [each.person_hash for each in named if each.person_hash])
    installation.put(connection, _SCRUB_DUE, secrets.token_hex(8))


def scrub_is_due(connection: Connection) -> bool:
    return installation.get(connection, _SCRUB_DUE) is not None


def scrub(database: Database, *, unless_within: float = 0) -> bool:
    """Get erased data out of the database's files. If a reader holds that up, a chore retries.

    A scrub holds up every trial for a moment. `unless_within` is the least number of seconds since
    the last, so that a run of withdrawals cannot stall a study.
    """
    with database.read() as connection:
        due = installation.get(connection, _SCRUB_DUE)
        since_last = time.time() - float(installation.get(connection, "scrubbed_at") or 0)
    if due is None:
        return True
    if 0 <= since_last < unless_within or not database.scrub():
        return False
    with database.write() as connection:
        installation.put(connection, "scrubbed_at", repr(time.time()))
        # An erasure made meanwhile needs a scrub of its own.
        if installation.get(connection, _SCRUB_DUE) == due:
            installation.remove(connection, _SCRUB_DUE)
    return True


def known(connection: Connection) -> list[Json]:
    """Every erasure so far, in a form that `reapply` takes and that says nothing about anyone."""
    return erasures.noted(connection)


def reapply(database: Database, records: Iterable[Json]) -> int:
    """Erase again whatever a restored backup has brought back. Returns the number of sessions."""
    erased: set[int] = set()
    named: defaultdict[int, dict[int, Row]] = defaultdict(dict)
    with database.write() as connection:
        stored = {erasures.hashed(s.nonce): s for s in erasures.every_session(connection)}
        study_ids = {study.name: study.id for study in studies.newest_first(connection)}
        for record in records:
            fields = dict(record)
            what, study_id = fields.pop("what"), study_ids.get(fields.pop("study"))
            session = stored.get(record["session_hash"])
            if session is None:
                # Kept for the sake of a later backup, which may be restored next.
                if study_id is not None:
                    erasures.note(connection, what, [fields | {"study_id": study_id}])
            elif what == "platform_id":
                named[session.study_id][session.id] = session
            elif whole := sessions.by_token(connection, session.token):
                erase_session(connection, whole, record["asked_by"])
                erased.add(session.id)
        for of_study, by_id in named.items():
            _clear_ids(connection, of_study, list(by_id.values()))
    scrub(database)
    return len(erased | {s.id for by_id in named.values() for s in by_id.values() if s.named})
