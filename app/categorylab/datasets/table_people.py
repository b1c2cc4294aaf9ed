"""What every task's data files have in common."""

import pandas as pd

from categorylab.datasets.kinds import KINDS
from categorylab.datasets.table_file import Table
from categorylab.datasets.table_values import choices, has_values, identifiers

YES_NO = dict.fromkeys(["1", "true", "t", "yes", "y"], 1)
YES_NO |= dict.fromkeys(["0", "false", "f", "no", "n"], 0)
OTHER_DESIGN = "Correct it, or use the design that the data came from."


def participant_and_kind(table: Table) -> pd.DataFrame:
    who = pd.DataFrame({"participant": identifiers(table, "participant"), "kind": "imported"})
    if has_values(table, "kind"):
        kinds = {kind: kind for kind in KINDS}
        who["kind"] = choices(table, "kind", kinds, f"Use one of {', '.join(kinds)}.")
    return who
