"""What a task makes of a file of responses."""

from collections.abc import Callable
from typing import NamedTuple

import pandas as pd

from categorylab.datasets.table_file import Table


class Reading(NamedTuple):
    # Which of the task's `data_files` it amounts to.
    file: str
    table: Table
    # Checked against the design, and indexed as `table` is: participant, kind, the factors that
    # the file gives, and all that an analysis uses.
    rows: pd.DataFrame
    trials_per_row: float
    # Reads whichever of the task's factors another table has.
    levels: Callable[[Table], pd.DataFrame] = lambda table: table.cells[[]]
    # Where the file's columns are not stored as they are: checks the rest, and adds what is.
    to_store: Callable[[Table, pd.DataFrame], pd.DataFrame] = lambda table, rows: rows
    # False for a program's own records, in which a gap is a lost row and no slip of the hand.
    ids_may_be_typed: bool = True
