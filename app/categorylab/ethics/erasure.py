"""Erasing a participant, or a study's platform ids. Call `scrub` once the erasure is committed."""

import secrets
from collections.abc import Iterable, Sequence

from categorylab.errors import InputError
from categorylab.store import erasures, identities, installation, predictions, results, studies
from categorylab.store.database import Connection, Database, Row
from categorylab.studies.catalog import Study
from categorylab.validation import Json

OUTDATED = "A participant was erased after this began, so its results were removed. Run it again."
# Stored with the erasure itself, so that no crash or restart can lose the need to scrub.
_SCRUB_DUE = "scrub_due"


def erase_session(connection: Connection, session: Row, asked_by: str) -> None:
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
    erasures.delete_session(connection, session.id)
    if identity:
        erasures.clear_copies_of_ids(connection, session.study_id, person_hash=identity.person_hash)
    # They are keyed by a hash of their inputs, which does not say whose they are.
    predictions.clear(connection, session.study_id)
    results.outdate(connection, session.study_id, session.kind, OUTDATED)
    installation.put(connection, _SCRUB_DUE, secrets.token_hex(8))


def erase_platform_ids(connection: Connection, study: Study) -> int:
    """Returns the number of participants who had one."""
    if study.status not in ("closed", "archived"):
        raise InputError(f"'{study.name}' is {study.status}. Close it before erasing its ids.")
    named = [each for each in erasures.every_session(connection, study_id=study.id) if each.named]
    _clear_ids(connection, study.id, named)
    return len(named)


def _clear_ids(connection: Connection, study_id: int, sessions: Sequence[Row]) -> None:
    records = [{"session_hash": erasures.hashed(s.nonce), "study_id": study_id} for s in sessions]
    erasures.note(connection, "platform_id", records)
    erasures.clear_identities(connection, [session.id for session in sessions])
    erasures.clear_copies_of_ids(connection, study_id)
    installation.put(connection, _SCRUB_DUE, secrets.token_hex(8))


def scrub_is_due(connection: Connection) -> bool:
    return installation.get(connection, _SCRUB_DUE) is not None


def scrub(database: Database) -> bool:
    """Get erased data out of the database's files. If a reader holds that up, a chore retries."""
    with database.read() as connection:
        due = installation.get(connection, _SCRUB_DUE)
    if due is None:
        return True
    if not database.scrub():
        return False
    with database.write() as connection:
        # An erasure made meanwhile needs a scrub of its own.
        if installation.get(connection, _SCRUB_DUE) == due:
            installation.remove(connection, _SCRUB_DUE)
    return True


def known(connection: Connection) -> list[Json]:
    """Every erasure so far, in a form that `reapply` takes and that says nothing about anyone."""
    return erasures.noted(connection)


def reapply(database: Database, records: Iterable[Json]) -> int:
    """Erase again whatever a restored backup has brought back. Returns the number of sessions."""
    changed = set()
    with database.write() as connection:
        stored = {erasures.hashed(s.nonce): s for s in erasures.every_session(connection)}
        study_ids = {study.name: study.id for study in studies.newest_first(connection)}
        named: dict[int, dict[int, Row]] = {}
        for record in records:
            fields = dict(record)
            what, study_id = fields.pop("what"), study_ids.get(fields.pop("study"))
            session = stored.get(record["session_hash"])
            if session and what == "participant":
                erase_session(connection, stored.pop(record["session_hash"]), record["asked_by"])
                named.get(session.study_id, {}).pop(session.id, None)
                changed.add(session.id)
            elif session:
                named.setdefault(session.study_id, {})[session.id] = session
                changed |= {session.id} if session.named else set()
            elif study_id is not None:
                # Kept for the sake of a later backup, which may be restored next.
                erasures.note(connection, what, [fields | {"study_id": study_id}])
        for study_id, sessions in named.items():
            _clear_ids(connection, study_id, list(sessions.values()))
    scrub(database)
    return len(changed)
