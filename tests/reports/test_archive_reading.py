"""Spreadsheets, zips and folders, as people make them and as no one should."""

import io
import zipfile
from datetime import date

import openpyxl
import pandas as pd
import pytest

from categorylab.datasets import archive, given_file
from categorylab.errors import InputError
from given_files import read_data

HEADER = ["Participant", "Structure", "Dimensions", "Trial", "Correct", "RT ms"]
ROWS = [["007", "all", 2, 1, True, 1.234], ["Zoë", "single", 4.0, 2, False, None]]
TEXT = (
    "participant,structure,dimensions,trial,correct,rt_ms\n007,all,2,1,1,1.234\nZoë,single,4,2,0,\n"
)
LINES = TEXT.splitlines()


@pytest.fixture
def read(tmp_path, make_design):
    def read(content, name="data.xlsx"):
        (tmp_path / name).write_bytes(content)
        return read_data(tmp_path / name, make_design()).responses

    return read


def workbook(cells=(), hidden=(), **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for place, value in dict(cells).items():
            sheet[place] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", method) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return saved.getvalue()


def claiming(content, size):
    """The zip, with its last member's unpacked size given as `size`."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + size.to_bytes(4, "little") + content[at + 4 :]


@pytest.mark.parametrize(
    "content",
    [
        workbook(Data=[HEADER, *ROWS]),
        workbook(
            Data=[["Pilot,\nby participant"], [], *([None, *row] for row in [HEADER, [], *ROWS])]
        ),
        workbook(Notes=[["participant", "means a person"]], Data=[HEADER, *ROWS]),
        workbook(Old=[HEADER, ROWS[0]], Data=[HEADER, *ROWS], hidden=["Old"]),
        zipped({"Any name.CSV": TEXT, "__MACOSX/._Any name.CSV": "\0", "README.txt": "Hello"}),
        zipped({"pilot/data/study-a_description-trials_data.xlsx": workbook(Data=[HEADER, *ROWS])}),
        zipped({"1.csv": "\n".join(LINES[:2]), "2.csv": "\ufeff" + "\r\n".join(LINES[::2])}),
    ],
    ids=[
        "plain",
        "title and margins",
        "notes",
        "hidden sheet",
        "zipped",
        "saved as xlsx",
        "in parts",
    ],
)
def test_it_reads_as_the_csv_does(read, content):
    pd.testing.assert_frame_equal(read(content), read(TEXT.encode(), "data.csv"))


def test_a_number_cell_is_not_read_by_the_decimal_mark_of_text_cells(read):
    trials = read(workbook({"F3": "812,5"}, Data=[HEADER, *ROWS]))
    assert trials["rt_ms"].tolist() == [1.234, 812.5]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"G2": "a\nb", "G1": "note", "D3": date(2027, 1, 2)}, "row 3: trial is '2027-01-02"),
        ({"F2": "1.264"}, "row 2: rt_ms is '1.264'. That could be 1.264 or 1264"),
        ({"A3": "#REF!"}, "row 3: participant is '#REF!'"),
        ({"F3": "#DIV/0!"}, "row 3: rt_ms is '#DIV/0!'"),
        ({"A3": 12345678901234567890}, "row 3: participant is .* has rounded this id"),
        ({"XFD1048576": "stray"}, "too large: the limit is 10,000,000 cells"),
        ({"XFD5000": "stray"}, "too large: the limit is 10,000,000 cells"),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_row(read, cells, message):
    with pytest.raises(InputError, match=message):
        read(workbook(cells, Data=[HEADER, *ROWS]))


ONE = {"trials.csv": TEXT}
REFUSED = {
    "several sheets: 'A', 'B'": workbook(A=[HEADER, ROWS[0]], B=[HEADER, ROWS[1]]),
    "cannot be read as a spreadsheet": zipped({"xl/workbook.xml": "<"}),
    "or have a password": b"\xd0\xcf\x11\xe0" + bytes(600),
    "limit is 300 MB": claiming(zipped(ONE), given_file.MAX_MEGABYTES * 1_000_000 + 1),
    "too large: the limit is 300": claiming(workbook(Data=[HEADER]), 2**32 - 2),
    "is damaged": claiming(zipped({"trials.csv": TEXT + "\n" * 10_000_000}), len(TEXT)),
    "damaged, has": zipped(ONE)[:-30],
    "unusual way": zipped(ONE, zipfile.ZIP_BZIP2),
    "2,000,000 lines": zipped({"trials.csv": TEXT + "\n" * 2_000_000}),
    "too many files": zipped(dict.fromkeys(map(str, range(archive.MAX_MEMBERS + 1)), "")),
    "both a/trials.csv and b/trials.csv": zipped({"a/trials.csv": TEXT, "b/trials.csv": TEXT}),
    "responses in both": zipped(ONE | {"blocks.csv": TEXT}),
    "holds no trials.csv": zipped({"participants.csv": TEXT, "answers.csv": TEXT}),
    "a.csv and b.csv do not start with the same": zipped({"a.csv": TEXT, "b.csv": "x," + TEXT}),
    "line 2 of b.csv: participant '007' already has trial 1, on line 2 of a.csv": zipped(
        {"a.csv": TEXT.replace("\n", "\r\n"), "b.csv": TEXT}
    ),
    "b.xlsx is a workbook": zipped({"a.csv": TEXT, "b.xlsx": workbook(Data=[HEADER])}),
    "limit is 2,000 columns": TEXT.replace("\n", "," * 2000 + "\n").encode(),
    "100,003 lines": (TEXT.replace("\n", "," * 1000 + "\n") + "\n" * 100_000).encode(),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_ambiguous_damaged_or_too_large_is_refused(read, message):
    with pytest.raises(InputError, match=message):
        read(REFUSED[message], "data.zip")


def trials_of(*ids):
    """Trials 1 to 4, and then 1 and 2, with these ids."""
    rows = (f"{who},all,2,{n % 4 + 1},1\n" for n, who in enumerate(ids))
    return ("participant,structure,dimensions,trial,correct\n" + "".join(rows)).encode()


@pytest.mark.parametrize(("ids", "line"), [("xaaa", 2), ("aaxabb", 4), ("aaax", 5), ("axay", 3)])
def test_a_mistyped_id_does_not_become_another_participant(read, ids, line):
    with pytest.raises(InputError, match=f"line {line}: participant 'x' has only rows that 'a'"):
        read(trials_of(*ids), "data.csv")


def test_dropouts_and_lost_rows_are_not_taken_for_mistyped_ids(read):
    lost = trials_of(*"aaaabb").replace(b"a,all,2,2,1\n", b"")
    assert read(lost, "data.csv")["trial"].tolist() == [1, 3, 4, 1, 2]


def test_a_list_of_participants_adds_to_the_trials(tmp_path, make_design):
    (tmp_path / "trials.csv").write_text(TEXT, encoding="utf-8")
    listed = (
        "Participant;Kind;Excluded;Exclusion reason\nZoë;simulated;yes;Slept\n007;simulated;;\n"
    )
    (tmp_path / "Participants.csv").write_text(listed, encoding="utf-8")
    dataset = read_data(tmp_path, make_design())
    assert set(dataset.participants["kind"]) == set(dataset.responses["kind"]) == {"simulated"}
    assert dataset.participants["exclusion_reason"].fillna("").tolist() == ["", "Slept"]

    (tmp_path / "Participants.csv").write_text(listed + "8;simulated;;\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"line 4: participant '8' has no rows in trials\.csv"):
        read_data(tmp_path, make_design())
