"""Makes PostgreSQL's values behave as SQLite's do, so that a query means the same on both."""

from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.types.string import StrDumperUnknown
from sqlalchemy.ext.compiler import compiles


@compiles(sa.Integer, "postgresql")
def _integer(_type: sa.Integer, _compiler: object, **context: Any) -> str:
    # Columns hold 64 bits. A cast stays narrow, since true and false cannot become a BIGINT.
    return "BIGINT" if isinstance(context.get("type_expression"), sa.Column) else "INTEGER"


@compiles(sa.Text, "postgresql")
def _text(_type: sa.Text, _compiler: object, **context: Any) -> str:
    # Ordered by code point, whatever language the database was set up in.
    return 'TEXT COLLATE "C"' if isinstance(context.get("type_expression"), sa.Column) else "TEXT"


class _AnyInteger(sa.BigInteger):
    """Sent without a cast, so that looking for a number that is too large finds nothing."""


class _TextWithoutNul(StrDumperUnknown):
    def dump(self, obj: str) -> Buffer | None:
        # PostgreSQL cannot store the character, and refusing it would lose the whole answer.
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class _PlainNumber(Loader):
    """Sums and means would otherwise be Decimals, which do not mix with floats."""

    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return int(text) if text.lstrip(b"-").isdigit() else float(text)


def adapt(engine: sa.Engine) -> None:
    engine.dialect.colspecs = {**engine.dialect.colspecs, sa.Integer: _AnyInteger}

    @sa.event.listens_for(engine, "connect")
    def register(connection: psycopg.Connection, _record: object) -> None:
        connection.adapters.register_dumper(str, _TextWithoutNul)
        connection.adapters.register_loader("numeric", _PlainNumber)
