"""The files that a path or an upload stands for: one table, or a folder or zip of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from categorylab.datasets import given_file
from categorylab.datasets.archive import Archive, is_zip
from categorylab.datasets.given_file import GivenFile, within_line_limit
from categorylab.datasets.psych_ds import plain_stem
from categorylab.datasets.shared_columns import CODEBOOK, DESIGN, TRIALS
from categorylab.errors import InputError
from categorylab.studies import files
from categorylab.studies.definition import SAVED, Definition

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_SIGNS_OF_A_WORKBOOK = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}


class Member(NamedTuple):
    path: str
    load: Callable[[], GivenFile]


class Bundle(NamedTuple):
    name: str
    # By the name that each has in an exported folder.
    members: dict[str, list[Member]]

    def get(self, role: str) -> GivenFile | None:
        found = self.members.get(role, [])
        if len(found) > 1:
            raise InputError(
                f"{self.name} holds both {found[0].path} and {found[1].path}. Keep one of them."
            )
        return found[0].load() if found else None

    def definition(self, chosen: Definition | None) -> Definition:
        """Its own design, unless another is chosen."""
        if chosen:
            return chosen
        if own := self.get(DESIGN):
            return files.parse(own.content, own.name, SAVED)
        raise InputError(
            f"{self.name} does not include its design. Give the one that the data came from "
            f"(--design): a .toml file or a preset ({', '.join(files.PRESETS)})."
        )


def open_path(path: Path) -> Bundle:
    if not path.is_dir():
        return open_file(given_file.load(path))
    paths = [each for each in (*path.glob("*"), *path.glob("data/*")) if each.is_file()]
    readers = ((each.relative_to(path).as_posix(), partial(_content, each)) for each in paths)
    return _gather(path.resolve().name, readers)


def open_file(file: GivenFile) -> Bundle:
    if not is_zip(file):
        return Bundle(file.name, {TRIALS: [Member(file.name, lambda: within_line_limit(file))]})
    archive = Archive(file)
    if _SIGNS_OF_A_WORKBOOK.intersection(archive.paths()):
        return Bundle(file.name, {TRIALS: [Member(file.name, lambda: file)]})
    return _gather(file.name, ((path, partial(archive.read, path)) for path in archive.paths()))


def _content(path: Path) -> bytes:
    return given_file.load(path).content


def _loaded(name: str, read: Callable[[], bytes]) -> GivenFile:
    return within_line_limit(GivenFile(name, read()))


def _gather(name: str, readers: Iterable[tuple[str, Callable[[], bytes]]]) -> Bundle:
    members = defaultdict[str, list[Member]](list)
    for path, read in sorted(readers, key=lambda reader: reader[0]):
        file = PurePosixPath(path.replace("\\", "/"))
        lower = PurePosixPath(file.name.lower())
        # What macOS and Excel leave lying about, and what is written for people to read.
        if re.match(r"\.|~\$|readme|licen[cs]e", lower.name):
            continue
        if lower.suffix in _TABLE_SUFFIXES or lower.name == DESIGN:
            role = DESIGN if lower.name == DESIGN else f"{plain_stem(lower.stem)}.csv"
            members[role].append(Member(path, partial(_loaded, file.name, read)))
    members.pop(CODEBOOK, None)
    if len(tables := members.keys() - {DESIGN}) == 1:
        members[TRIALS] = members.pop(tables.pop())
    return Bundle(name, dict(members))
