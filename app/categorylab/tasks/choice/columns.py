"""A choice task's exported columns."""

from collections.abc import Iterable, Sequence
from typing import Any

from categorylab.datasets import shared_columns as shared
from categorylab.datasets.columns import Column
from categorylab.datasets.csv_text import cells
from categorylab.tasks.blocks import PLACE_COLUMNS, SCORE_COLUMNS, display_columns
from categorylab.tasks.choice.parts import Variable
from categorylab.tasks.interface import DataFile

TABLE = "choice_trials"

# Exported as they are stored.
_STORED = (
    *PLACE_COLUMNS,
    Column("label", "True category: 0 for the design's first choice, 1 for its second, and so on."),
    Column("response", "Category chosen, coded as label is."),
    *SCORE_COLUMNS,
    Column("feedback", "1 if the right answer was shown afterwards, 0 if not."),
    *display_columns("stimulus"),
)

# What a task cannot call a column of its own: an export, the store or a report's table has it.
TAKEN = {
    *(column.name for column in (*_STORED, *shared.WHO, *shared.SESSION, *shared.LOSSES)),
    *(shared.IMPORTED_AS.name, "simulated", "points", "stimulus", "step", "session_id"),
    *("received_at", "cell", "model", "accuracy", "participants", "low", "high"),
    *("log_evidence", "probability", "lapse", "error", "capped"),
    *("frequency", "exceedance", "protected_exceedance", "omnibus_risk"),
}


def trials_file(variables: Sequence[Variable], cell_names: Iterable[str]) -> DataFile:
    names = [variable.name for variable in variables]

    def convert(row: Sequence[Any]) -> Sequence[object]:
        return [*row[:-1], *cells(map(row[-1].get, names))]

    own = [Column(variable.name, variable.description) for variable in variables]
    stored = [*(column.name for column in _STORED), "stimulus"]
    values = [variable.values for variable in variables]
    marked = str in values or not str([*values, *cell_names]).isascii()
    return DataFile(TABLE, [*_STORED, *own], stored=stored, convert=convert, marked=marked)
