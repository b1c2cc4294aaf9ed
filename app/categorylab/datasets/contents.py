"""Reads a bundle's responses and participants. Analysis and import both start here."""

from typing import NamedTuple

import pandas as pd

from categorylab.datasets.bundle import Bundle, Member
from categorylab.datasets.dataset import Dataset
from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.joining import joined
from categorylab.datasets.reading import Reading
from categorylab.datasets.shared_columns import (
    BESIDE_RESPONSES,
    ERASED,
    LOSSES,
    PARTICIPANTS,
    TRIALS,
)
from categorylab.datasets.split_participants import refuse_split_participants
from categorylab.datasets.table_checks import refuse_disagreement, refuse_repeats, refuse_strangers
from categorylab.datasets.table_file import Table, quoted, read_table
from categorylab.datasets.table_people import PEOPLE_COLUMNS, exclusions, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, identifiers, numbers
from categorylab.errors import InputError
from categorylab.studies.tallies import STATES
from categorylab.tasks.interface import Task


class Contents(NamedTuple):
    reading: Reading
    # participants.csv, if there is one with rows.
    listing: Table | None
    dataset: Dataset


def read_bundle(bundle: Bundle, task: Task) -> Contents:
    reading = task.read(_responses_file(bundle, task))
    rows, factors = reading.rows, [column.name for column in task.factors]
    people = rows.filter(["participant", "kind", *factors])
    people = people.join(exclusions(reading.table, rows["participant"]))
    people = people.drop_duplicates("participant")

    keys = [column.name for column in task.data_files()[reading.file].columns if column.key]
    file = bundle.get(PARTICIPANTS)
    listing = None
    if file:
        listing = read_table(file, ["participant", *factors, "status", *PEOPLE_COLUMNS]).with_rows()
        people = _with_listed(people, reading, listing)
        rows = rows.assign(kind=rows["participant"].map(people.set_index("participant")["kind"]))
    elif reading.ids_may_be_typed:
        refuse_split_participants(reading.table, rows, keys, factors)

    dataset = Dataset(
        bundle.name,
        _with_exclusions(people, bundle.name).sort_values("participant", ignore_index=True),
        rows.sort_values(["participant", *keys], ignore_index=True),
        _erased(file, reading, people, factors) if (file := bundle.get(ERASED)) else None,
    )
    return Contents(reading, listing, dataset)


def has_rows(file: GivenFile) -> bool:
    lines = file.content[:100_000].strip()
    return b"\n" in lines or b"\r" in lines or len(file.content) > 100_000


def response_roles(task: Task) -> list[str]:
    """The files of which an analysis takes one."""
    return [name for name, file in task.data_files().items() if name == TRIALS or file.optional]


def unread_files(bundle: Bundle, task: Task) -> list[str]:
    has_responses = any(role in bundle.members for role in response_roles(task))
    return [member.path for member in _other_files(bundle, task)] if has_responses else []


def _other_files(bundle: Bundle, task: Task) -> list[Member]:
    """Those with no name that an export has. They hold the responses if nothing else does."""
    roles = bundle.members.keys() - {*task.data_files(), *BESIDE_RESPONSES}
    return [member for role in sorted(roles) for member in bundle.members[role]]


def _responses_file(bundle: Bundle, task: Task) -> GivenFile:
    roles = response_roles(task)
    found = [file for role in roles if (file := bundle.get(role))]
    if not found and (others := _other_files(bundle, task)):
        parts = (member.load() for member in others)
        return joined(bundle.name, parts) if len(others) > 1 else next(parts)
    if not found:
        raise InputError(
            f"{bundle.name} holds no {' or '.join(roles)}. Give the file of responses."
        )
    filled = list(filter(has_rows, found)) or found[:1]
    if len(filled) > 1:
        raise InputError(
            f"{bundle.name} has responses in both {filled[0].name} and {filled[1].name}. "
            "Give one of them."
        )
    return filled[0]


def _with_listed(people: pd.DataFrame, reading: Reading, listing: Table) -> pd.DataFrame:
    """Adds what participants.csv says, and those in it who gave no responses."""
    listing.require(["participant"], "It needs a row for each participant.")
    listed = participant_and_kind(listing).join(reading.levels(listing))
    refuse_repeats(listing, listed, [])
    listed = listed.join(exclusions(listing, listed["participant"]))
    if has_values(listing, "status"):
        meanings = {name: s for s in STATES for name in (s, s.replace("_", " "))}
        listed["status"] = choices(listing, "status", meanings, f"Use {', '.join(STATES)}.")

    # Where a file names no kind, "imported" was only assumed.
    if not has_values(reading.table, "kind") and (people["kind"] == "imported").all():
        people = people.drop(columns="kind")
    elif not has_values(listing, "kind") and (listed["kind"] == "imported").all():
        listed = listed.drop(columns="kind")
    source = reading.table.name
    refuse_strangers(reading.table, people, listing.name, listed, ["participant"])
    refuse_disagreement(listing, listed, source, people, ["participant"])

    only_there = people.columns.difference(listed.columns)
    merged = listed.join(people.set_index("participant")[only_there], on="participant")
    if needed := [column for column in only_there if column in reading.rows]:
        listing.refuse(
            ~listed["participant"].isin(people["participant"]),
            lambda row: (
                f"participant {quoted(listed['participant'][row])} has no rows in {source}, so "
                f"their {needed[0]} is not known. Add that column here, or remove the row."
            ),
        )
    return merged


def _erased(
    file: GivenFile, reading: Reading, people: pd.DataFrame, factors: list[str]
) -> pd.DataFrame:
    known, losses = [name for name in factors if name in people], [each.name for each in LOSSES]
    table = read_table(file, ["kind", *known, *losses]).with_rows()
    advice = "Use the file as it was exported, or remove it."
    table.require(["kind", *known, *losses], advice)
    kinds = {kind: kind for kind in people["kind"].unique()}
    fix = f"The participants are {' or '.join(kinds)}. {advice}"
    rows = reading.levels(table).assign(kind=choices(table, "kind", kinds, fix))
    if missing := [name for name in known if name not in rows]:
        raise InputError(f"{file.name} has no values of {missing[0]}. {advice}")
    for name in losses:
        counts = numbers(table, name, lambda n: n.is_integer() and 0 <= n < 1e6, "Give a count.")
        rows[name] = counts.astype(int)
    return rows.groupby(["kind", *known], as_index=False).sum()


def _with_exclusions(people: pd.DataFrame, source: str) -> pd.DataFrame:
    told = people.reindex(columns=["excluded", "excluded_by", "exclusion_reason"]).astype(object)
    excluded = told["excluded"] == 1
    reason = f"Marked as excluded in {source}"
    return people.drop(columns=told.columns, errors="ignore").assign(
        excluded_by=told["excluded_by"].fillna("hand").where(excluded).astype("str"),
        exclusion_reason=told["exclusion_reason"].fillna(reason).where(excluded).astype("str"),
    )


def participants_of(table: Table, contents: Contents) -> pd.DataFrame:
    """The participant of each row of another file, who must be one that we know of."""
    rows = pd.DataFrame({"participant": identifiers(table, "participant")})
    known = contents.listing or contents.reading.table
    refuse_strangers(table, rows, known.name, contents.dataset.participants, ["participant"])
    return rows
