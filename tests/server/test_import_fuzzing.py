"""Whatever is done to a file, it is refused with nothing stored, or stored as it reads."""

import csv
import io
import zipfile
from itertools import count

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from categorylab.datasets.bundle import open_file
from categorylab.datasets.contents import read_bundle
from categorylab.datasets.csv_text import cells
from categorylab.datasets.from_study import read_study
from categorylab.datasets.given_file import GivenFile
from categorylab.errors import InputError
from categorylab.store.database import Database
from categorylab.studies import files
from damage import SEEDED
from given_files import exported_files, import_bundle
from live_server import Server
from small_files import RELEASED

FEW = settings(SEEDED, max_examples=20)
NAMES = (f"fuzzed-{number}" for number in count())
AMOEBAS = files.load(str(RELEASED / "amoebas/design.toml"))
SORTS = files.load(str(RELEASED / "sorts/design.toml"))
RECORD = (
    '{"age":30,"experiment":"one","subject_ID":5,"dimension_condition":4,"trial":2,"block":1,'
    '"structure_condition":"rule","stim":"0110","label":1,"rt":950,"button_value":0}'
).replace('"', '""')
SOURCES = {
    "amoebas": (AMOEBAS, {p.name: p.read_bytes() for p in sorted(RELEASED.glob("amoebas/*.csv"))}),
    "sorts": (SORTS, {p.name: p.read_bytes() for p in sorted(RELEASED.glob("sorts/*.csv"))}),
    "blocks": (
        AMOEBAS,
        {"a.csv": b"participant,structure,dimensions,block,accuracy,age\n1,all,4,1,0.5,30\n"},
    ),
    "authors": (AMOEBAS, {"a.csv": f'content,key\n"{RECORD}",1\n'.encode()}),
}
ODD = [
    "",
    " ",
    "NA",
    "0",
    "1",
    "2",
    "-1",
    "0.5",
    "1e400",
    "9" * 30,
    "=1",
    "'",
    '"',
    "\n",
    "\r",
    "\0",
]
ODD += [",", ";", "٣", "²", "[]", "{}", "\\ud800", "live", "hand", "9999-12-31", "participant"]
CELLS = st.sampled_from(ODD) | st.text(max_size=6)
PLACES = st.integers(0, 10_000)


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("fuzzing"))
    with Database(server.settings, create=True) as database:
        yield server, database


def zipped(members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return saved.getvalue()


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


@st.composite
def spliced(draw, content):
    start = draw(PLACES) % (len(content) + 1)
    added = draw(CELLS.map(str.encode) | st.binary(max_size=4))
    return content[:start] + added + content[start + draw(st.integers(0, 8)) :]


@st.composite
def edited(draw, content):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    row, column = draw(PLACES) % len(rows), draw(PLACES) % len(rows[0])
    match draw(st.sampled_from(["cell", "column", "no column", "no rows", "row twice"])):
        case "cell":
            rows[row][column] = draw(CELLS)
        case "column":
            cell = draw(CELLS)
            rows[1:] = [[*each[:column], cell, *each[column + 1 :]] for each in rows[1:]]
        case "no column":
            rows = [each[:column] + each[column + 1 :] for each in rows]
        case "no rows":
            del rows[row:]
        case "row twice":
            rows.append(rows[row])
    return as_csv(rows)


def refused_or_stored_as_read(idle, content, design):
    server, database = idle
    tally = "SELECT (SELECT count(*) FROM studies) AS a, (SELECT count(*) FROM sessions) AS b"
    before = server.sql(tally)
    try:
        bundle = open_file(GivenFile("data.zip", content))
        study, _ = import_bundle(database, bundle, next(NAMES), design)
    except InputError:
        assert server.sql(tally) == before
        return
    read = read_bundle(bundle, design.task).dataset.responses
    for kind, rows in read.groupby(read["kind"].replace("live", "imported")):
        with database.read() as connection:
            stored = read_study(connection, study, kind).responses
        rows = rows.drop(columns=["participant", "kind"]).dropna(axis=1, how="all")
        pd.testing.assert_frame_equal(stored[rows.columns], rows.reset_index(drop=True))
        exported_files(database, study, kind, "public")


@pytest.mark.parametrize("source", SOURCES)
@FEW
@given(data=st.data())
def test_a_changed_file(idle, source, data):
    design, members = SOURCES[source]
    name = data.draw(st.sampled_from(list(members)))
    changed = data.draw(edited(members[name]) | spliced(members[name]))
    refused_or_stored_as_read(idle, zipped(members | {name: changed}), design)


@FEW
@given(spliced(zipped(SOURCES["blocks"][1])))
def test_a_damaged_zip(idle, content):
    refused_or_stored_as_read(idle, content, AMOEBAS)


@settings(SEEDED, max_examples=5)
@given(st.lists(CELLS.filter(lambda text: "\0" not in text), min_size=20, max_size=20))
def test_any_answer_comes_through_an_export_and_an_import(idle, texts):
    header = ["participant", "section", "attempt", "question", "correct", "answer"]
    answers = [cells([1, "closing", 1, f"q{n:02}", "", text]) for n, text in enumerate(texts)]
    members = {
        "blocks.csv": SOURCES["blocks"][1]["a.csv"],
        "answers.csv": as_csv([header, *answers]),
    }
    bundle = open_file(GivenFile("data.zip", zipped(members)))
    server, database = idle
    study, _ = import_bundle(database, bundle, next(NAMES), AMOEBAS)
    stored = {row["question"]: row["answer"] for row in server.rows("answers", study)}
    assert [stored[name] for name in sorted(stored)] == texts
