"""What an analysis takes, whether it came from a study or from a file."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class Dataset:
    # The study's or file's name, for the report's heading.
    source: str
    # One row for everyone who started, with or without responses: `participant`, `kind` (live,
    # preview, simulated or imported) and the task's factors.
    participants: pd.DataFrame
    # One row a trial, with the export's columns, or one row a block where a file has no more.
    responses: pd.DataFrame
