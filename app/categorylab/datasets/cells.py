"""Between a cell's name, which the store has, and its factors' levels, which files have."""

from categorylab.tasks.interface import Task
from categorylab.validation import Json


class CellNames:
    """A file need not tell every factor, and its timer is taken whatever the design says.

    So an imported cell may be none of the design's. Its name then spells its levels out.
    """

    def __init__(self, task: Task) -> None:
        self._factors = [column.name for column in task.factors]
        self._levels = task.cells()
        self._names = {tuple(levels.values()): cell for cell, levels in self._levels.items()}

    def name(self, told: Json) -> str:
        return self._names.get(tuple(map(told.get, self._factors))) or "/".join(
            f"{factor} {told[factor]}" for factor in self._factors if factor in told
        )

    def levels(self, cell: str) -> Json:
        if cell in self._levels:
            return self._levels[cell]
        return {
            factor: level for factor, _, level in (part.partition(" ") for part in cell.split("/"))
        }
