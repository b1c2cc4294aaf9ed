"""Both reports leave the excluded out, and account for everyone who started."""

from dataclasses import replace

import pandas as pd
import pytest

import sorting_data
from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports import sorting
from categorylab.reports.classification.sample import select_sample
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.sorting.sample import select_sample as select_sorters
from categorylab.studies.files import load
from report_files import build, prose, table

# Structure, timer, status, who excluded them, and whether each answer was right.
PEOPLE = [
    *[("all", 1, "finished", None, [1, 1, 1, 1])] * 5,
    *[("all", 1, "dropped", None, [1])] * 4,
    ("all", 1, "stopped", None, [1, 1, 1, 1]),
    ("all", 0, "stopped", None, [1, 1]),
    ("all", 0, "finished", "hand", [0, 0, 0, 0]),
    ("single", 0, "dropped", "rule", [0, 0]),
]
RULED = load("amoeba-structure").replacing(
    comprehension_attempts=4,
    exclusions={"accuracy_below_percent": 55, "fast_percent": 20, "fast_ms": 250},
)


def study(people=PEOPLE):
    participants = pd.DataFrame(
        [(who, *person[:4]) for who, person in enumerate(people, 1)],
        columns=["participant", "structure", "timer", "status", "excluded_by"],
    ).assign(kind="live", dimensions=4)
    reasons = {"hand": "=Took <notes>", "rule": "Too fast."}
    participants["exclusion_reason"] = participants["excluded_by"].map(reasons)
    trials = [
        (who, index // 2 + 1, index + 1, correct)
        for who, person in enumerate(people, 1)
        for index, correct in enumerate(person[4])
    ]
    columns = ["participant", "block", "trial", "correct"]
    return Dataset("pilot", participants, pd.DataFrame(trials, columns=columns))


def test_a_cell_that_lost_four_in_ten_shows_it_and_the_excluded_count_for_nothing(make_design):
    erased = pd.DataFrame(
        {"structure": ["all", "single"], "timer": 1, "withdrew": [2, 0], "erased": [0, 1]}
    ).assign(kind="live", dimensions=4)
    files = build(make_design(dimensions=[4]), replace(study(), erased=erased), definition=RULED)
    text = prose(files)
    assert "Timer Started Dropped out Stopped Withdrew Erased Excluded Finished Analysed" in text
    assert "4 off 2 0 1 0 0 1 0 0 4 on 12 4 0 2 0 0 6 6" in text
    assert "4 on 1 0 0 0 1 0 0 0" in text
    assert "Total 16 4 1 2 1 2 6 6" in text
    assert "6 participants of the 16 who started" in text
    assert "assigned to the cell with the fewest" in text
    assert "comprehension questions correctly, within 4 attempts" in text
    assert "under 55% correct or gave at least 20% of responses in under 250 ms." in text
    assert "2 participants were excluded" in text
    assert "12 Hand =Took <notes> 13 Rule Too fast." in text
    assert "2 participants withdrew" in text
    assert "erased 1 participant" in text
    assert table(files, "exclusions")["exclusion_reason"].tolist() == [
        "'=Took <notes>",
        "Too fast.",
    ]
    assert table(files, "participant-counts-by-timer")["dropped"].tolist() == [0, 4, 0, 0]
    assert table(files, "learning-curves")["accuracy"].tolist() == [1, 1]
    assert table(files, "best-fit")["participant"].tolist() == [1, 2, 3, 4, 5, 10]


def test_including_the_incomplete_does_not_bring_back_the_excluded(make_design):
    sample = select_sample(make_design(), study(), include_incomplete=True)
    assert set(sample.blocks["participant"]) == {1, 2, 3, 4, 5, 10, 11}
    with pytest.raises(InputError, match="everyone who started is excluded"):
        select_sample(make_design(), study(PEOPLE[-2:]), include_incomplete=True)
    with pytest.raises(InputError, match="nobody who is not excluded has all 2 blocks"):
        select_sample(make_design(), study(PEOPLE[-3:]), include_incomplete=False)


def test_the_sorting_report_does_the_same():
    design = sorting_data.make_design(shapes=[(2, 2)], coherence=[1.0])
    dataset = sorting_data.stopped(sorting_data.make_dataset(design, [1, 2, 3]), 3, 1, "stopped")
    people = dataset.participants.assign(excluded_by=["", "hand", None], exclusion_reason="Asleep")
    erased = pd.DataFrame({"kind": people["kind"][:1], "withdrew": 2, "erased": 0})
    dataset = replace(dataset, participants=people, erased=erased)
    sample = select_sorters(design, dataset, include_incomplete=True)
    assert set(sample.questions["participant"]) == {1, 3}

    options = AnalysisOptions(runs=2, definition=load("sorting"))
    files = sorting.build_report(design, dataset, options, lambda *_: None)
    text = prose(files)
    assert "Started Dropped out Stopped Withdrew Excluded Finished Analysed 5 0 1 2 1 1 1" in text
    assert "1 participant had not finished (1 chose to stop)" in text
    assert "2 Hand Asleep" in text
    assert "The design fixed no exclusion rules" in text
    assert "was assigned to" not in text
    assert set(table(files, "trial-fit")["participant"]) == {1}
