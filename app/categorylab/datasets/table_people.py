"""What any table may say of a participant: who, of what kind, and whether excluded."""

import pandas as pd

from categorylab.datasets.kinds import KINDS
from categorylab.datasets.table_checks import refuse_changes, shown
from categorylab.datasets.table_file import Table
from categorylab.datasets.table_values import choices, has_values, identifiers, notes

YES_NO = dict.fromkeys(["1", "true", "t", "yes", "y"], 1)
YES_NO |= dict.fromkeys(["0", "false", "f", "no", "n"], 0)
PEOPLE_COLUMNS = [
    *["kind", "simulated", "simulated_model", "input"],
    *["excluded", "excluded_by", "exclusion_reason"],
]


def participant_and_kind(table: Table) -> pd.DataFrame:
    who = pd.DataFrame({"participant": identifiers(table, "participant"), "kind": "imported"})
    if has_values(table, "kind"):
        kinds = {kind: kind for kind in KINDS}
        who["kind"] = choices(table, "kind", kinds, f"Use one of {', '.join(kinds)}.")
        return who
    # Bots must not pass for people because the column that says so was dropped.
    signs = pd.Series(False, who.index)
    if has_values(table, "simulated"):
        signs |= _yes(table, "simulated")
    if has_values(table, "simulated_model"):
        signs |= notes(table, "simulated_model").notna()
    if "input" in table:
        signs |= table.cells["input"].str.strip().str.lower() == "simulated"
    who.loc[who["participant"].isin(who["participant"][signs]), "kind"] = "simulated"
    return who


def exclusions(table: Table, participant: "pd.Series[int]") -> pd.DataFrame:
    """Those of excluded, excluded_by and exclusion_reason that the table tells, by participant."""
    rows = pd.DataFrame({"participant": participant})
    if has_values(table, "excluded_by"):
        ways, fix = {"rule": "rule", "hand": "hand"}, "Use rule or hand, or leave it empty."
        rows["excluded_by"] = choices(table, "excluded_by", ways, fix, optional=True)
        rows["excluded"] = rows["excluded_by"].notna().astype(int)
    if has_values(table, "excluded"):
        stated = _yes(table, "excluded").astype(int)
        table.refuse(
            rows.get("excluded", stated) > stated,
            lambda row: (
                f"excluded is {shown(table, 'excluded', row)}, but excluded_by is "
                f"{shown(table, 'excluded_by', row)}. Make them agree."
            ),
        )
        rows["excluded"] = stated
    if has_values(table, "exclusion_reason"):
        rows["exclusion_reason"] = notes(table, "exclusion_reason")
        table.refuse(
            rows["exclusion_reason"].notna() & (rows.get("excluded", 0) == 0),
            lambda row: (
                f"exclusion_reason is {shown(table, 'exclusion_reason', row)}, but the column "
                "excluded is not 1. Put 1 there, or remove the reason."
            ),
        )
    for column in rows.columns[1:]:
        refuse_changes(table, rows, column, ["participant"])
    return rows.drop(columns="participant")


def _yes(table: Table, column: str) -> "pd.Series[bool]":
    return choices(table, column, YES_NO, "Use 1 for yes and 0 for no.", optional=True) == 1
