"""Reads an exported trials.csv, one row a question, and checks it against a design."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.datasets.table_file import Table, quoted, read_table
from categorylab.datasets.table_people import OTHER_DESIGN, YES_NO, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, numbers
from categorylab.tasks.sorting import encoding
from categorylab.tasks.sorting.design import Condition, SortingDesign
from categorylab_models.stimuli.sorting import FEATURES, ITEM_VALUES

_CONDITION = list(Condition._fields)
_OF_TRIAL = [*_CONDITION, "items", "true_categories", "groups"]
_OF_QUESTION = ["question", "order", "probe_item", "probe", "option_1", "option_2", "right_option"]
_REQUIRED = ["participant", "trial", *_OF_TRIAL, *_OF_QUESTION, "response"]
_RESTORE = "Restore the row from the export."


def read_file(path: Path, design: SortingDesign) -> Dataset:
    """Cells come back spelled as the export spells them, so both give the same analysis."""
    table = read_table(path, [*_REQUIRED, "kind", "correct"])
    table.require(_REQUIRED, "Use the trials.csv of a sorting study's export, with its columns.")

    rows = participant_and_kind(table)
    rows = rows.join(_conditions(table, design))
    rows = rows.join(_data_sets(table, rows))
    rows = rows.join(_questions(table, rows)).join(_answers(table))

    _refuse_repeats(table, rows, "question")
    _refuse_repeats(table, rows, "order")
    _refuse_changes(table, rows, "kind", ["participant"])
    for column in _OF_TRIAL:
        _refuse_changes(table, rows, column, ["participant", "trial"])
    rows = rows.sort_values(["participant", "trial", "question"], ignore_index=True)
    return Dataset(
        path.name, rows[["participant", "kind"]].drop_duplicates(ignore_index=True), rows
    )


def _conditions(table: Table, design: SortingDesign) -> pd.DataFrame:
    last = design.trial_count()
    fix = f"The design counts trials from 1 to {last}. {OTHER_DESIGN}"
    trial = numbers(table, "trial", lambda n: n.is_integer() and 1 <= n <= last, fix).astype(int)

    meanings = YES_NO | {"supervised": 1, "unsupervised": 0}
    supervised = choices(table, "supervised", meanings, "Use 1 for supervised and 0 for not.")
    table.refuse(
        ~supervised.isin([int(level == "supervised") for level in design.supervision]),
        lambda row: (
            f"supervised is {quoted(table.cells['supervised'][row])}, but the design has only "
            f"{design.supervision[0]} trials. {OTHER_DESIGN}"
        ),
    )

    shapes = [(shape.categories, shape.items_per_category) for shape in design.shapes]
    listed = ", ".join(f"{count} × {size}" for count, size in shapes)
    fix = f"The design has {listed} (categories × items_per_category). {OTHER_DESIGN}"
    counts, sizes = zip(*shapes, strict=True)
    count = numbers(table, "categories", counts.__contains__, fix).astype(int)
    size = numbers(table, "items_per_category", sizes.__contains__, fix).astype(int)
    table.refuse(
        pd.Series([shape not in shapes for shape in zip(count, size, strict=True)], count.index),
        lambda row: f"there are {count[row]} categories of {size[row]} items. {fix}",
    )
    condition = [supervised, _coherence(table, design), count, size]
    return pd.DataFrame({"trial": trial, **dict(zip(_CONDITION, condition, strict=True))})


def _coherence(table: Table, design: SortingDesign) -> "pd.Series[float]":
    def nearest(value: float) -> float:
        return min(design.coherence, key=lambda level: abs(level - value))

    # A spreadsheet keeps fewer digits of a level such as 2/3 than the export writes.
    return numbers(
        table,
        "coherence",
        lambda value: math.isclose(value, nearest(value), abs_tol=1e-6),
        f"The design has {', '.join(f'{level:g}' for level in design.coherence)}. {OTHER_DESIGN}",
        unit=("%", 100),
    ).map(nearest)


def _data_sets(table: Table, rows: pd.DataFrame) -> pd.DataFrame:
    expected = rows["categories"] * rows["items_per_category"]
    fix = f"Each item is a v and {FEATURES} digits below {ITEM_VALUES}, with spaces between items."
    cells = {"items": _respelled(table, "items", _items_to_sort, f"{fix} {_RESTORE}")}
    fix = f"It needs a number for each item, in brackets, such as [1 2 2 1]. {_RESTORE}"
    for column in ("true_categories", "groups"):
        cells[column] = _respelled(table, column, _labels, fix)
    for column, lists in cells.items():
        _refuse_length(table, column, lists.str.count(" ") + 1, expected)

    sizes = [set(Counter(encoding.decode_numbers(c)).values()) for c in cells["true_categories"]]
    uneven = [found != {n} for found, n in zip(sizes, rows["items_per_category"], strict=True)]
    table.refuse(
        pd.Series(uneven, rows.index),
        lambda row: (
            f"true_categories is {quoted(cells['true_categories'][row])}, which is not "
            f"{rows['categories'][row]} categories of {rows['items_per_category'][row]} items. "
            + _RESTORE
        ),
    )
    return pd.DataFrame(cells)


def _questions(table: Table, rows: pd.DataFrame) -> pd.DataFrame:
    questions = pd.DataFrame({name: _one_or_two(table, name) for name in ("question", "order")})
    fix = "Give the probe's place among the items for order 1, and leave it empty for order 2."
    place = numbers(table, "probe_item", lambda n: n.is_integer() and n >= 1, fix, optional=True)
    table.refuse(
        (place.notna() != (questions["order"] == 1))
        | (place > rows["categories"] * rows["items_per_category"]),
        lambda row: (
            f"probe_item is {'empty' if math.isnan(place[row]) else f'{place[row]:g}'} and order "
            f"is {questions['order'][row]}. {fix}"
        ),
    )
    questions["probe_item"] = place
    fix = f"An item is a v and {FEATURES} digits, such as v30074754. {_RESTORE}"
    for column in ("probe", "option_1", "option_2"):
        questions[column] = _respelled(table, column, _item, fix)

    named = pd.Series(
        [
            probe if math.isnan(number) else items.split()[int(number) - 1]
            for probe, number, items in zip(questions["probe"], place, rows["items"], strict=True)
        ],
        rows.index,
    )
    table.refuse(
        named != questions["probe"],
        lambda row: (
            f"probe is {quoted(questions['probe'][row])}, but item {place[row]:g}, which "
            f"probe_item names, is {quoted(named[row])}. {_RESTORE}"
        ),
    )
    return questions


def _answers(table: Table) -> pd.DataFrame:
    right = _one_or_two(table, "right_option")
    response = _one_or_two(table, "response", " Remove the row if it was not answered.")
    correct = (right == response).astype(int)
    if has_values(table, "correct"):
        table.refuse(
            choices(table, "correct", YES_NO, "Use 1 for right and 0 for wrong.") != correct,
            lambda row: (
                f"correct is {quoted(table.cells['correct'][row])}, but right_option is "
                f"{right[row]} and response is {response[row]}. Make them agree, or remove the "
                "correct column."
            ),
        )
    return pd.DataFrame({"right_option": right, "response": response, "correct": correct})


def _one_or_two(table: Table, column: str, advice: str = "") -> "pd.Series[int]":
    return choices(table, column, {"1": 1, "2": 2}, f"Use 1 or 2.{advice}").astype(int)


def _respelled(
    table: Table, column: str, respell: Callable[[str], str], fix: str
) -> "pd.Series[str]":
    """Letter case and spacing do not count. Whatever `respell` rejects is refused with `fix`."""
    meanings = {}
    for text in table.cells[column].cat.categories:
        with suppress(ValueError):
            meanings[text] = respell(" ".join(text.casefold().split()))
    return choices(table, column, meanings, fix)


def _item(text: str) -> str:
    return encoding.encode_item(encoding.decode_item(text))


def _items_to_sort(text: str) -> str:
    items = encoding.decode_items(text)
    if max(map(max, items)) >= ITEM_VALUES:
        raise ValueError("the highest values are kept for second-order questions")
    return encoding.encode_items(items)


def _labels(text: str) -> str:
    return encoding.encode_numbers(encoding.decode_numbers(text))


def _refuse_length(
    table: Table, column: str, found: "pd.Series[int]", expected: "pd.Series[int]"
) -> None:
    table.refuse(
        found != expected,
        lambda row: (
            f"{column} is {quoted(table.cells[column][row])}, which lists {found[row]}, but the "
            f"trial has {expected[row]} items. {_RESTORE}"
        ),
    )


def _first_rows(rows: pd.DataFrame, keys: list[str]) -> "pd.Series[int]":
    return rows.index.to_series().groupby([rows[key] for key in keys]).transform("first")


def _refuse_repeats(table: Table, rows: pd.DataFrame, column: str) -> None:
    first = _first_rows(rows, ["participant", "trial", column])
    table.refuse(
        first != rows.index,
        lambda row: (
            f"participant {quoted(rows['participant'][row])} already has {column} "
            f"{rows[column][row]} of trial {rows['trial'][row]}, on line {table.line(first[row])}. "
            "Keep one row a question, and give different people different ids."
        ),
    )


def _refuse_changes(table: Table, rows: pd.DataFrame, column: str, keys: list[str]) -> None:
    first = _first_rows(rows, keys)
    table.refuse(
        rows[column] != rows[column].loc[first].set_axis(rows.index),
        lambda row: (
            f"{column} is {quoted(table.cells[column][row])} here but "
            f"{quoted(table.cells[column][first[row]])} on line {table.line(first[row])}, for the "
            f"same {' and '.join(keys)}. Correct one, or give different people different ids."
        ),
    )
