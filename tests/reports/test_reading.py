import json
import os
import re

import pandas as pd
import pytest

from categorylab.datasets import given_file
from categorylab.errors import InputError
from given_files import read_data
from shared_data import real_data

BLOCKS = """\
participant,structure,dimensions,timer,block,accuracy
2,all,4,1,1,0.551
2,all,4,1,2,1
10,single,2,0,1,0.6
"""
TRIALS = """\
participant,kind,structure,dimensions,block,trial,label,response,correct,rt_ms,feature_1,feature_3
7,simulated,all,2,1,1,1,1,1,812.5,1,
7,simulated,all,2,1,2,0,1,0,,0,
7,simulated,all,2,2,3,0,0,1,1234,1,
8,live,single,4,1,1,1,0,0,900,1,0
"""


@pytest.fixture
def read(tmp_path, make_design):
    def read(content, **design):
        path = tmp_path / "data.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_data(path, make_design(**design))

    return read


def each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


def rows_reversed(text):
    header, *rows = text.splitlines()
    return "\n".join([header, *reversed(rows)])


def test_reads_block_accuracies(read):
    dataset = read(BLOCKS)
    assert dataset.source == "data.csv"
    assert dataset.participants.dropna(axis=1).to_dict("list") == {
        "participant": [2, 10],
        "kind": ["imported", "imported"],
        "structure": ["all", "single"],
        "dimensions": [4, 2],
        "timer": [1, 0],
    }
    assert dataset.responses["block"].tolist() == [1, 2, 1]
    assert dataset.responses["accuracy"].tolist() == [0.551, 1, 0.6]


def test_reads_trials_and_keeps_their_kind(read):
    dataset = read(TRIALS)
    assert dataset.participants["kind"].tolist() == ["simulated", "live"]
    assert dataset.responses["correct"].tolist() == [1, 0, 1, 0]
    assert dataset.responses["rt_ms"].fillna(-1).tolist() == [812.5, -1, 1234, 900]
    assert dataset.responses["feature_3"].fillna(-1).tolist() == [-1, -1, -1, 0]


def test_works_out_block_and_correct_from_names_of_categories(read):
    trials = read(
        "participant,structure,dimensions,trial,label,response\n"
        "1,all,2,2,Lorifen,lorifen\n1,all,2,3,bivimia,1\n"
    ).responses
    assert trials[["block", "label", "response", "correct"]].to_numpy().tolist() == [
        [1, 1, 1, 1],
        [2, 0, 1, 0],
    ]


@pytest.mark.parametrize("answers", ["0,1", "1,2"])
def test_categories_named_by_digits_are_not_confused_with_codes(read, answers):
    categories = [{"name": name, "colour": "#000000", "key": name} for name in "12"]
    text = f"participant,structure,dimensions,trial,label,response\n1,all,2,1,{answers}\n"
    trial = read(text, categories=categories).responses.iloc[0]
    assert (trial["label"], trial["response"]) == (0, 1)


def test_correct_can_stand_in_for_label_and_response(read):
    text = "participant,structure,dimensions,trial,correct\n1,all,2,1,TRUE\n1,all,2,2,FALSE\n"
    assert read(text).responses["correct"].tolist() == [1, 0]


