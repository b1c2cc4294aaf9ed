"""Reads an exported trials.csv, one row a question, and checks it against a design."""

import math
from collections import Counter

import pandas as pd

from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.reading import Reading
from categorylab.datasets.table_checks import (
    OTHER_DESIGN,
    RESTORE,
    counted,
    refuse_changes,
    refuse_length,
    refuse_repeats,
)
from categorylab.datasets.table_file import Table, quoted, read_table
from categorylab.datasets.table_people import PEOPLE_COLUMNS, YES_NO, participant_and_kind
from categorylab.datasets.table_values import choices, has_values, numbers, respelled
from categorylab.tasks.sorting import encoding
from categorylab.tasks.sorting.design import Condition, SortingDesign
from categorylab_models.stimuli.sorting import FEATURES, ITEM_VALUES

_CONDITION = list(Condition._fields)
_OF_TRIAL = [*_CONDITION, "items", "true_categories", "groups"]
_OF_QUESTION = ["question", "order", "probe_item", "probe", "option_1", "option_2", "right_option"]
_REQUIRED = ["participant", "trial", *_OF_TRIAL, *_OF_QUESTION, "response"]
_QUESTIONS_PER_TRIAL = 2


def read_file(file: GivenFile, design: SortingDesign) -> Reading:
    """Cells come back spelled as the export spells them, so both give the same analysis."""
    table = read_table(file, [*_REQUIRED, *PEOPLE_COLUMNS, "correct"]).with_rows()
    table.require(_REQUIRED, "Use the trials.csv of a sorting study's export, with its columns.")

    rows = participant_and_kind(table)
    rows = rows.join(_conditions(table, design))
    rows = rows.join(_data_sets(table, rows))
    rows = rows.join(_questions(table, rows)).join(_answers(table))

    refuse_repeats(table, rows, ["trial", "question"])
    refuse_repeats(table, rows, ["trial", "order"])
    refuse_changes(table, rows, "kind", ["participant"])
    for column in _OF_TRIAL:
        refuse_changes(table, rows, column, ["participant", "trial"])
    return Reading("trials.csv", table, rows, 1 / _QUESTIONS_PER_TRIAL)


def _conditions(table: Table, design: SortingDesign) -> pd.DataFrame:
    trial = counted(table, "trial", design.trial_count())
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
    cells = {"items": respelled(table, "items", _items_to_sort, f"{fix} {RESTORE}")}
    fix = f"It needs a number for each item, in brackets, such as [1 2 2 1]. {RESTORE}"
    for column in ("true_categories", "groups"):
        cells[column] = respelled(table, column, _labels, fix)
    for column, lists in cells.items():
        refuse_length(table, lists.rename(column), expected, "items")

    sizes = [set(Counter(encoding.decode_numbers(c)).values()) for c in cells["true_categories"]]
    uneven = [found != {n} for found, n in zip(sizes, rows["items_per_category"], strict=True)]
    table.refuse(
        pd.Series(uneven, rows.index),
        lambda row: (
            f"true_categories is {quoted(cells['true_categories'][row])}, which is not "
            f"{rows['categories'][row]} categories of {rows['items_per_category'][row]} items. "
            + RESTORE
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
    fix = f"An item is a v and {FEATURES} digits, such as v30074754. {RESTORE}"
    for column in ("probe", "option_1", "option_2"):
        questions[column] = respelled(table, column, _item, fix)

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
            f"probe_item names, is {quoted(named[row])}. {RESTORE}"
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


def _item(text: str) -> str:
    return encoding.encode_item(encoding.decode_item(text))


def _items_to_sort(text: str) -> str:
    items = encoding.decode_items(text)
    if max(map(max, items)) >= ITEM_VALUES:
        raise ValueError("the highest values are kept for second-order questions")
    return encoding.encode_items(items)


def _labels(text: str) -> str:
    return encoding.encode_numbers(encoding.decode_numbers(text))
