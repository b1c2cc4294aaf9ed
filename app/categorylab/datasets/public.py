"""What is left out of, or blurred in, a data set for public release."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from categorylab.studies.definition import Definition
from categorylab.studies.flag_labels import LABELS
from categorylab.studies.questions import Question
from categorylab.validation import Json

SMALLEST_GROUP = 5
MERGED, WITHHELD = "(other)", "(withheld)"
_MOST_BANDS = 12


class Answer(NamedTuple):
    participant: int
    section: str
    attempt: int
    question: str
    correct: int | None
    answer: str


def person(row: Json) -> Json:
    # Flags and a rule's reason are our words, unless they came from a file. Only those who did
    # have `imported_as`.
    written = row["excluded_by"] == "hand" or (row["excluded"] and "imported_as" in row)
    flags = " ".join(name for name in (row["flags"] or "").split() if name in LABELS)
    reason = WITHHELD if written else row["exclusion_reason"]
    return row | {"exclusion_reason": reason, "flags": flags}


def answers(definition: Definition, given: Callable[[], Iterable[Answer]]) -> Iterator[Answer]:
    """Nothing that was typed comes out as it was typed. `given` is read twice."""
    profiles = _profiles(definition, given())
    options = {("closing", q.name): q.options for q in definition.closing if q.type == "choice"}
    options |= {("comprehension", q.name): [q.right, *q.wrong] for q in definition.checks}
    for row in given():
        if row.section == "demographics":
            # Everyone has a row for each question, since a missing one would set them apart too.
            for name, answer in profiles.pop(row.participant, {}).items():
                yield row._replace(attempt=1, question=name, correct=None, answer=answer)
        elif (offered := options.get((row.section, row.question))) is not None:
            yield row if row.answer in ("", *offered) else row._replace(answer=WITHHELD)


def _profiles(definition: Definition, given: Iterable[Answer]) -> dict[int, dict[str, str]]:
    """The demographic answers to release, by participant and question."""
    told = defaultdict[int, dict[str, str]](dict)
    for row in given:
        if row.section == "demographics":
            told[row.participant][row.question] = row.answer
    columns = {
        question.name: _coarsened(question, {n: told[n].get(question.name, "") for n in told})
        for question in definition.demographics
        if question.type in ("choice", "number")
    }
    # Common answers can still make a rare combination. The most telling question goes first.
    for name in sorted(columns, key=lambda name: -len(set(columns[name].values()))):
        combined = {n: tuple(values[n] for values in columns.values()) for n in told}
        sizes = Counter(combined.values())
        columns[name] |= {n: WITHHELD for n in told if sizes[combined[n]] < SMALLEST_GROUP}
    return {n: {name: values[n] for name, values in columns.items()} for n in told}


def _coarsened(question: Question, values: dict[int, str]) -> dict[int, str]:
    if question.type == "number":
        values = _banded(values)
    sizes = Counter(values.values())
    return {n: v if sizes[v] >= SMALLEST_GROUP or not v else MERGED for n, v in values.items()}


def _banded(values: dict[int, str]) -> dict[int, str]:
    """In tens, or in hundreds and so on where most people's numbers are that far apart."""
    whole = {n: re.fullmatch(r"(-?[0-9]{1,15})([.,]0)?", text) for n, text in values.items()}
    numbers = {n: int(found[1]) for n, found in whole.items() if found}
    ranked = sorted(numbers.values()) or [0]
    spread, width = ranked[len(ranked) * 3 // 4] - ranked[len(ranked) // 4], 10
    while spread > width * _MOST_BANDS:
        width *= 10
    lows = {n: number - number % width for n, number in numbers.items()}
    bands = {n: f"{low} to {low + width - 1}" for n, low in lows.items()}
    return {n: bands.get(n, text and MERGED) for n, text in values.items()}
