"""Checks the codes in an MTurk batch results file against the study's sessions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from categorylab.datasets.platform_file import read_rows
from categorylab.recruiters.mturk import MTurk
from categorylab.store import identities
from categorylab.store.database import Connection, Row

_COLUMNS = {
    "worker": ["WorkerId"],
    "assignment": ["AssignmentId"],
    "code": [
        "Answer.surveycode",
        "Answer.code",
        "Answer.completioncode",
        "Answer.confirmationcode",
    ],
}


class Checked(NamedTuple):
    line: int
    worker: str
    assignment: str
    code: str
    # Empty if the code is this worker's own.
    problem: str
    participant: int | None


class Batch(NamedTuple):
    rows: list[Checked]
    # Sessions of workers who finished and are not in the file.
    unlisted: list[Row]


def check(connection: Connection, study_id: int, content: bytes, source: str) -> Batch:
    rows = read_rows(content, source, _COLUMNS, optional=["assignment"])
    sessions = identities.with_codes(connection, study_id)
    hashed = identities.hasher(connection, MTurk.name)
    erased = identities.erased_from(connection, study_id)
    by_worker = {each.person_hash: each for each in sessions if each.platform == MTurk.name}
    by_code = {each.completion_code: each for each in sessions if each.completion_code}

    def named_by(answer: str) -> Row | None:
        # Workers paste codes with words around them, and type them with gaps.
        words = re.findall(r"[A-Z0-9]+", answer.upper())
        return next((by_code[each] for each in [*words, "".join(words)] if each in by_code), None)

    # A row that comes again, as where two downloads were joined, is still one submission.
    submissions: dict[tuple[str, str, str], int] = {}
    for line, row in rows:
        submissions.setdefault((row["worker"].upper(), row["assignment"], row["code"]), line)
    claimants: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for (worker, _, answer), line in submissions.items():
        if named := named_by(answer):
            claimants[named.participant].append((line, worker))

    checked = []
    for (worker, assignment, answer), line in submissions.items():
        named, own = named_by(answer), by_worker.get(hashed(worker))
        if named is None and hashed(worker) in erased:
            problem = "This worker withdrew or was erased. The Pay tab says what they are owed."
        elif named is None:
            problem = _without_a_code(answer, own)
        else:
            problem = _with_a_code(line, worker, named, own, claimants[named.participant])
        session = own or named
        number = session.participant if session else None
        checked.append(Checked(line, worker, assignment, answer, problem, number))
    listed = {each.participant for each in checked}
    finishers = [each for each in by_worker.values() if each.completion_code]
    return Batch(checked, [each for each in finishers if each.participant not in listed])


def _without_a_code(answer: str, own: Row | None) -> str:
    given = "No session has this code" if answer else "No code"
    if own is None:
        return f"{given}, and nobody came with this worker’s id."
    if own.completion_code:
        return f"{given}, but this worker did finish."
    if own.status == "screened_out":
        return f"{given}. This worker failed the comprehension check."
    return f"{given}. This worker started and did not finish."


def _with_a_code(
    line: int, worker: str, named: Row, own: Row | None, claimants: Sequence[tuple[int, str]]
) -> str:
    if named is own:
        first = next(each for each, who in claimants if who == worker)
        return "" if first == line else f"This worker already submitted it, on line {first}."
    if named.platform is not None:
        return f"The code is that of participant {named.participant}, who came with another id."
    # A plain link recorded no worker, so nothing says whose a shared code is.
    others = [each for each, _ in claimants[:2] if each != line]
    return f"The same code is on line {others[0]}." if others else ""
