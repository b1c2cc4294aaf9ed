"""Finds a mistyped id, which would make two incomplete participants of one who finished."""

import pandas as pd

from categorylab.datasets.table_file import Table, quoted

# Bounds the time that a file full of gaps takes. A slip shows among those with the fewest rows.
_MOST_COMPARED = 300


def refuse_split_participants(
    table: Table, rows: pd.DataFrame, keys: list[str], factors: list[str]
) -> None:
    """Someone who drops out lacks only their last rows. A gap that another id fills is a slip."""
    rows = rows.filter(["participant", *factors]).assign(place=rows.groupby(keys).ngroup() + 1)
    cell = [name for name in factors if name in rows]
    people = rows.groupby(["participant", *cell])["place"].agg(["size", "max"]).reset_index()
    gapped = people[people["size"] < people["max"]]
    if gapped.empty:
        return
    short = people[people["size"] < people["max"].max()]
    compared = pd.concat(
        [
            gapped.nsmallest(_MOST_COMPARED, "size"),
            short.nsmallest(_MOST_COMPARED, "size"),
            short.nlargest(_MOST_COMPARED, "size"),
        ]
    ).drop_duplicates("participant")
    theirs = rows[rows["participant"].isin(compared["participant"])]
    places = {key: set(own) for key, own in theirs.groupby(["participant", *cell])["place"]}
    by_size = sorted(places, key=lambda key: len(places[key]))
    for rank, stray in enumerate(by_size):
        for other in reversed(by_size[rank + 1 :]):
            if stray[1:] == other[1:] and _fills(places[stray], places[other]):
                raise table.error(
                    int(rows.index[rows["participant"] == stray[0]][0]),
                    f"participant {quoted(stray[0])} has only rows that {quoted(other[0])} lacks, "
                    "so the id may be mistyped. Correct it. If they are two people, add a "
                    "participants.csv that lists everyone, in the same folder or zip.",
                )


def _fills(few: set[int], many: set[int]) -> bool:
    """Whether `few` lie in the gaps of `many`, or go on from where they end."""
    return few.isdisjoint(many) and max(few) <= max(many) + len(few)
