"""The files that Vong et al. publish: tab-separated, with one JSON record of a trial a row."""

import json
import re
from typing import Any

import pandas as pd

from categorylab.datasets.table_file import Table, quoted

RECORD_COLUMN = "content"
_COLUMNS = {
    "participant": "subject_ID",
    "dimensions": "dimension_condition",
    "block": "block",
    "trial": "trial",
    "label": "label",
    "response": "button_value",
    "rt_ms": "rt",
}
_DEMOGRAPHICS = ("age", "gender", "country")
_STRUCTURES = {"family": "all", "rule": "single"}


def unpack(table: Table) -> Table:
    """The same rows under our column names, to be checked like any other file of trials."""
    trials = []
    for row, text in zip(table.cells.index, table.cells[RECORD_COLUMN], strict=True):
        try:
            trials.append(_trial(json.loads(text)))
        except KeyError as field:
            problem = f"the record has no {field}. Remove the row if it is not a trial."
            raise table.error(row, problem) from None
        except (ValueError, TypeError, RecursionError):
            problem = f"{quoted(text)} is not a trial in JSON. Use the file as it was published."
            raise table.error(row, problem) from None
    cells = pd.DataFrame(trials, table.cells.index).fillna("")
    return table.with_cells(cells.assign(**{RECORD_COLUMN: ""}))


def _trial(record: dict[str, Any]) -> dict[str, str]:
    trial = {ours: str(record[theirs]) for ours, theirs in _COLUMNS.items()}
    if "coherence_condition" in record:
        trial["structure"] = f"all-{record['coherence_condition']}"
    else:
        structure = str(record["structure_condition"])
        trial["structure"] = _STRUCTURES.get(structure, structure)
    # Only the experiment's name, such as exp_one_no_timer, tells.
    trial["timer"] = "0" if "no_timer" in str(record["experiment"]) else "1"
    trial |= {name: str(record[name]) for name in _DEMOGRAPHICS if record.get(name) is not None}
    # JSON can spell characters that no text file, and no database, can hold.
    if re.search("[\0\ud800-\udfff]", "".join(trial.values())):
        raise ValueError
    if not re.fullmatch("[01]{1,16}", record["stim"]):
        raise ValueError
    # `stim` has the best predictor first; `shuffled_stim` is the order on screen.
    return trial | {f"feature_{i}": value for i, value in enumerate(record["stim"], 1)}
