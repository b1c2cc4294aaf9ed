import pandas as pd
import pytest

from categorylab.errors import InputError
from given_files import read_data
from sorting_data import make_design

DESIGN = make_design(shapes=[(2, 2), (3, 3)], coherence=[0.6, 2 / 3])
ITEMS = "v01234567 v01230000 v76543210 v76541111"
TRIAL = {
    "participant": "7",
    "kind": "live",
    "trial": "3",
    "supervised": "0",
    "coherence": "0.6",
    "categories": "2",
    "items_per_category": "2",
    "items": ITEMS,
    "true_categories": "[1 1 2 2]",
    "groups": "[1 2 2 2]",
}
NAMES = ["question", "order", "probe_item", "probe", "option_1", "option_2"]
NAMES += ["right_option", "response", "correct"]
QUESTIONS = [
    ["1", "2", "", "v88888888", "v88889999", "v99998888", "1", "2", "0"],
    ["2", "1", "2", "v01230000", "v55550000", "v01235555", "2", "2", "1"],
]


def export(both=(), **second):
    """One trial, with changes to both of its rows or to the one on line 3."""
    rows = [TRIAL | dict(zip(NAMES, row, strict=True)) | dict(both) for row in QUESTIONS]
    return pd.DataFrame([rows[0], rows[1] | second])


@pytest.fixture
def read(tmp_path):
    def read_rows(rows, design=DESIGN, above="", **saving):
        path = tmp_path / "trials.csv"
        path.write_text(above + rows.to_csv(index=False, **saving), newline="")
        return read_data(path, design)

    return read_rows


def test_an_export_reads_as_it_is(read):
    dataset = read(export().assign(adjusted_rand_index=0, input="mouse"))
    assert dataset.source == "trials.csv"
    assert dataset.participants.dropna(axis=1).to_dict("records") == [
        {"participant": 7, "kind": "live"}
    ]
    trial = [7, "live", 3, 0, 0.6, 2, 2, ITEMS, "[1 1 2 2]", "[1 2 2 2]"]
    assert dataset.responses.fillna(0).to_numpy().tolist() == [
        [*trial, 1, 2, 0, "v88888888", "v88889999", "v99998888", 1, 2, 0],
        [*trial, 2, 1, 2, "v01230000", "v55550000", "v01235555", 2, 2, 1],
    ]


@pytest.mark.parametrize(
    ("rows", "saving"),
    [
        (export({"coherence": "0,6"}), {"sep": ";", "lineterminator": "\r\n", "above": "\ufeff"}),
        (export({"coherence": "60%", "supervised": "FALSE"}), {"sep": "\t", "above": "Pilot\n\n"}),
        (export({"supervised": "Unsupervised"}, probe_item="2.0", response="2.0"), {}),
        (export(items=ITEMS.upper().replace(" ", "\xa0 "), groups=" [1  2 2 2]"), {}),
        (export().replace("", "NA"), {"sep": " "}),
        (export().iloc[::-1, ::-1].rename(columns=str.title), {}),
        (export().drop(columns="correct"), {}),
    ],
)
def test_saving_it_again_changes_nothing(read, rows, saving):
    pd.testing.assert_frame_equal(read(rows, **saving).responses, read(export()).responses)


def test_a_level_that_a_spreadsheet_shortened_is_the_designs_level(read):
    assert set(read(export({"coherence": "0.666666667"})).responses["coherence"]) == {2 / 3}


def test_a_file_without_kinds_is_imported(read):
    assert read(export().drop(columns="kind")).participants["kind"].tolist() == ["imported"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"trial": "9"}, "trial is '9'. The design counts trials from 1 to 8."),
        ({"supervised": "2"}, "supervised is '2'. Use 1 for supervised"),
        ({"coherence": "60"}, "coherence is '60'. The design has 0.6, 0.666667."),
        ({"categories": "3"}, "there are 3 categories of 2 items. The design has 2 × 2, 3 × 3"),
        ({"items": "1234567"}, "items is '1234567'. Each item is a v and 8 digits"),
        ({"items": ITEMS.replace("7", "8")}, "digits below 8"),
        ({"items": ITEMS[:19]}, "which lists 2, but the trial has 4 items. Restore"),
        ({"groups": ""}, "groups is empty. It needs a number for each item"),
        ({"groups": "[1 2 2]"}, "groups is '[1 2 2]', which lists 3, but the trial has 4"),
        ({"true_categories": "[1 2 2 2]"}, "which is not 2 categories of 2 items"),
        ({"probe_item": ""}, "probe_item is empty and order is 1."),
        ({"probe_item": "5"}, "probe_item is 5 and order is 1."),
        ({"probe_item": "1"}, "probe is 'v01230000', but item 1, which probe_item names, is"),
        ({"option_1": "5.555E+07"}, "option_1 is '5.555E+07'. An item is a v and 8 digits"),
        ({"response": "0"}, "response is '0'. Use 1 or 2."),
        ({"response": ""}, "Remove the row if it was not answered."),
        ({"correct": "0"}, "correct is '0', but right_option is 2 and response is 2."),
        ({"question": "1"}, "participant '7' already has question 1 of trial 3, on line 2."),
        ({"order": "2", "probe_item": ""}, "already has order 2 of trial 3, on line 2."),
        ({"kind": "simulated"}, "has kind 'simulated' here but 'live' on line 2"),
        ({"groups": "[1 1 2 2]"}, "has groups '[1 1 2 2]' here but '[1 2 2 2]' on line 2"),
    ],
)
def test_a_doubtful_row_is_refused_with_its_line_value_and_fix(read, change, message):
    with pytest.raises(InputError, match=r"^trials\.csv, line 3: ") as error:
        read(export(**change))
    assert message in str(error.value)


def test_a_trial_of_a_kind_that_the_design_lacks_is_refused(read):
    with pytest.raises(InputError, match="line 2: supervised is '0', but the design has only sup"):
        read(export(), make_design(supervision=["supervised"]))


def test_another_file_of_the_export_is_refused(read):
    with pytest.raises(InputError, match=r"no column named question .* Use the trials\.csv of"):
        read(pd.DataFrame([TRIAL]))
