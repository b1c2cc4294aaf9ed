"""Works out a session's flags, and applies the design's exclusion rules to it."""

import time
from collections.abc import Iterator, Mapping

from categorylab.quality import flags
from categorylab.quality.record import Record, read_record
from categorylab.store import activity, quality, results, sessions
from categorylab.store.database import Connection, Database
from categorylab.studies import places
from categorylab.studies.catalog import stored_definition, unreadable
from categorylab.studies.definition import Definition
from categorylab.studies.exclusion_rules import ExclusionRules
from categorylab.validation import Json

OUTDATED = "Exclusions have changed since this was run, so its results were removed. Run it again."
_DROPOUTS_PER_TURN = 200


def assess(connection: Connection, definition: Definition, session: Json) -> None:
    """Safe to repeat: a dropout who comes back is judged afresh on all that they did."""
    record = read_record(connection, definition, session)
    raised = flags.flags_in(record)
    quality.put_flags(connection, session["id"], session["trials"], raised)
    if session["excluded_by"] == "hand":
        return
    rules, complete = definition.exclusions, session["task_done"]
    reason = " ".join(_broken(rules, record, raised, complete)) if record.choices else ""
    excluded_by = "rule" if reason else None
    if (reason or None) != session["exclusion_reason"]:
        changes: Json = {"excluded_by": excluded_by, "exclusion_reason": reason or None}
        if not reason and places.overfills(connection, session, definition.assignment, time.time()):
            changes["over_quota"] = True
        sessions.update(connection, session["id"], changes)
    if excluded_by != session["excluded_by"]:
        study_id, kind = session["study_id"], session["kind"]
        # Until now they were incomplete, and so in no other analysis.
        results.outdate(connection, study_id, kind, OUTDATED, only_with_incomplete=True)
        what = f"{'Excluded' if reason else 'Included'} {kind} participant {session['participant']}"
        activity.record(connection, "exclusion rules", study_id, what)


def assess_dropouts(database: Database) -> None:
    with database.read() as connection:
        passed_over = [study.id for study in unreadable(connection)]
        tokens = quality.unassessed(connection, time.time(), _DROPOUTS_PER_TURN, passed_over)
    for token in tokens:
        with database.write() as connection:
            if session := sessions.by_token(connection, token):
                assess(connection, stored_definition(session.definition), session._asdict())


def _broken(
    rules: ExclusionRules, record: Record, raised: Mapping[str, str], complete: bool
) -> Iterator[str]:
    right, answered = sum(bool(step.correct) for step in record.choices), len(record.choices)
    if complete and 100 * right < rules.accuracy_below_percent * answered:
        yield f"{right} of {answered} answers were right, under {rules.accuracy_below_percent}%."
    fast_percent = 100 * record.faster_than(rules.fast_ms) / max(1, len(record.times))
    for limit, measured, evidence in (
        (rules.fast_percent, fast_percent, flags.fast_evidence(record, rules.fast_ms)),
        (rules.same_answer_run, record.longest_run().length, flags.run_evidence(record)),
        (rules.times_away, record.times_away, flags.away_evidence(record)),
        (rules.reloads, record.reloads, flags.reload_evidence(record)),
        (rules.failed_checks, record.failed_checks, flags.check_evidence(record)),
    ):
        if 0 < limit <= measured:
            yield evidence
    for name in ("late_frames", "automation", "clock"):
        if getattr(rules, name) and name in raised:
            yield raised[name]
