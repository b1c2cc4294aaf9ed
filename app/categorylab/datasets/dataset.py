"""What an analysis takes, whether it came from a study or from a file."""

from dataclasses import dataclass, replace
from typing import Self

import pandas as pd

from categorylab.errors import InputError


@dataclass(frozen=True)
class Dataset:
    # The study's or file's name, for the report's heading.
    source: str
    # One row for everyone who started, with or without responses: `participant`, `kind` (live,
    # preview, simulated or imported), the task's factors, `status` if it is known, and
    # `excluded_by` and `exclusion_reason`, which are empty for those who are not excluded.
    participants: pd.DataFrame
    # One row a trial, or one a block where a file has no more. The excluded are among them.
    responses: pd.DataFrame
    # Those who are in neither table: a row a cell, with `kind`, the factors, `withdrew` and
    # `erased`. None where the data do not say.
    erased: pd.DataFrame | None = None

    def only_kind(self) -> str:
        """The kind that everyone is, since an analysis takes exactly one."""
        kinds: list[str] = sorted(self.participants["kind"].unique())
        if not kinds:
            raise InputError(f"Nobody to analyse: {self.source} has no participants of this kind.")
        if len(kinds) > 1:
            raise InputError(
                f"{self.source} mixes {' and '.join(kinds)} sessions. Choose one kind."
            )
        return kinds[0]

    def of_kind(self, kind: str | None) -> Self:
        """The participants of one kind, which need not be named if there is only one."""
        kinds = sorted(self.participants["kind"].unique())
        if kind is None and len(kinds) > 1:
            raise InputError(f"{self.source} mixes {' and '.join(kinds)} participants. Add --kind.")
        if kind is None:
            return self
        if kind not in kinds:
            raise InputError(f"{self.source} has no {kind} participants, only {', '.join(kinds)}.")
        people = self.participants[self.participants["kind"] == kind]
        theirs = self.responses["participant"].isin(people["participant"])
        erased = None if self.erased is None else self.erased[self.erased["kind"] == kind]
        return replace(self, participants=people, responses=self.responses[theirs], erased=erased)
