"""The databases that released versions left, in tests/released/."""

import sqlite3
from contextlib import closing
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("released/*/database.sql"))


def unpack(release, file, *more_statements):
    file.parent.mkdir(exist_ok=True)
    dump = (release / "database.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(file)) as database:
        database.executescript("PRAGMA synchronous=OFF;" + ";".join([dump, *more_statements]))
    return file


def plain_rows(file):
    """By table, whatever the schema."""
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        names = [name for (name,) in database.execute(query)]
        return {name: [*map(dict, database.execute(f"SELECT * FROM {name}"))] for name in names}