SAVED_AS = {
    "tabs": lambda text: text.replace(",", "\t"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "capitals": str.upper,
    "spaces": lambda text: text.replace(",", " , ").replace("_", " "),
    "quotes": lambda text: each_line(text, lambda line: '"' + line.replace(",", '","') + '"'),
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "many empty rows": lambda text: text + "\n" * 300_000,
    "title": lambda text: "Results by participant, structure\n\n" + text,
    "any order": rows_reversed,
    "row names": lambda text: each_line(text, lambda line: "," + line),
    "trailing separators": lambda text: text.replace("\n", ",\n").replace(",\n", "\n", 1),
    "joined files": lambda text: text + "\ufeff" + text.splitlines()[0],
    "floats": lambda text: re.sub(r"(?<![\w.])(\d+)(?![\d.])", r"\1.0", text),
    "units": lambda text: text.replace("0.551", "55.1 %").replace("812.5", "812.5 ms"),
    "thousands": lambda text: text.replace("1234", '"1,234"'),
    "NA": lambda text: text.replace(",,", ",NA,").replace(",\n", ",NA\n"),
}


@pytest.mark.parametrize("change", SAVED_AS)
@pytest.mark.parametrize("text", [BLOCKS, TRIALS], ids=["blocks", "trials"])
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, text, change):
    pd.testing.assert_frame_equal(read(SAVED_AS[change](text)).responses, read(text).responses)


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (BLOCKS, "single", "rule", "line 4: structure is 'rule'. The design has all, single"),
        (BLOCKS, "single,2", "single,3", "line 4: dimensions is '3'. The design has 2, 4"),
        (BLOCKS, "1,2,1", "1,3,1", "line 3: block is '3'. The design counts blocks from 1 to 2"),
        (BLOCKS, "1,2,1", "1,1.5,1", "line 3: block is '1.5'"),
        (BLOCKS, "1,2,1", "1,1,1", "line 3: participant '2' already has block 1, on line 2"),
        (BLOCKS, "0.6", "60", "line 4: accuracy is '60'. Give the share correct from 0 to 1"),
        (BLOCKS, "0.6", "-0.6", "line 4: accuracy is '-0.6'"),
        (BLOCKS, "0.6", "NaN", "line 4: accuracy is 'NaN'"),
        (BLOCKS, ",0.6", "", "line 4: accuracy is empty"),
        (BLOCKS, "0.551", "0,551", "line 2: there are more cells than the header has names"),
        (BLOCKS, "0.551", "0.551,,,,x", "line 2: there are more cells"),
        (BLOCKS, "0.6", "0.6,,,,x", "line 4: there are more cells"),
        (BLOCKS, "single", '"single', "line 4: a double quote opens here"),
        (BLOCKS, "10,", ",", "line 4: participant is empty"),
        (BLOCKS, "10,", "02,", "line 4: participant is '02'. An earlier row has '2'"),
        (BLOCKS, "10,", "2,", "line 4: participant '2' has structure 'single' here but 'all' on"),
        (BLOCKS, "4,1,2", "4,0,2", "line 3: participant '2' has timer '0' here but '1' on line 2"),
        (BLOCKS, "0.6\n", "0.6\nMean,,,,,0.7\n", "If this row is a total or a note, remove it"),
        (BLOCKS, "accuracy", "score", "line 1: there is no column named accuracy, only"),
        (BLOCKS, "timer", "Block", "line 1: two columns are named block"),
        (TRIALS, "2,2,3", "2,1,2", "line 4: participant '7' already has trial 2, on line 3"),
        (TRIALS, "2,2,3", "2,2,1", "line 4: trial 1 is in block 2, but"),
        (TRIALS, "2,2,3", "2,2,5", "line 4: trial is '5'. The design counts trials from 1 to 4"),
        (TRIALS, "1,0,0,900", "1,,0,900", "line 5: response is empty"),
        (TRIALS, "1,0,0,900", "2,0,0,900", "line 5: label is '2'"),
        (TRIALS, "1,0,0,900", "1,0,1,900", "line 5: correct is '1', but label is '1' and"),
        (TRIALS, "900", "-900", "line 5: rt_ms is '-900'"),
        (TRIALS, "900,1,0", "900,,0", "line 5: feature_1 is empty, but dimensions is '4'"),
        (TRIALS, "1234,1,", "1234,1,0", "line 4: feature_3 is '0', but dimensions is '2'"),
        (TRIALS, "live", "bot", "line 5: kind is 'bot'"),
    ],
    ids=lambda value: "" if value in (BLOCKS, TRIALS) else None,
)
def test_a_mistake_is_named_with_its_line(read, text, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(text.replace(old, new))


def test_a_number_with_two_readings_is_not_guessed(read):
    text = "participant;structure;dimensions;trial;correct;rt_ms\n1;all;2;1;1;1.234\n"
    with pytest.raises(InputError, match=r"line 2: rt_ms is '1.234'. That could be 1.234 or 1234"):
        read(text)
    assert read(text + "1;all;2;2;1;812,5\n").responses["rt_ms"].tolist() == [1234, 812.5]
    assert read(text + "1;all;2;2;1;812.5\n").responses["rt_ms"].tolist() == [1.234, 812.5]


def test_line_numbers_count_titles_empty_rows_and_cells_of_several_lines(read):
    text = (
        "Pilot\nparticipant,structure,dimensions,block,accuracy,note\n"
        '1,all,2,1,0.5,"two\nlines"\n\n1,all,2,2,oops,\n'
    )
    with pytest.raises(InputError, match="line 6: accuracy is 'oops'"):
        read(text)


def test_text_ids_stay_as_written(read):
    text = BLOCKS.replace("\n2,", "\n007,").replace("\n10,", "\n'=Zoë,")
    assert read(text).participants["participant"].tolist() == ["007", "=Zoë"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "is empty"),
        (BLOCKS.splitlines()[0], "a header but no rows"),
        (BLOCKS.split("\n", 1)[1], "no header row"),
        (BLOCKS.replace("10", "Zoë").encode("cp1252"), "CSV UTF-8"),
        (BLOCKS.encode("utf-16-le"), "CSV UTF-8"),
        (BLOCKS + "\n" * given_file.MAX_LINES, "too large"),
    ],
    ids=["empty", "header only", "no header", "Windows-1252", "UTF-16", "too many lines"],
)
def test_a_file_that_is_no_table_is_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_missing_or_oversized_file_is_refused(tmp_path, make_design):
    path = tmp_path / "data.csv"
    with pytest.raises(InputError, match="Cannot read"):
        read_data(path, make_design())
    path.touch()
    os.truncate(path, given_file.MAX_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(InputError, match="the limit is 300 MB"):
        read_data(path, make_design())


def authors_file(**changes):
    record = {
        "experiment": "exp_two_no_timer",
        "subject_ID": 5,
        "dimension_condition": 2,
        "coherence_condition": 70,
        "block": 1,
        "trial": 2,
        "stim": "01",
        "label": 1,
        "button_value": 0,
        "rt": 950,
    } | changes
    content = json.dumps({key: value for key, value in record.items() if value is not None})
    return 'content\tdate\tkey\n"' + content.replace('"', '""') + '"\t2017-08-10\t1\n'


def test_reads_the_authors_second_experiment(read):
    structures = [{"name": "all-70", "predictiveness": [0.7]}]
    trial = read(authors_file(), structures=structures).responses.iloc[0]
    columns = ["participant", "structure", "timer", "trial", "correct", "feature_1", "feature_2"]
    assert trial[columns].tolist() == [5, "all-70", 0, 2, 0, 0, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (authors_file(label=None), "line 2: the record has no 'label'"),
        (authors_file().replace("}", ""), "line 2: .* is not a trial in JSON"),
        (authors_file(), "line 2: structure is 'all-70'"),
    ],
    ids=["missing field", "broken JSON", "other design"],
)
def test_a_bad_record_of_the_authors_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_authors_pilot_file_reads_as_its_tidy_copy(paper_design):
    tidy = read_data(real_data("experiment-1-pilot-trials.csv"), paper_design)
    original = read_data(real_data("experiment-1-pilot-original-format.csv"), paper_design)
    assert (len(tidy.participants), len(tidy.responses)) == (45, 4148)
    pd.testing.assert_frame_equal(original.responses, tidy.responses)
